"""Moodle's embedded answers: `{1:SHORTANSWER:=red~%50%pink#Nearly}`."""

import re
from dataclasses import dataclass
from decimal import Decimal
from html import unescape

from django.utils.translation import gettext as _

from exams.formats.lms.html_in import BOX
from exams.formats.lms.items import FULL, number_in
from exams.formats.problems import CannotCarry
from exams.formats.vocabulary import plain_number
from exams.question_types.blank.lms.keys import is_numeric
from exams.questions import Blank

KINDS = {
    "numerical": "NUMERICAL|NM",
    "cased": "SHORTANSWER_C|SAC|MWC",
    "text": "SHORTANSWER|SA|MW",
    "single": "MULTICHOICE(?:_[VH]?S|_[VH])?|MC[VH]?S?",
    "multiple": "MULTIRESPONSE(?:_H?S|_H)?|MRH?S?",
}
OPENING = re.compile(
    r"\{([0-9]{0,9}):(?:" + "|".join(f"(?P<{k}>{names})" for k, names in KINDS.items()) + "):"
)
# As in Moodle, a sign after a backslash or an ampersand is only a character.
CLOSING, SEPARATOR, FEEDBACK = (re.compile(rf"(?<![\\&])(?<!&amp;){sign}") for sign in ("}", "~", "#"))
WEIGHT = re.compile(r"=|%(-?[0-9]{1,3}(?:[.,][0-9]{0,20})?)%")
# Moodle decodes entities after it has split the answers, and has no backslash escape for these.
ESCAPES = str.maketrans({"}": "\\}", "#": "\\#"} | {sign: f"&#{ord(sign)};" for sign in "~\\&<>{"})


@dataclass(frozen=True)
class Alternative:
    text: str
    weight: Decimal
    feedback: str


@dataclass(frozen=True)
class Field:
    kind: str
    points: int
    alternatives: list[Alternative]


def take_fields(html: str) -> tuple[str, list[Field]]:
    """The HTML with a box in the place of each field, and those fields."""
    parts, fields, position = [], [], 0
    while opening := OPENING.search(html, position):
        if not (closing := CLOSING.search(html, opening.end())):
            raise CannotCarry(_("One of its embedded answers has no closing brace."))
        sources = SEPARATOR.split(html[opening.end() : closing.start()])
        alternatives = [_alternative(source) for source in sources if source.strip()]
        fields.append(Field(str(opening.lastgroup), int(opening[1] or 1), alternatives))
        parts += [html[position : opening.start()], BOX]
        position = closing.end()
    return "".join(parts) + html[position:], fields


def write_field(blank: Blank, points: int) -> str:
    answers = [answer.strip() for answer in blank.answers]
    if is_numeric(blank):
        kind, answers = "NUMERICAL", [f"{a}:{plain_number(blank.tolerance or Decimal(0))}" for a in answers]
    else:
        kind = "SHORTANSWER_C" if blank.case_sensitive else "SHORTANSWER"
        answers = [answer.replace("*", "\\*").translate(ESCAPES) for answer in answers]
    return f"{{{points}:{kind}:={'~='.join(answers)}}}"


def _alternative(source: str) -> Alternative:
    sign = WEIGHT.match(source)
    weight = Decimal(0) if not sign else number_in(sign[1], FULL)
    text, *feedback = FEEDBACK.split(source[sign.end() if sign else 0 :], maxsplit=1)
    return Alternative(_unescaped(text), weight, _unescaped("".join(feedback)))


def _unescaped(text: str) -> str:
    return re.sub(r"\\([}#])", r"\1", unescape(text)).strip()
