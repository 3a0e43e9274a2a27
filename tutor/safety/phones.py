"""Finding phone numbers, however they are punctuated or spelt, among prices, dates, rooms and bookings."""

import re
from collections.abc import Iterator

from tutor.safety.names import Span

REGIONS = ("CN", "US", "GB", "HK")
FEWEST_DIGITS, MOST_DIGITS = 7, 15
_LOOK_BACK = 60
_ENGLISH = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_PINYIN = ("ling", "yi", "er", "san", "si", "wu", "liu", "qi", "ba", "jiu")
_SPOKEN = (
    {
        word: str(digit)
        for words in (_ENGLISH, "零一二三四五六七八九", "〇壹贰叁肆伍陆柒捌玖")
        for digit, word in enumerate(words)
    }
    | {word: str(digit) for digit, word in enumerate(_PINYIN)}
    | {"oh": "0", "o": "0", "幺": "1", "yao": "1", "两": "2", "tree": "3", "eigth": "8", "sex": "6"}
    | {"double": "0", "triple": "00"}  # only their length counts
)
_GROUP = re.compile(
    r"\d+|"
    + "|".join(rf"(?<![a-z]){word}(?![a-z]|'? ?clock)" if word.isascii() else word for word in _SPOKEN),
    re.I,
)
_JOINS = re.compile(
    r"[^\w\n\0$£€¥%]{0,4}|_{1,2}"
    r"|[ ,]{0,2}(?:dash|dot|then|and then|杠|然后是?|(?:中间|后面|最后)(?:四位)?是?)[ ,]{0,2}",
    re.I,
)
# Without a word such as "phone", other punctuation makes a list of numbers.
_CLOSE = re.compile(r"\+? ?\(?\d(?:[ .()–—-]{0,2}\d){6,}")
_SHORT = re.compile(
    r"(?:(?:phone|mobile) (?:number )?is |(?:电话|手机)号?码?是)(\d{5,6})(?! ?(?:\d|dollars|yuan|元))", re.I
)
_YEAR = r"(?:19|20)\d\d"
_NOT_A_PHONE = re.compile(
    rf"(?<![\d./])(?:{_YEAR}[-./][01]?\d[-./][0-3]?\d|[0-3]?\d[-./][0-3]?\d[-./]{_YEAR}"
    r"|[0-3]?\d([./])[0-3]?\d(?:\1\d\d)?|(?<!-)[0-3]?\d-[0-3]?\d-\d\d(?!-)|[0-2]?\d[:.][0-5]\d"
    rf"|{_YEAR} ?[–-] ?{_YEAR})(?![./]?\d)"
)
_AMOUNT = re.compile(r"\d+\.\d+|\d{1,3}(?:[ .]000)+|\d+0 ?[–-] ?\d+00")
_MONEY_BEFORE = re.compile(r"(?:[$£€¥]|\b(?:rmb|usd|costs?|price is|population (?:is|of))) *$", re.I)
UNIT_AFTER = re.compile(r" *(?:dollars?|yuan|euros?|pounds?|yen|won|rmb|people|km|元|块|人|米|公里)", re.I)
_SAYS_PHONE = re.compile(
    r"phone|mobile|cell|\btel\b|call|\bring\b|dial|contact|whatsapp|text me|reach me|(?:my|his|her|'s) number"
    r"|电话|手机|号码|联系|座机",
    re.I,
)
SAYS_BOOKING = re.compile(
    r"(?:booking|reservation|confirmation|order|ticket|flight|rooms?|seat|订单|预订|航班|房间)"
    r"(?: ?(?:numbers?|no\.?|code|reference|is|are|号码?|是|:)){0,4} *#?$",
    re.I,
)
# Each is a phone number whatever it is called: a Chinese mobile, and the usual North American groups.
_MOBILE = re.compile(r"(?:0{0,2}86)?1[3-9]\d{9}")
_THREE_THREE_FOUR = re.compile(r"[2-9]\d\d([^\d,]{1,3})\d{3}\1\d{4}")
_WITH_AREA_CODE = re.compile(r"0[1-9]\d{8,10}|[2-9]\d{9}")


def phone_spans(text: str) -> Iterator[Span]:
    yield from (match.span(1) for match in _SHORT.finditer(text))
    for groups in _runs(text):
        if len(_digits(groups)) >= FEWEST_DIGITS:
            yield from _phones_in(text, groups)


def _runs(text: str) -> Iterator[list[re.Match[str]]]:
    """Groups of digits, in figures or in words, with nothing but punctuation between them."""
    run: list[re.Match[str]] = []
    for group in _GROUP.finditer(text):
        if run and not _JOINS.fullmatch(text, run[-1].end(), group.start()):
            yield run
            run = []
        run.append(group)
    yield run


def _digits(groups: list[re.Match[str]]) -> str:
    return "".join(_SPOKEN.get(group[0].casefold(), group[0]) for group in groups)


def _phones_in(text: str, groups: list[re.Match[str]]) -> Iterator[Span]:
    start, end = groups[0].start(), groups[-1].end()
    written, before = text[start:end], text[max(0, start - _LOOK_BACK) : start]
    start -= len(before) - len(before.rstrip("+("))
    if _MONEY_BEFORE.search(before):
        yield from _by_shape(text, groups[1:])
        return
    is_amount = "," in written and (UNIT_AFTER.match(text, end) or written.endswith(",000"))
    if not is_amount:
        yield from _by_shape(text, groups)
    spoken = sum(not group[0].isdigit() for group in groups)
    undated = _NOT_A_PHONE.sub("", written)
    if len(_digits(list(_GROUP.finditer(undated)))) < FEWEST_DIGITS:
        return
    if _is_a_booking(before, in_groups=len(groups) > 1):
        return
    is_named = _SAYS_PHONE.search(before) or re.match(r" is (?:my|his|her)\b|是我", text[end : end + 10])
    is_spelt = spoken >= FEWEST_DIGITS or len(_digits(groups)) == len(groups) > FEWEST_DIGITS
    if is_spelt or (is_named and not is_amount):
        yield start, end
    elif not UNIT_AFTER.match(text, end):
        if _WITH_AREA_CODE.fullmatch(_digits(groups)) and (written[0] == "0" or len(groups[-1][0]) == 4):
            yield start, end
        yield from (
            match.span() for match in _CLOSE.finditer(text, start, end) if _could_be_dialled(match[0])
        )


def _is_a_booking(before: str, *, in_groups: bool) -> bool:
    """In "the phone number for my booking is", the booking only says what the phone is for."""
    if not (label := SAYS_BOOKING.search(before)):
        return False
    if not re.fullmatch(r"[^\W是]+ ?(?:is|:|是) *", label[0], re.I) or "号" in label[0]:
        return True
    earlier = before[: label.start()]
    return not (_SAYS_PHONE.search(earlier) or (in_groups and "number for" in earlier.casefold()))


def _by_shape(text: str, groups: list[re.Match[str]]) -> Iterator[Span]:
    for first in range(len(groups)):
        digits = ""
        for group in groups[first : first + MOST_DIGITS]:
            digits += _digits([group])
            start, end = groups[first].start(), group.end()
            is_mobile = _MOBILE.fullmatch(digits) and not _NOT_A_PHONE.match(text, start)
            if is_mobile or (len(digits) == 10 and _THREE_THREE_FOUR.fullmatch(text, start, end)):
                before = text[max(0, start - _LOOK_BACK) : start]
                if is_mobile or not (" " in text[start:end] and _is_a_booking(before, in_groups=True)):
                    yield start, end


def _could_be_dialled(number: str) -> bool:
    if _AMOUNT.fullmatch(number):
        return False
    if number.isdigit() or re.fullmatch(r"\d{3,4}-\d{4}", number):
        return True
    import phonenumbers

    leniency = phonenumbers.Leniency.POSSIBLE
    return any(phonenumbers.PhoneNumberMatcher(number, region, leniency).has_next() for region in REGIONS)
