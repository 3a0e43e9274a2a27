"""Lines that the pages repeat, wherever a page happened to end."""

import re
from collections import defaultdict

from exams.formats.typed.headings import PAGE_NUMBER
from exams.formats.typed.lines import LineKind, Token
from exams.formats.vocabulary import narrow

PAGE_HEADER = "page header"  # a token's style
TO_FILL_IN = re.compile(r"[^.…_?]{2,50}+[.:]? ?[.…_]{4}[.…_ ]*+")
WHO = re.compile(r"(?i)\b(?:name|number|no|class|id)\b|姓名|班级|[学考证位]号")


def with_page_headers(tokens: list[Token]) -> list[Token]:
    """A header stood above the first question too, or stands beside a page's number each time."""
    numbered: set[int] = set()
    places: dict[str, list[int]] = defaultdict(list)
    for at, token in enumerate(tokens):
        if token.kind not in (LineKind.TEXT, LineKind.HEADING) or token.is_verbatim or token.line.label:
            continue
        if len(token.text) > 200:
            continue
        if PAGE_NUMBER.fullmatch(text := narrow(token.text).strip("*")) and not token.name:
            token.kind = LineKind.TEXT
            numbered.add(at)
        elif not token.name and re.match(r"[^\W\d]|\d{4}", text):
            places[re.sub(r"[.…_]{4,}", "....", text)].append(at)
    first = next((at for at, one in enumerate(tokens) if one.kind in (LineKind.NUMBER, LineKind.OPTION)), 0)
    for text, found in places.items():
        later = [at for at in found if at > first]
        is_title = len(text.encode()) > 11 and not re.search(r"[.。?:;,=$]$|\.{4}|\( ?\)", text)
        is_beside_numbers = all(numbered & {at - 1, at + 1} for at in later)
        asks_who = found[0] < first and TO_FILL_IN.fullmatch(text) and WHO.search(text)
        if len(found) > 1 and (asks_who or (is_title and is_beside_numbers)):
            for at in found if asks_who else later:
                tokens[at].kind, tokens[at].style = LineKind.TEXT, PAGE_HEADER
    return tokens
