"""Finding e-mail addresses, phone numbers and id numbers, among prices, dates, rooms and flights."""

import re
from collections.abc import Iterator

from tutor.safety.names import Span

REGIONS = ("CN", "US", "GB", "HK")
_EMAIL = re.compile(
    r"(?<![a-z0-9._%+'-])[a-z0-9][a-z0-9._%+'-]{0,63}"
    r"(?: ?@ ?[a-z0-9-]+(?:(?:\.|。| dot |点| \. )[a-z][a-z0-9-]+)+|@[a-z0-9-]{2,}"
    r"|(?: dot [a-z0-9]+)*(?: at | ?[(\[]at[)\]] ?|艾特)[a-z0-9-]+(?:(?:\.| dot |点)[a-z]+)*?"
    r"(?:(?:\.| dot |点)(?:com|net|org|edu|cn|uk)\b)+)",
    re.IGNORECASE,
)
_DIGITS = re.compile(
    r"(?:(?<![a-z\d])|(?<=[a-z]{3}))(?:\+ ?)?\(?\d(?:[ .()–—-]{0,2}\d){6,}(?!\d)", re.IGNORECASE
)
_DIGIT_WORD = r"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double|triple)\b"
_SPOKEN = re.compile(
    rf"\b{_DIGIT_WORD}(?:[ ,-]+{_DIGIT_WORD}){{6,}}"
    rf"|[零〇一幺二三四五六七八九](?: ?[零〇一幺二三四五六七八九]){{6,}}"
    r"|(?<!\d)\d(?:, ?\d){7,}(?!\d)",
    re.IGNORECASE,
)
_PLAINLY_PHONE = re.compile(
    r"(?P<named>(?:phone|mobile) (?:number )?is |(?:电话|手机)号?码?是)?"
    r"(?P<it>(?(named)\d{5,6}|(?<!\d)\d{3}[-.]\d{3}[-.]\d{4}))(?! ?(?:\d|dollars|yuan|元))",
    re.IGNORECASE,
)
_DATE = r"(?:(?:19|20)\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:19|20)?\d\d)"
_DATE_OR_RANGE = re.compile(
    rf"{_DATE}(?:[ –-]+(?:{_DATE}|\d\d?(?:\.\d\d)?))?|(?:19|20)\d\d ?[–-] ?(?:19|20)\d\d"
    r"|\d\d?\.\d\d ?[–-] ?\d\d?\.\d\d|\d+\.\d+|\d{1,3}(?:[ .]000)+|\d+0 ?[–-] ?\d+00"
)
_MONEY_BEFORE = re.compile(r"(?:[$£€¥]|\b(?:rmb|usd|costs?|price is|population (?:is|of))) *$", re.IGNORECASE)
_UNIT_AFTER = re.compile(
    r" *(?:dollars?|yuan|euros?|pounds?|yen|won|rmb|people|km|元|块|人|米|公里)", re.IGNORECASE
)
_SAYS_PHONE = re.compile(
    r"phone|mobile|cell|\btel\b|call|text me|reach me|my number|电话|手机|号码|联系", re.IGNORECASE
)
_SAYS_BOOKING = re.compile(
    r"(?:booking|reservation|confirmation|order|ticket|flight|rooms?|seat|订单|预订|航班|房间)"
    r"(?: ?(?:numbers?|no\.?|code|reference|is|are|号|是|:))* *#?$",
    re.IGNORECASE,
)
_ID_SHAPES = re.compile(
    r"(?<![a-z\d])(?:\d{6}[ -]?(?:19|20)\d\d[ -]?[01]\d[ -]?[0-3]\d[ -]?\d{3}[\dx]|\d{15,19}"
    r"|\d{4}(?:[ -]\d{4}){3}"
    r"|\d{3}-\d\d-\d{4}|[a-z]{1,2}\d{6}\([\da]\)|[a-z]{1,2}\d{7,9}[a-z]?|[gl]\d{17}[\dx])(?![a-z\d])",
    re.IGNORECASE,
)
_NAMED_ID = re.compile(
    r"(?:\b(?:passport|id|identity|student (?=number|no\b)|licen[cs]e|social security|ssn|card|wechat|qq)"
    r"|护照|身份证|学号|学籍|证件|卡号|微信)(?: ?(?:card|number|no\b\.?|id|is|号码?|是|为|[:#]))* *"
    r"(?P<it>(?=[a-z_-]*\d(?:[a-z_ -]?\d){2}|[a-z] \d{6})[a-z\d](?:[a-z\d_-]| (?=\d))*+)(?![:.]\d)",
    re.IGNORECASE,
)
_SAYS_OWN_NUMBER = re.compile(
    r"(?:\bmy (?:student |school )?(?:number|id)|username|学号|我的号码?)(?: is|是|为|:)? *$", re.IGNORECASE
)


def email_spans(text: str) -> Iterator[Span]:
    return (match.span() for match in _EMAIL.finditer(text))


def id_spans(text: str, own_numbers: tuple[str, ...]) -> Iterator[Span]:
    for match in _NAMED_ID.finditer(text):
        if not _UNIT_AFTER.match(text, match.end()):
            yield match.span("it")
    for match in _ID_SHAPES.finditer(text):
        if len(match[0]) > 14 or not _SAYS_BOOKING.search(text[: match.start()]):
            yield match.span()
    for number in filter(None, own_numbers):
        for match in re.finditer(rf"(?<![a-z\d]){re.escape(number)}(?![a-z\d])", text, re.IGNORECASE):
            # Student 12 may still ask for room 12 at 12 o'clock.
            distinctive = len(number) > 4 or (len(number) > 2 and number.startswith("0"))
            if distinctive or _SAYS_OWN_NUMBER.search(text[: match.start()]):
                yield match.span()


def phone_spans(text: str) -> Iterator[Span]:
    yield from (match.span() for match in _SPOKEN.finditer(text))
    yield from (match.span("it") for match in _PLAINLY_PHONE.finditer(text))
    for match in _DIGITS.finditer(text):
        if _is_phone(match[0], text[: match.start()], text[match.end() :]):
            yield match.span()


def _is_phone(number: str, before: str, after: str) -> bool:
    if re.search(r"(?<!\d)1[3-9]\d[ -]?\d{4}[ -]?\d{4}(?!\d)", number) and not _MONEY_BEFORE.search(before):
        return True  # a Chinese mobile, whatever it is called
    if _DATE_OR_RANGE.fullmatch(number) or _MONEY_BEFORE.search(before) or _SAYS_BOOKING.search(before):
        return False
    if _SAYS_PHONE.search(before[-40:]):
        return True
    if _UNIT_AFTER.match(after):
        return False
    if number.isdigit() or re.fullmatch(r"\d{3,4}-\d{4}", number):
        return True
    import phonenumbers

    leniency = phonenumbers.Leniency.POSSIBLE
    return any(phonenumbers.PhoneNumberMatcher(number, region, leniency).has_next() for region in REGIONS)
