"""Worked solutions, and the keys that they end in: `故选：B`, `故答案为：12`."""

import re

from exams.formats.typed.drafts import EMPTY_BRACKETS, Draft
from exams.formats.typed.parts import split_parts
from exams.formats.typed.stems import GAP_AS_MATHS, take_tags
from exams.formats.vocabulary import narrow, split_label
from exams.questions import GAP_PATTERN

LETTERS_AS_MATHS = re.compile(
    r"\$(?:\\(?:math(?:rm|bf|it)|text) ?\{)?[ ~]?([A-H](?:[ ,、]{0,3}[A-H]){0,7})\}?\$"
)
CHOSEN = re.compile(
    r"(?:(?:故|因此|所以|本题)[应可]?选择?|答案[为是选]|[Tt]he (?:correct )?answer is)\s*+:?\s*+\(?"
    r"((?>[A-H](?:(?:,? and | ?[、和] ?|, ?(?=[A-H](?:[,.。]|$))| )?[A-H](?![a-z])){0,7}))"
    r"(?![A-Za-z0-9]|\)? ?(?:[项或错不时点的]|选项|or\b))",
    re.MULTILINE,
)
ANSWERED = re.compile(r"故答案(?:[为是]\s*+[:：]?|[:：])[^\S\n]*+(.*)")
WORKING = re.compile(r"(?:解|证明)\s*[:：]")
SPACING = re.compile(r"^(?:\$\\q?quad\$\s*)+|(?<=^\$)\\q?quad\b\s*")


def plain_letters(text: str) -> str:
    r"""`$\mathrm{AC}$` as `AC`."""
    return LETTERS_AS_MATHS.sub(r"\1", text)


def chosen_in(solution: str) -> set[str]:
    """Each set of letters that it concludes with."""
    text = "\n".join(map(narrow, plain_letters(solution).replace("**", "").split("\n")))
    return {"".join(sorted(re.findall("[A-H]", letters))) for letters in CHOSEN.findall(text)}


def is_working(text: str) -> bool:
    labelled = split_label(text)
    return bool(WORKING.match(text) or (labelled and labelled[0] == "explanation"))


def concludes(text: str) -> bool:
    return bool(chosen_in(text) or ANSWERED.search(text))


def settle_solution(draft: Draft) -> None:
    """Working in the place of a short key is the explanation, and a gap's key is what that ends in."""
    if draft.verbatim:
        return
    stem = "\n".join(draft.stem)
    has_gap = draft.section.kind == "gaps" or any(
        pattern.search(stem) for pattern in (GAP_PATTERN, EMPTY_BRACKETS, GAP_AS_MATHS)
    )
    has_parts = draft.section.kind != "gaps" and bool(split_parts(stem)[1])
    for key in draft.keys:
        text = SPACING.sub("", "\n".join(key).strip())
        whole = "\n".join([text, *draft.details.get("explanation", [])])
        is_solution = is_working(text)
        if is_solution and (labelled := split_label(text)):
            text = labelled[1]
        if draft.options:
            is_solution = is_solution and bool(chosen_in(whole))
        else:
            is_solution = is_solution or bool(ANSWERED.search(text))
            is_solution = is_solution and has_gap and bool(_answered(whole, stem, has_parts))
        if is_solution:
            draft.details["explanation"] = [text, *draft.details.get("explanation", [])]
        if is_solution or text != "\n".join(key).strip():
            key[:] = ["" if is_solution else text]
    is_keyed = any("".join(key).strip() for key in draft.keys)
    solution = "\n".join(draft.details.get("explanation", []))
    if has_gap and not (draft.options or is_keyed) and (answer := _answered(solution, stem, has_parts)):
        draft.keys = [[answer]]


def _answered(solution: str, stem: str, has_parts: bool) -> str:
    """Nothing unless it concludes once, and for the whole question."""
    if len(found := ANSWERED.findall(solution)) != 1:
        return ""
    answer = take_tags(found[0].strip().rstrip(".．。;； "))[0]
    is_whole = not has_parts or split_parts(answer)[1].keys() == split_parts(stem)[1].keys()
    return answer if is_whole and answer.count("$") % 2 == 0 else ""
