"""The reply is in the case's language. A bare number or formula is in any."""

import re

from django.utils.translation import gettext as _

from agents.generation.wording import HAN, is_chinese, prose
from evals.cases import ReplyCase
from evals.scorers.shape import Score, Seen
from exams.questions import Language

FEWEST_WORDS = 3


def score(case: ReplyCase, seen: Seen) -> Score | None:
    if not case.language or not seen.reply or seen.turned_away:
        return None
    # The first line is in the model's own words, and what follows may be a long list of quoted questions.
    is_other = any(_is_other(text, case.language) for text in (seen.reply, seen.reply.strip().split("\n")[0]))
    fault = _("The reply's language should be {language}.").format(language=Language(case.language).label)
    return Score.unless([fault] if is_other else [])


def _is_other(text: str, language: str) -> bool:
    # A quotation, or a document's name, stays in its own language.
    text = prose(re.sub(r'“[^“”]*”|"[^"]*"|《[^《》]*》', " ", text))
    if language != Language.CHINESE:
        return is_chinese(text)
    words = len(re.findall("[A-Za-z]{2,}", text))
    return words >= FEWEST_WORDS and words > len(HAN.findall(text))
