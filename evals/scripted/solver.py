"""Answers the checks' prompts as a solver who knows what is right would."""

import re
from collections.abc import Callable, Sequence
from itertools import combinations

from evals.scripted.script import Answer, Reply, Request

_STEM = re.compile(r"^(?:Question: |题目：)", re.MULTILINE)
_OPTION = re.compile(r"^([A-Z])\. (.*)$", re.MULTILINE)
_JUDGED = re.compile(r"^(?:Answer: |答案：)(.*)\n(?:Is this answer correct|这个答案正确吗)", re.MULTILINE)
_LEFT = re.compile(r"^\((\d+)\) (.*)$", re.MULTILINE)
_ONE_LEFT = re.compile(r'^(?:What goes with "(.*)"\?|与“(.*)”对应的是什么？)$', re.MULTILINE)
_ESCAPES = {
    **dict.fromkeys(["Either order is right", "两种顺序都对"], "several"),
    **dict.fromkeys(["None of them", "都不对"], "none"),
    **dict.fromkeys(["More than one", "不止一个对"], "several"),
    **dict.fromkeys(["The question assumes something false", "题目的前提有误"], "flawed"),
}


def solve_check(
    request: Request,
    is_right: Callable[[str], bool],
    answers: Sequence[str] = (),
    sure: float = 0.99,
    *,
    false_premise: bool = False,
    orders: Sequence[Sequence[str]] = (),
    pairs: Sequence[tuple[str, str]] = (),
) -> Answer | None:
    """None if the request isn't a check's. `is_right` judges an option's text; `answers` fill the blanks,
    or are a word problem's values. `orders` are the right orders of items, and `pairs` the right matches."""
    asked = _STEM.split(request.user)[-1]
    lines = _OPTION.findall(asked)
    left = "".join(next(iter(_ONE_LEFT.findall(asked)), ()))

    def fits(text: str) -> bool:
        in_order = (f"{a} → {b}" for order in orders for a, b in combinations(order, 2))
        return (left, text) in pairs if left else text in in_order or is_right(text)

    escapes = {_ESCAPES[text]: label for label, text in lines if text in _ESCAPES}
    options = {label: fits(text) for label, text in lines if text not in _ESCAPES}
    right = [label for label, accepted in options.items() if accepted]
    match request.schema_name:
        case "Judgements":
            judged = [
                {"letter": label, "reason": "So it says.", "accept": ok} for label, ok in options.items()
            ]
            return {"options": judged}
        case "CorrectOptions":
            return {"correct": right, "false_premise": false_premise}
        case "ItemOrder":
            labels = {text: label for label, text in lines}
            known = [[labels[text] for text in order] for order in orders if set(order) == set(labels)]
            order, other = [*known, [], []][:2]
            return {
                "reason": "So it says.",
                "order": order,
                "other_order": other,
                "false_premise": false_premise,
            }
        case "Matches":
            matches = [
                {
                    "number": int(number),
                    "reason": "So it says.",
                    "letters": [label for label, text in lines if (entry, text) in pairs],
                }
                for number, entry in _LEFT.findall(asked)
            ]
            return {"matches": matches, "false_premise": false_premise}
        case "BlankAnswers":
            return {"reason": "So it says.", "answers": list(answers), "false_premise": false_premise}
        case "WorkedProblem":
            values = [{"value": answer, "unit": ""} for answer in answers]
            working = {"steps": ["So it says."], "compared": [{"name": "", "value": ""}] * 2}
            return working | {"answers": values, "false_premise": false_premise}
    if request.system.startswith(("Solve the problem step by step, in plain", "一步一步解题，用纯文本")):
        told = [text for label, text in lines if label in right] or answers
        result = ", ".join(right) if lines else " | ".join(answers)
        return f"So it says: {'; '.join(told)}\nAnswer: {'none' if false_premise or not result else result}"
    if request.user.endswith(("Reply with one letter.", "只回答一个字母。")):
        picked = right[0] if len(right) == 1 else escapes.get("several" if right else "none", "A")
        return _choice(escapes["flawed"] if false_premise else picked, list(options), sure)
    if alone := _JUDGED.search(request.user):
        return _choice("Yes" if fits(alone[1]) else "No", ["Yes", "No"], sure)
    return None


def _choice(picked: str, labels: list[str], sure: float) -> Reply:
    others = [label for label in labels if label != picked]
    return Reply(picked, probabilities={picked: sure} | dict.fromkeys(others, (1 - sure) / len(others)))
