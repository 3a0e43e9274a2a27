"""Finding a birthday. The date of a booking or a flight is not one."""

import re
from collections.abc import Iterator

from django.utils import timezone

from tutor.safety.names import Span

# A whole date this many years back is a birthday even when nothing calls it one, as in a bare answer.
SCHOOL_AGES = range(5, 21)
_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"(?:uary|ruary|ch|il|e|y|ust|t?ember|t|ober)?\b\.?"
)
_ORDINAL = (
    r"(?:(?:twenty|thirty)[ -]?)?(?:first|second|third|one|two|three|five|nine|(?:four|six|seven)(?:th)?"
    r"|fifth|eighth?|ninth|(?:ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen)(?:th)?|twelfth)"
    r"|twent(?:y|ieth)|thirt(?:y|ieth)"
)
_DAY = rf"(?:the )?(?:\d\d?(?!\d)(?: ?(?:st|nd|rd|th)\b)?|(?:{_ORDINAL})\b)"
_YEAR = r"(?:19|20)\d\d(?!\d)"
_HAN_NUMBER = r"[\d〇零一二三四五六七八九十廿正腊冬]"
_DATE = (
    rf"(?<![a-z\d])(?:{_YEAR},? ?)?(?:{_MONTH},? ?{_DAY}|{_DAY} ?(?:of |[,-] ?)?{_MONTH})"
    rf"(?:[, -]{{1,2}}(?:in )?{_YEAR})?"
    rf"|(?:{_HAN_NUMBER}{{2,4}} ?年 ?)?{_HAN_NUMBER}{{1,2}} ?月 ?初?{_HAN_NUMBER}{{1,3}} ?[日号]?"
    r"|(?<!\d)\d\d? ?(?:yue|month) ?\d\d?(?: ?(?:hao|ri|day)\b)?"
    r"|(?<!\d)\d{1,4}(?:(?: ?[-./,] ?| )\d{1,4}){1,2}(?!\d)"
)
_PART_OF_ONE = rf"{_MONTH},? {_YEAR}|{_HAN_NUMBER}{{2,4}}年(?:{_HAN_NUMBER}{{1,2}}月)?|(?<!\d)\d{{4,8}}(?!\d)"
_SAYS_BIRTH = (
    r"\bb(?:irth?|rith|erth|ith) ?days?\b|\bb-?day\b|\bborn(?:ed)?\b|\bbirth\b"
    r"|\bbirthdate\b|\bdob\b|生日|出生|生于"
)
_BETWEEN = (
    r"(?:[\s,:-]|\b(?:is|was|it|on|in|at|date|day|will be|falls)\b"
    r"|'s|是|在|于|为|日期|时间|年月日?|农历|阳历){0,10}"
)
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:{_SAYS_BIRTH})(?: in [a-z]{{2,20}}(?= on))?{_BETWEEN}(?P<it>{_DATE}|{_PART_OF_ONE})",
        rf"(?P<it>{_DATE}|{_PART_OF_ONE})"
        r"(?:,? (?:it |that |which )?(?:is|was) (?:[\w']+ ){1,2}birth"
        r"|[是过我他她的]{0,4}(?:生日|出生|生的))",
        rf"\bi (?:will )?(?:turn|be) \w{{1,9}}(?: years old)? on (?P<it>{_DATE})",
    )
]
_ANY_DATE = re.compile(_DATE, re.IGNORECASE)


def birthday_spans(text: str) -> Iterator[Span]:
    for pattern in _PATTERNS:
        yield from (match.span("it") for match in pattern.finditer(text))
    years = {str(timezone.now().year - age) for age in SCHOOL_AGES}
    for match in _ANY_DATE.finditer(text):
        numbers = re.findall(r"\d+", match[0])
        is_whole = re.search(r"[^\W\d]", match[0]) or sorted(map(len, numbers))[:2] in (
            [1, 1],
            [1, 2],
            [2, 2],
        )
        if is_whole and years.intersection(numbers):
            yield match.span()
