"""Finding e-mail addresses and id numbers, among prices, dates, rooms and flights."""

import re
from collections.abc import Iterator

from tutor.language.lexicon import bases
from tutor.safety.names import Span
from tutor.safety.phones import SAYS_BOOKING, UNIT_AFTER

_EMAIL = re.compile(
    r"(?<![a-z0-9._%+'-])[a-z0-9][a-z0-9._%+'-]{0,63}"
    r"(?: ?@ ?[a-z0-9-]+(?:(?:\.|。| dot |点| \. )[a-z][a-z0-9-]+)+|@[a-z0-9-]{2,}"
    r"|(?: dot [a-z0-9]+){0,8}(?: at | ?[(\[]at[)\]] ?|艾特)[a-z0-9-]+(?:(?:\.| dot |点)[a-z]+)*?"
    r"(?:(?:\.| dot |点)(?:com|net|org|edu|cn|uk)\b)+)",
    re.IGNORECASE,
)
_ID_SHAPES = re.compile(
    r"(?<![a-z\d])(?:\d{6}[ -]?(?:19|20)\d\d[ -]?[01]\d[ -]?[0-3]\d[ -]?\d{3}[\dx]|\d{15,19}"
    r"|\d{4}(?:[ -]\d{4}){3}"
    r"|\d{3}-\d\d-\d{4}|[a-z]{1,2}\d{6}\([\da]\)|[a-z]{1,2}\d{7,9}[a-z]?|[gl]\d{17}[\dx])(?![a-z\d])",
    re.IGNORECASE,
)
_NAMED_ID = re.compile(
    r"(?:\b(?:passport|id|identity|student (?=number|no\b)|licen[cs]e|social security|ssn|card"
    r"|wechat|qq)"
    r"|护照|身份证|学号|学籍|证件|卡号|微信)"
    r"(?: ?(?:card|number|no\b\.?|id|is|号码?|是|为|[:#])){0,6} *+"
    r"(?P<it>(?=[a-z_-]*\d(?:[a-z_ -]?\d){2}|[a-z] \d{6})[a-z\d](?:[a-z\d_-]| (?=\d))*+)(?![:.]\d)",
    re.IGNORECASE,
)
_SERVICE = (
    r"(?:\b(?:we ?chat|weixin|[vw]x|qq|instagram|ins|snapchat|discord|tiktok|douyin|telegram|facebook|roblox"
    r"|minecraft|steam|user ?name|account|(?<=my )password)(?![a-z])"
    r"|微信|扣扣|抖音|快手|小红书|微博|[账帐]号|用户名|我的密码)"
)
_ACCOUNT = re.compile(
    rf"{_SERVICE}"
    r"(?P<link>(?: ?(?:(?:id|account|user ?name|name|number|is)\b|[账帐]?号码?|是|叫|:)){0,4}) {0,2}"
    r"(?P<it>@?[a-z\d](?:[\w#.-]{1,30}[a-z\d]))",
    re.IGNORECASE | re.ASCII,
)
_HANDLE = re.compile(r"(?<![\w@])@[a-z][\w.]{1,30}[a-z\d]", re.IGNORECASE | re.ASCII)
_SAYS_OWN_NUMBER = re.compile(
    r"(?:\bmy (?:student |school )?(?:number|id)|username|学号|我的号码?)(?: is|是|为|:)? *$", re.IGNORECASE
)


def email_spans(text: str) -> Iterator[Span]:
    return (match.span() for match in _EMAIL.finditer(text))


def id_spans(text: str, own_numbers: tuple[str, ...]) -> Iterator[Span]:
    for match in _NAMED_ID.finditer(text):
        is_a_room = len(match["it"]) <= 4 and match[0].casefold().startswith(("card", "卡"))  # a key card's
        if not (is_a_room or UNIT_AFTER.match(text, match.end())):
            yield match.span("it")
    yield from (match.span() for match in _HANDLE.finditer(text))
    yield from (match.span("it") for match in _ACCOUNT.finditer(text) if _is_an_account(match))
    for match in _ID_SHAPES.finditer(text):
        if len(match[0]) > 14 or not SAYS_BOOKING.search(text[: match.start()][-60:]):
            yield match.span()
    for number in filter(None, own_numbers):
        for match in re.finditer(rf"(?<![a-z\d]){re.escape(number)}(?![a-z\d])", text, re.IGNORECASE):
            # Student 12 may still ask for room 12 at 12 o'clock.
            distinctive = len(number) > 4 or (len(number) > 2 and number.startswith("0"))
            if distinctive or _SAYS_OWN_NUMBER.search(text[: match.start()][-60:]):
                yield match.span()


def _is_an_account(match: re.Match[str]) -> bool:
    """Not "my WeChat is broken", nor "pay by WeChat 200 yuan"."""
    name = match["it"]
    if not re.search("[a-z]", name, re.IGNORECASE):
        return len(name) > 4 and name.isdigit() and not UNIT_AFTER.match(match.string, match.end())
    if re.fullmatch(r"[a-z-]+", name, re.IGNORECASE):
        return bool(match["link"]) and len(name) > 4 and not all(map(bases, name.split("-")))
    return not re.fullmatch(r"[\d.]+(?:yuan|rmb)", name, re.IGNORECASE)
