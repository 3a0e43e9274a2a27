"""The marks of text2qti's quizzes: `[*]` options, `= 6` and `* magma` keys, and `...` feedback."""

import re
from decimal import Decimal

from exams.formats.key_text import quoted
from exams.formats.typed.lines import LineKind, Token
from exams.formats.vocabulary import plain_number
from exams.questions import letter

SURE_SIGN = re.compile(r"Quiz (?:title|description):|\[\*\] +\S|\*[a-z]\) +\S")
BOX = re.compile(r"\[(\*| ?)\] +(\S.*)")
_NUMBER = r"(-?\d[\d_]{0,30}(?:\.\d{1,30})?)"
NUMERIC = re.compile(rf"= +(?:\[ *{_NUMBER} *, *{_NUMBER} *\]|{_NUMBER}(?: *\+- *{_NUMBER}(%)?)?)")
FEEDBACK, ANOTHER_KEY, BOXES = "feedback", "another", "[]"  # as a token's style


def with_text2qti(tokens: list[Token]) -> list[Token]:
    if not any(map(_is_sure_sign, tokens[-1:] + tokens, tokens)):
        return tokens
    found: list[Token] = []
    boxes, has_options = 0, False
    for token in tokens:
        text, line = token.line.text.rstrip(), token.line
        if token.is_verbatim:
            pass
        elif token.kind == LineKind.NUMBER:
            boxes, has_options = 0, False
        elif (box := BOX.fullmatch(text)) and boxes < 26:
            token = Token(line, LineKind.OPTION, box[2], letter(boxes), style=BOXES, before=box[1].strip())
            boxes += 1
        elif numeric := NUMERIC.fullmatch(text):
            token = Token(line, LineKind.LABEL, _numeric_key(*numeric.groups("")), "key")
        elif re.match(r"\* +\S", text) and not has_options and token.kind == LineKind.TEXT:
            style = ANOTHER_KEY if found and found[-1].is_key() else ""
            token = Token(line, LineKind.LABEL, quoted(text[1:].strip()), "key", style=style)
        elif feedback := re.match(r"(?:\.\.\. +|[-+] {2,})(\S.*)", text):
            token = Token(line, LineKind.TEXT, feedback[1], style=FEEDBACK)
        elif re.fullmatch(r"_{3,9}|\^{3,}", text):
            token = Token(line, LineKind.LABEL, "essay", "type")
        has_options = has_options or token.kind == LineKind.OPTION
        found.append(token)
    return found


def _is_sure_sign(above: Token, token: Token) -> bool:
    text = token.line.text.rstrip()
    return bool(SURE_SIGN.match(text) or (above.kind == LineKind.NUMBER and NUMERIC.fullmatch(text)))


def _numeric_key(low: str, high: str, value: str, margin: str, percent: str) -> str:
    if low:
        middle = (Decimal(low) + Decimal(high)) / 2
        return f"{plain_number(middle)} [± {plain_number(abs(Decimal(high) - middle))}]"
    key = value.replace("_", "")
    tolerance = abs(Decimal(margin or 0) * (Decimal(value) / 100 if percent else 1))
    return f"{key} [± {plain_number(tolerance)}]" if tolerance else key
