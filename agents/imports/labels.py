"""A model says what a paper's lines are. It can only choose labels, so it can't change a word."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import create_model

from agents.prompt_files import render_prompt
from agents.providers import model_for
from agents.providers.errors import BadReply
from exams.formats import SourceLine

PROMPT = Path(__file__).parent / "prompts" / "label_lines.txt"
WINDOW, AROUND = 12, 4  # the lines of one call, and those shown on each side of them
Given = Literal["stem", "option", "key", "explanation", "more", "heading", "other"]


def windows(
    lines: Sequence[SourceLine], unsure: Sequence[int]
) -> Iterator[tuple[list[SourceLine], list[int]]]:
    """The lines to show in each call, and the numbers of those to label."""
    numbers = [line.number for line in lines]
    places = [bisect_left(numbers, number) for number in sorted({*unsure} & {*numbers})]
    while places:
        near = places[: bisect_left(places, places[0] + WINDOW)]
        yield list(lines[max(near[0] - AROUND, 0) : near[-1] + AROUND + 1]), [numbers[at] for at in near]
        places = places[len(near) :]


def label_lines(shown: Sequence[SourceLine], asked: Sequence[int]) -> dict[str, str]:
    """By number, the labels that differ from the rules'. A reply that can't be read gives none."""
    from agents.providers.requests import ask  # loads Strands

    fields: dict[str, Any] = {f"line_{number}": (Given, ...) for number in asked}
    prompt, shape = render_prompt(PROMPT, lines=shown, names=list(fields)), create_model("Labels", **fields)
    try:
        reply = ask(model_for("check"), prompt, shape, max_tokens=40 + 16 * len(asked), temperature=0)
    except BadReply:
        return {}
    given = ((line, getattr(reply, f"line_{line.number}")) for line in shown if line.number in asked)
    return {str(line.number): label for line, label in given if label != line.label}
