"""A numbered question's parts, (1) (2) or (a) (b), as drafts of their own with their keys and points."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import groupby

from django.utils.translation import gettext as _

from exams.formats.essays import ASKS_FOR_PROSE, IS_ABOUT_A_TASK, needs_a_teacher
from exams.formats.problems import Problems
from exams.formats.typed.drafts import EMPTY_BRACKETS, Draft
from exams.formats.typed.lines import prose_only
from exams.formats.typed.points import shares
from exams.formats.typed.stems import take_tags, without_answer_lines
from exams.formats.vocabulary import POINTS, narrow
from exams.questions import GAP, GAP_PATTERN

LABEL = re.compile(
    r"(?<![^\s。．.；;：:？?，,）)])[(（](\d{1,2}|[a-h])[)）]|(?<![^\n])([a-h])\)|（(\d{1,2})）"
)
REFERS_BACK = tuple("在由第和与据同用问")  # 在（1）的条件下


def split_parts(text: str) -> tuple[str, dict[str, str]]:
    """What stands before the first label, and each part's text by its label. Labels count up from 1 or a."""
    labels: list[re.Match[str]] = []
    names: list[str] = []
    for match in LABEL.finditer(prose_only(text)):
        name, count = narrow(match[match.lastindex or 0]), len(labels)
        is_next = (
            name in (str(count + 1), chr(ord("a") + count))
            and name.isdigit() == (names or [name])[0].isdigit()
        )
        if is_next and not text.endswith(REFERS_BACK, 0, match.start()):
            labels.append(match)
            names.append(name)
    if len(labels) < 2:
        return text, {}
    ends = [label.start() for label in labels[1:]] + [len(text)]
    texts = (
        re.sub(r"^[.．、](?!\d)", "", text[label.end() : end]).strip().rstrip(";；").strip()
        for label, end in zip(labels, ends, strict=True)
    )
    return text[: labels[0].start()].strip(), {
        f"({name})": one for name, one in zip(names, texts, strict=True)
    }


def _split_key(key: str) -> tuple[str, dict[str, str]]:
    before, keys = split_parts(key)
    return re.sub(r"^(?:解|答|证明)[:：]?$", "", take_tags(before)[0]), keys


def with_parts(drafts: list[Draft], problems: Problems, place: Callable[[int], str]) -> Iterator[Draft]:
    for _line, neighbours in groupby(drafts, lambda draft: id(draft.parent or draft)):
        parts = list(neighbours)
        whole = parts[0].parent or parts[0]
        if whole is parts[0] and (whole.verbatim or not (parts := _parts_in_stem(whole))):
            yield whole
            continue
        _share_keys(whole, parts)
        for part in parts:
            part.lines = [*part.lines, *whole.lines] if part.parent else part.lines
        _share_points(whole, parts, problems, place(whole.line))
        yield from parts


def _parts_in_stem(draft: Draft) -> list[Draft]:
    """Empty if it is one question after all: a list of statements, or a gap for each part."""
    key = "\n".join(draft.keys[0]).strip() if draft.keys else ""
    before_keys, keys = _split_key(key)
    lines = draft.stem
    if draft.options:  # Lettered parts look like options, but each has a key or points of its own.
        texts = ["\n".join(option.lines) for option in draft.options]
        each_has_points = all(take_tags(text)[1].get("points") for text in texts)
        each_asks = not key and all(map(_asks, texts)) and not re.search("[?？]", " ".join(lines))
        has_keys = len(keys) == len(texts) and not before_keys and all(keys.values()) and "(a)" in keys
        if any(option.starred for option in draft.options) or not (each_has_points or each_asks or has_keys):
            return []
        lines = [
            *lines,
            *(f"({one.letter.lower()}) {text}" for one, text in zip(draft.options, texts, strict=True)),
        ]
    stem = "\n".join(lines).strip()
    lead, stems = split_parts(stem)
    if not stems or not all(stems.values()):
        return []
    has_points = all(take_tags(without_answer_lines(text))[1].get("points") for text in stems.values())
    if keys.keys() == stems.keys() and not before_keys:
        is_short = not any(needs_a_teacher(stems[label], keys[label], draft.section.kind) for label in stems)
        gaps = [bool(GAP_PATTERN.search(text) or EMPTY_BRACKETS.search(text)) for text in stems.values()]
        if is_short and not has_points and not draft.options:
            if all(gaps):
                return []
            if "\n" not in stem and not any(gaps):
                asked = (f"{label} {text.rstrip('。．.')} {GAP}" for label, text in stems.items())
                draft.stem[:] = [lead, *asked]
                return []
    elif not (has_points or _are_tasks(list(stems.values()), stem)) or (
        key and not needs_a_teacher("", key, "")
    ):
        if keys and not before_keys:
            draft.doubts.append(_("Its key doesn't have the same parts as its stem."))
        return []
    passage = "\n\n".join(filter(None, [draft.passage, take_tags(lead)[0]]))
    draft.stem[:] = [lead]
    return [
        Draft(
            draft.line,
            text.split("\n"),
            draft.section,
            passage,
            draft.number,
            part=label,
            lines=draft.lines,
            doubts=[*draft.doubts],
            among_questions=True,
        )
        for label, text in stems.items()
    ]


def _are_tasks(texts: list[str], stem: str) -> bool:
    """All ask something, or most do and each has a line of its own."""
    asking = sum(map(_asks, texts))
    return asking == len(texts) or (asking * 2 >= len(texts) > 2 and stem.count("\n") >= len(texts))


def _asks(text: str) -> bool:
    return bool(ASKS_FOR_PROSE.search(text) or IS_ABOUT_A_TASK.search(text))


def _share_keys(whole: Draft, parts: list[Draft]) -> None:
    """Those typed after the last part may be every part's."""
    labels, last = [part.part for part in parts], parts[-1]
    if last.keys and list(split_parts("\n".join(last.keys[0]).strip())[1]) == labels:
        whole.keys.append(last.keys.pop(0))
    for lines in whole.keys:
        before, keys = _split_key(text := "\n".join(lines).strip())
        if list(keys) == labels and not before:
            for part in parts:
                part.keys.append([keys[part.part]])
        elif text:
            whole.details["explanation"] = [text, *whole.details.get("explanation", [])]
            for part in parts:
                part.doubts.append(_("Its answer isn't given part by part, so it is now the explanation."))
    for name, lines in whole.details.items():
        before, each = split_parts("\n".join(lines).strip())
        if name in ("explanation", "rubric") and list(each) == labels and not before:
            for part in parts:
                part.details.setdefault(name, []).append(each[part.part])
        elif name in ("explanation", "rubric"):
            last.details.setdefault("explanation", []).extend(
                lines
            )  # Earlier, it would give later keys away.
        elif name != "points":
            for part in parts:
                part.details.setdefault(name, lines)


def _share_points(whole: Draft, parts: list[Draft], problems: Problems, place: str) -> None:
    """Under a passage, a heading's points for each question are each choice's."""
    usual = "" if all(part.options for part in parts) else whole.section.points
    own = [_points(part) for part in parts]
    usual = "" if None not in own else usual
    if (total := _points(whole) or (Decimal(usual) if usual else None)) is None:
        return
    free = [part for part, points in zip(parts, own, strict=True) if points is None]
    left = total - sum(filter(None, own))
    if free and left > 0:
        for part, points in zip(free, shares(left, len(free)), strict=True):
            part.details["points"] = [str(points)]
        if len(free) > 1:
            problems.changed(place, _("Its points were shared among its parts. Check each part's."))
    elif free or left:
        for part in parts:
            part.doubts.append(_("Its parts don't add up to its points. Check each part's."))


def _points(draft: Draft) -> Decimal | None:
    tags = take_tags(without_answer_lines("\n".join(draft.stem)).strip())[1]
    match = POINTS.fullmatch(narrow("".join(draft.details.get("points", [])) or tags.get("points", "")))
    return Decimal(match[1].replace(",", ".")) if match else None
