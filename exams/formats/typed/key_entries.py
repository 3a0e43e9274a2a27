"""The entries of a list of keys, each given to its question."""

from dataclasses import dataclass, field
from itertools import dropwhile

from django.utils.translation import gettext as _

from exams.formats.problems import excerpt
from exams.formats.typed.copies import has_options_moved
from exams.formats.typed.drafts import Draft, Section
from exams.formats.typed.key_lines import is_letters
from exams.formats.typed.lines import Token
from exams.formats.typed.paper import Paper
from exams.formats.typed.solutions import chosen_in, is_working
from exams.formats.vocabulary import narrow


@dataclass
class Entry:
    number: int
    line: int
    section: Section
    key: list[str]
    details: dict[str, list[str]] = field(default_factory=dict)
    lines: list[int] = field(default_factory=list)
    unlabelled: list[str] = field(default_factory=list)  # under a copy of its question, and not in the paper
    copy: list[Token] = field(default_factory=list)  # the lines of that copy
    copy_of: Draft | None = None  # where its number and wording show one question


def refuse(paper: Paper, line: int, text: str) -> None:
    cause = _("It isn't clear which questions “{text}” gives the keys of.")
    paper.problems.incomplete(paper.place(line), cause.format(text=excerpt(text)))


def give_keys(entries: list[Entry], drafts: list[Draft], paper: Paper) -> None:
    """By a copy's wording, or by number. Where numbers restart, a run of keys must match one of questions."""
    wholes = list({id(draft.parent or draft): draft.parent or draft for draft in drafts}.values())
    by_part = any(narrow("".join(entry.key)).startswith("(1)") for entry in entries)
    numbers = [entry.number for entry in entries]
    if by_part or [draft.number for draft in wholes] in (numbers, list(dict.fromkeys(numbers))):
        drafts = wholes
    drafts = [draft for draft in drafts if draft.number or not draft.keys] or drafts
    question_runs = _runs([draft.number or position for position, draft in enumerate(drafts, 1)])
    unsure: set[str] = set()  # the sections whose keys may be out of step with their questions
    keyed: list[Draft] = []
    for entry, run in _with_their_runs(entries, drafts, question_runs):
        if entry.copy_of or entry.number in run:
            keyed.append(entry.copy_of or drafts[run[entry.number]])
            _give(entry, keyed[-1])
            continue
        refuse(paper, entry.line, f"{entry.number}. {' '.join(entry.key)}")
        paper.own_lines.difference_update(entry.lines)
        if keyed and run and entry.number == keyed[-1].number + 1 > max(run):
            unsure.add(keyed[-1].section.id)
    for draft, after in zip(drafts, [*drafts[1:], None], strict=True):
        if draft.options and not draft.keys and not (after and after.keys and after.section == draft.section):
            unsure.add(draft.section.id)
    for draft in keyed:
        if draft.section.id in unsure:
            draft.doubts.append(_("The keys aren't as many as the questions, so they may be out of step."))


def _with_their_runs(
    entries: list[Entry], drafts: list[Draft], question_runs: list[dict[int, int]]
) -> list[tuple[Entry, dict[int, int]]]:
    """Each entry with the run of questions that it is for; an empty one where that isn't clear."""
    key_runs = _runs([entry.number for entry in entries])
    if len(question_runs) == 1 and (len(key_runs) == 1 or not _starts_again(entries, drafts)):
        return [(entry, question_runs[0]) for entry in entries]
    by_section: dict[str, list[dict[int, int]]] = {}
    for run in question_runs:
        section = drafts[min(run.values())].section
        for name in filter(None, (section.ordinal, section.kind)):
            by_section.setdefault(name, []).append(run)
    found = []
    for order, key_run in enumerate(key_runs):
        section = entries[min(key_run.values())].section
        named = by_section.get(section.ordinal or section.kind, [])
        matched = [question_runs[order]] if len(key_runs) == len(question_runs) else named
        found += [(entries[at], matched[0] if len(matched) == 1 else {}) for at in key_run.values()]
    return found


def _starts_again(entries: list[Entry], drafts: list[Draft]) -> bool:
    """Whether a number comes again with another letter, or under another section than its question's."""
    ordinals = {draft.number: draft.section.ordinal for draft in drafts}
    first: dict[int, Entry] = {}
    for entry in entries:
        earlier = first.setdefault(entry.number, entry)
        own = ordinals.get(entry.number)
        if own and entry.section.ordinal not in ("", own) and earlier is not entry:
            return True
        if is_letters(key := "".join(entry.key).strip()) and key != "".join(earlier.key).strip():
            return True
    return False


def _give(entry: Entry, draft: Draft) -> None:
    """After a grid of keys, the same numbers may come again with their explanations."""
    if has_options_moved(entry.copy, draft):
        draft.doubts.append(_("Its options are in another order above its key, so that key wasn't taken."))
        draft.lines += entry.lines
        return
    working = list(dropwhile(lambda line: not (is_working(line) or chosen_in(line)), entry.unlabelled))
    if working and draft.options:
        entry.details["explanation"] = [*working, *entry.details.get("explanation", [])]
    entry.unlabelled = working or entry.unlabelled
    is_given = "".join(entry.key).strip() or "explanation" in entry.details or draft.options
    key = entry.key if is_given else entry.unlabelled
    text = "\n".join(key).strip()
    if draft.keys and draft.is_listed and not is_letters(text):
        entry.details["explanation"] = [text, *entry.details.get("explanation", [])]
    else:
        draft.keys.append(key or [""])
    draft.is_listed = True
    draft.lines += entry.lines
    draft.details = entry.details | {name: lines for name, lines in draft.details.items() if any(lines)}


def _runs(numbers: list[int]) -> list[dict[int, int]]:
    """The position of each number, in runs that end where the numbers start again."""
    runs: list[dict[int, int]] = []
    for position, number in enumerate(numbers):
        if not position or number <= numbers[position - 1]:
            runs.append({})
        runs[-1][number] = position
    return runs
