"""A problem is worked in lines of text, and code redoes the algebra as they arrive.

After a slip, a loop or the token limit, the solver is asked to go on from its last sound line.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from agents.checking.slips import first_slip
from agents.checking.trial import Opinion, Trial
from exams.maths import plain
from exams.maths.notation import MATHS_SPAN
from telemetry.calls import begin_tool_call

MAX_TURNS = 3
MAX_WORKING_SHOWN = 3000
MOST_REPEATS = 2  # of one line
_ANSWER = re.compile(
    r"(?i)(?:\b(?:the )?(?:final )?answer\**(?: is:?|:)|答案\**(?:[是为]:?|:)|故选:?)[* ]*(.*)"
)
_LOOP = re.compile(r"(.{4,80}?)\1{5}$")
_GUESS = re.compile(
    r"(?i)\b(?:guess|typo|misprint|none of the (?:options|choices)"
    r"|not (?:among|one of|in) the (?:options|choices)"
    r"|closest (?:option|choice|match))|猜|题目(?:可能)?有误|不在选项|没有.{0,4}选项|选项中没有|最接近的选项"
)
_NOTATION = re.compile(r"\\[A-Za-z%$]|[\w)] ?[=<>≤≥≠^×÷] ?[-\w(√]|[√π∠△²³]|\d[a-z]? ?\+ ?\d|\d[a-z] ?[-+] ")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_SUBJECT = re.compile(
    r"(?i)\b(?:calculate|solve|simplify|equation|probability|median|ratio|perimeter|triangle|angle|slope"
    r"|velocity|acceleration|resist(?:or|ance)|density|moles?|mol|percent(?:age)?)\b"
    r"|计算|求|方程|函数|概率|中位数|平均数|三角形|周长|面积|速度|电阻|密度|压强|浮力|质量分数|物质的量"
)


@dataclass(frozen=True)
class Steps:
    lines: tuple[str, ...]
    answer: str  # empty if it reached none that can be trusted

    @property
    def shown(self) -> str:
        lines = (*self.lines, *filter(None, [self.answer and f"∴ {self.answer}"]))
        # An asterisk would be read as Markdown.
        return "\n".join(lines).replace("**", "").replace("*", "×")[-MAX_WORKING_SHOWN:]


def has_notation(text: str) -> bool:
    spans = ("".join(groups) for groups in MATHS_SPAN.findall(text))
    return bool(_NOTATION.search(text)) or any(not re.search(r"[a-z]{2}|\d,? $", span) for span in spans)


def needs_working(trial: Trial, answers: Sequence[str], keys: Sequence[str]) -> bool:
    """`answers` are all that the question offers or accepts. What a source states is read, not worked."""
    question = trial.question
    given = (
        f"{question.passage} {question.stem}"
        if question.part or len(question.passage) < 300
        else question.stem
    )
    numbers = len(_NUMBER.findall(given))
    if has_notation(given) and (numbers or any(map(has_notation, answers))):
        return True
    if trial.source and all(plain(key).casefold() in plain(trial.source).casefold() for key in keys):
        return bool(question.part and numbers > 1 and all(map(_NUMBER.search, keys)))
    if all(map(has_notation, keys)) and (numbers or _SUBJECT.search(given)):
        return True
    is_numeric = all(map(_NUMBER.search, answers)) and (question.part or not trial.source)
    return numbers > 1 and bool(is_numeric or _SUBJECT.search(given))


def work_in_steps(trial: Trial, sample: int, **values: Any) -> Steps:
    """`values` are for the prompt, and never show the key."""
    prompt = trial.prompt("steps", **{"count": 1} | values)
    lines: list[str] = []
    # A small model copies the brevity of an earlier reply, and ignores an example among its instructions.
    problem, _break, working = trial.prompt("steps_example").text.partition("\n")
    earlier = [] if trial.method.calls_tools else [(problem, working)]
    for turn in range(MAX_TURNS):
        reply, is_whole = trial.solver.work(prompt, earlier, _can_stop, sample)
        written, answer = _read(reply if is_whole else reply.rpartition("\n")[0])
        slip = first_slip(written)
        lines += written[: slip.line + 1] if slip else written
        if slip:
            begin_tool_call("algebra", {"action": "check", "text": written[slip.line]}).succeed(
                slip.correction
            )
            lines[-1] += f" [✗ {slip.correction}]"
        elif answer:
            # An answer with no step before it is a guess too.
            is_guess = not any(re.search(r"\w\w|=", line) for line in lines) or _GUESS.search(" ".join(lines))
            return Steps(tuple(lines), "" if is_guess else answer)
        elif turn:
            break
        earlier.append((prompt.text, "\n".join(written[: slip.line + 1] if slip else written) or "…"))
        going_on = trial.prompt("go_on", correction=slip and slip.correction)
        prompt = replace(going_on, system=prompt.system)
    return Steps(tuple(lines), "")


def judged(steps: Steps, objection: Callable[[str], str], sample: int) -> Opinion:
    """`objection` says why an answer isn't the key. One working is evidence enough to show."""
    doubt = objection(steps.answer) if steps.answer else _("The solver reached no clear answer.")
    if doubt:
        return Opinion.doubt(doubt, steps.shown and _("Its working: {working}").format(working=steps.shown))
    evidence = _("Worked out without seeing the key: {working}").format(working=steps.shown)
    return Opinion(True, "" if sample else evidence)


def _can_stop(reply: str) -> bool:
    finished, _break, last = reply.rpartition("\n")
    if last.strip():
        return bool(_LOOP.search(last[-500:]))
    lines, answer = _read(finished)
    return bool(answer or first_slip(lines)) or len(lines) < len(_lines(finished)) - 1


def _lines(reply: str) -> list[str]:
    return [line.strip() for line in reply.splitlines() if line.strip(" \t$\\[]-")]


def _read(reply: str) -> tuple[list[str], str]:
    """The steps up to the answer or the first loop, and the answer."""
    lines, seen = _lines(reply), Counter[str]()
    for at, line in enumerate(lines):
        if found := _ANSWER.search(line.replace("：", ":")):
            before = line[: found.start()].strip(" *#")
            answer = found[1].strip(" *") or "".join(lines[at + 1 : at + 2])
            return [*lines[:at], *filter(None, [before])], _boxed(answer) or answer
        seen[line] += 1
        if seen[line] > MOST_REPEATS:
            return list(dict.fromkeys(lines[:at])), ""
    return (lines[:-1], _boxed(lines[-1])) if lines and _boxed(lines[-1]) else (lines, "")


def _boxed(line: str) -> str:
    inside = line.partition("\\boxed{")[2]
    ends = (at for at in range(len(inside)) if inside.count("}", 0, at + 1) > inside.count("{", 0, at + 1))
    return inside[: next(ends, 0)]
