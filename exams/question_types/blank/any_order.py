"""Marks blanks whose answers may fill the gaps in any order, each once."""

from collections.abc import Sequence

from exams.marking import Status, mark_blank, same_answer
from exams.marking.stems import case_counts
from exams.questions import Blank


def mark_gaps(blanks: Sequence[Blank], typed: Sequence[str], stem: str) -> list[Status]:
    """A gap that fills no blank waits for review if it is near to one that is still free."""
    table = _table(blanks, typed, stem)
    filled = _filled(table)
    statuses = []
    for gap, row in enumerate(table):
        free = [status for blank, status in enumerate(row) if blank not in filled]
        unfilled = next((one for one in (Status.EMPTY, Status.REVIEW) if one in free), Status.WRONG)
        statuses.append(Status.RIGHT if gap in filled.values() else unfilled)
    return statuses


def in_typed_order(blanks: Sequence[Blank], typed: Sequence[str], stem: str) -> tuple[Blank, ...]:
    """The blanks, each in the place of the text that fills it."""
    filled = _filled(_table(blanks, typed, stem))
    by_gap = {gap: blanks[blank] for blank, gap in filled.items()}
    free = (blank for at, blank in enumerate(blanks) if at not in filled)
    return tuple(by_gap.get(gap) or next(free) for gap in range(len(blanks)))


def is_repeat(blanks: Sequence[Blank], text: str, counted: Sequence[str], stem: str) -> bool:
    """Whether the texts that count already have filled every blank that this one could stand for."""
    near = [blank for blank in blanks if mark_blank(blank, text, stem) != Status.WRONG]
    if not near:
        return any(same_answer(text, other) for other in counted)
    rivals = [other for other in counted if any(mark_blank(one, other, stem) != Status.WRONG for one in near)]
    return len(rivals) >= len(near)


def _table(blanks: Sequence[Blank], typed: Sequence[str], stem: str) -> list[list[Status]]:
    """For each gap, the status that each blank gives its text."""
    return [[_status(blank, text, typed[:gap], stem) for blank in blanks] for gap, text in enumerate(typed)]


def _status(blank: Blank, text: str, earlier: Sequence[str], stem: str) -> Status:
    """Where several blanks list the same choices ("name two of these"), one choice mustn't fill them all."""
    status = mark_blank(blank, text, stem)
    if status != Status.RIGHT or len(blank.answers) == 1:
        return status
    case = case_counts(blank, stem)
    is_typed_twice = any(same_answer(text, other, case_sensitive=case) for other in earlier)
    has_choices = not all(same_answer(text, key, case_sensitive=case) for key in blank.answers)
    return Status.REVIEW if is_typed_twice and has_choices else status


def _filled(table: list[list[Status]]) -> dict[int, int]:
    """The gap that fills each blank, for as many as can be filled. An earlier gap is never left out."""
    filled: dict[int, int] = {}

    def place(gap: int, tried: set[int]) -> bool:
        for blank, status in enumerate(table[gap]):
            if status == Status.RIGHT and blank not in tried:
                tried.add(blank)
                if blank not in filled or place(filled[blank], tried):
                    filled[blank] = gap
                    return True
        return False

    for gap in range(len(table)):
        place(gap, set())
    return filled
