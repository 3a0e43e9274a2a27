"""A passage with numbered gaps, each of which is a question."""

import re
from dataclasses import replace

from exams.formats.typed.drafts import Draft
from exams.formats.typed.lines import UNDERLINE_END, UNDERLINE_START
from exams.questions import GAP

NUMBERED_GAP = re.compile(
    r"(?<![\w_])_++ {0,3}[(（]?(\d{1,3})[)）]?\.? {0,3}_++(?!\w)"
    r"|(?<!_)_{2,}+ {0,3}[(（]?(\d{1,3})[)）]?\.? {0,3}_{2,}+"
    rf"|{UNDERLINE_START}\s*+(\d{{1,3}})\s*+{UNDERLINE_END}|\*\*(\d{{1,3}})\*\*"
    r"|(?<=\S )(?:[(（](\d{1,3})[)）]|(\d{1,3})\.) ?_{2,}+"
)


def gap_numbers(text: str) -> list[int]:
    return [int(match[match.lastindex or 0]) for match in NUMBERED_GAP.finditer(text)]


def is_cloze(text: str) -> bool:
    numbers = gap_numbers(text)
    return 1 < len(numbers) <= 100 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def gaps_as_drafts(draft: Draft) -> list[Draft]:
    """Lettered lines under the passage are the options of every gap."""
    if draft.number or draft.keys or draft.verbatim or not is_cloze(passage := "\n".join(draft.stem).strip()):
        return [draft]
    return [
        Draft(
            draft.line,
            [f"({number}) {GAP}"],
            draft.section,
            passage,
            number,
            ".",
            options=[replace(option) for option in draft.options],
            lines=[*draft.lines],
        )
        for number in gap_numbers(passage)
    ]
