"""Answers the prompts for suggested marks as a marker who looks for certain words would."""

import re
from collections.abc import Mapping

from evals.scripted.script import Answer, Reply, Request

_ANSWER = re.compile(r'^(?:Student\'s answer: |学生答案：)"(.*)"\Z', re.MULTILINE)
_LINES = re.compile(r"^\((\d+)\) (.*)$", re.MULTILINE)
_ONE_LINE = re.compile(r'(?:\("|（“)(.*)(?:"\), in any words|”）？)')


def mark_written(request: Request, words: Mapping[str, str], sure: bool = True) -> Answer | None:
    """None if the request isn't for a mark. `words` gives, for each line's text, the words that earn it."""
    if not (answer := _ANSWER.search(request.user)):
        return None

    def quote(line: str) -> str:
        return words[line] if line in words and words[line] in answer[1] else ""

    if request.schema_name == "RubricJudgement":
        lines = [
            {"line": int(number), "quote": quote(line), "earned": bool(quote(line)), "sure": sure}
            for number, line in _LINES.findall(request.user)
        ]
        return {"orders": [], "lines": lines}
    picked, other = ("Yes", "No") if quote(_ONE_LINE.findall(request.user)[-1]) else ("No", "Yes")
    chance = 0.99999 if sure else 0.6
    return Reply(picked, probabilities={picked: chance, other: 1 - chance})
