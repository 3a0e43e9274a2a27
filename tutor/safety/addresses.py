"""Finding a street address. A street that is merely mentioned, as in asking the way, is not one."""

import re
from collections.abc import Iterator

from tutor.safety.names import Span

_STREET = (
    r"(?:street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd|drive|dr|court|ct|terrace|crescent|highway|alley"
    r"|lu|jie|dadao|hutong)\b"
)
# Also everyday words, so they count only in a name with capitals, or after "I live at".
_WEAK_STREET = (
    r"(?:way|place|close|square|gardens?|park|row|hill|grove|walk|circle|estate|village|community)\b"
)
_NOT_A_STREET_NAME = (
    r"(?:the|a|an|to|on|in|at|of|by|for|from|and|or|is|are|i|we|you|my|this|that|down|up|along|across|cross"
    r"|minutes?|mins?|hours?|days?|weeks?|miles?|met(?:er|re)s?|km|blocks?|dollars?|yuan|people|am|pm|o'clock"
    r"|tennis|basketball|food|near|off|with|rooms?|nights?|tickets?|bus|stops?|bags?)\b"
)
_NAME = rf"(?:(?!{_NOT_A_STREET_NAME})(?:[a-z][a-z'.-]*|\d+(?:st|nd|rd|th)) +){{1,4}}?"
_HOUSE = r"(?<![\w:$£€¥.-])(?:no\.? *|number +|#)?\d{1,5}[a-z]?(?:[-/]\d{1,4})?,? +"
_UNIT = (
    r"(?:(?:apartment|apt|flat|unit|suite|room|rm|building|bldg|block|floor|lane)"
    r"\.? *#?\d{1,6}[a-z]?|#\d{1,6})"
)
_POSTCODE = r"(?-i:[A-Z]{2} \d{5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2})\b"
_TOWN = rf"(?-i:[A-Z][a-z]+(?: [A-Z][a-z]+){{0,2}})(?= *(?:[,.]|$|{_POSTCODE}|\d{{5}}))(?: \d{{5,6}})?"
_AFTER = rf"(?:\.?,? *{_UNIT})*(?:,? +{_POSTCODE}|, *{_TOWN})*"
_LIVES = (
    r"(?:\b(?:live|lives|living|(?:home|house) is|my (?:home|house)) +(?:at|on|in)|\baddress(?: is|:)?"
    r"|\bi live(?! (?:in|on|at|close|next|far|very|just|only|right|behind|beside|opposite)\b)) +"
)
_NUMBER = r"[\d一二三四五六七八九十百零]{1,5}"
# A place's name has no spaces around it, so it is taken to start after the nearest small word.
_PLACE = r"(?:(?![我你他她的在是住到去从了和请送寄给址坐乘])[\u4e00-\u9fff])"
_DOOR = rf"(?: *(?:[a-z]?{_NUMBER}|[a-z](?=[座栋])) *(?:号楼|号院|号(?!线)|弄|栋|幢|座|单元|楼|层|室))"
_COMPOUND = r"(?:小区|花园|公寓|家园|新村|苑|大厦|村|城)"
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<it>(?:{_UNIT},? *){{0,4}}{_HOUSE}{_NAME}{_STREET}{_AFTER})",
        rf"(?P<it>(?:{_UNIT},? *){{0,4}}{_HOUSE}(?-i:(?:[A-Z][a-z]+ ){{1,3}}(?=[A-Z]))"
        rf"{_WEAK_STREET}{_AFTER})",
        rf"(?P<it>(?-i:(?:[A-Z][a-z]+ ){{1,3}}){_STREET},? *(?:no\.?|number|#) *\d+{_AFTER})",
        rf"{_LIVES}(?P<it>(?:{_UNIT},? *){{0,4}}(?:{_HOUSE})?{_NAME}"
        rf"(?:{_STREET}|{_WEAK_STREET})(?: \d+\b(?: hao\b)?)?{_AFTER})",
        rf"{_LIVES}(?P<it>{_HOUSE}{_NAME}(?!{_NOT_A_STREET_NAME})[a-z]+{_AFTER})",
        rf"(?P<it>\bp\.? ?o\.? box \d+{_AFTER})",
        rf"(?P<it>{_PLACE}{{1,24}}(?:路|街|大道|巷|胡同|弄|{_COMPOUND}){_DOOR}+"
        rf"(?:[a-z]*{_PLACE}{{1,8}}{_COMPOUND}{_DOOR}*)?(?: *\d{{3,4}}(?!\d))?)",
        rf"(?:住在?|家在|地址[是为:]?) *"
        rf"(?P<it>{_PLACE}{{2,24}}(?:路|街|大道|巷|胡同|{_COMPOUND})(?:{_DOOR}|[\d-]+)*)",
        rf"家[住在]{{1,2}}(?P<it>{_PLACE}{{2,24}}?{_NUMBER}(?:号楼|栋|幢){_DOOR}*(?: *\d{{3,4}})?)",
        rf"(?P<it>{_NUMBER}(?:号楼|栋|幢) *{_NUMBER}单元{_DOOR}*(?: *\d{{3,4}})?)",
    )
]


def address_spans(text: str) -> Iterator[Span]:
    for pattern in _PATTERNS:
        yield from (match.span("it") for match in pattern.finditer(text))
