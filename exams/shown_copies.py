"""The copy of a template that teachers' pages and exports show. It is always the same one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from exams.copies import draw_picks, sharing_values
from exams.questions import Question, changed_in
from exams.variables import SLOT, Picks, filled
from textio.errors import BadInput

_TEXTS = ("stem", "passage", "explanation", "body")


def shown_copies(questions: Sequence[Question], seed: str = "") -> list[Question]:
    """Parts share their values. A template that can't be drawn has a box for each value."""
    if not any(question.variables for question in questions):
        return list(questions)
    copies, uses = [], Counter[str]()
    for group in sharing_values(questions):
        members = [questions[place] for place in group]
        wording = members[0].passage or members[0].stem
        uses[wording] += 1
        try:
            picks = _picks(tuple(map(content_of, members)), f"{seed}\n{uses[wording]}\n{wording}")
            copies += [filled(member, picks) for member in members]
        except BadInput:
            copies += map(_without_values, members)
    return copies


def shown_copy(question: Question) -> Question:
    return shown_copies([question])[0]


def is_undrawn(copy: Question, template: Question) -> bool:
    return "□" in repr(copy) and copy == _without_values(template)


def content_of(question: Question) -> Question:
    """Without its place and check, so that what was drawn for it is found in a cache again."""
    return replace(question, id="", check=None, section="", part="")


@lru_cache(maxsize=1024)
def _picks(questions: tuple[Question, ...], seed: str) -> Picks:
    return draw_picks(questions, seed)


def _without_values(question: Question) -> Question:
    texts = {
        name: changed_in(getattr(question, name), str, lambda text: SLOT.sub("□", text)) for name in _TEXTS
    }
    return replace(question, variables=(), conditions=(), distinct=(), images=(), passage_images=(), **texts)
