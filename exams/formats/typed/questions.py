"""A draft to a question: its type, its key wherever that was given, and its details."""

import re
import textwrap
from dataclasses import replace

from django.utils.translation import gettext as _

from exams.formats.pictures import PICTURE, take_pictures
from exams.formats.problems import Problems
from exams.formats.typed import stems
from exams.formats.typed.choices import TICKED, ChoiceFinisher
from exams.formats.typed.lines import UNDERLINE_START
from exams.formats.typed.named import NamedFinisher
from exams.formats.typed.options import DraftOption
from exams.formats.typed.paper import Draft
from exams.formats.typed.written import WrittenFinisher
from exams.formats.vocabulary import kind_named, narrow, with_details
from exams.limits import MAX_TEXT
from exams.questions import GAP_PATTERN, Question, changed_in, found_in, letter

LIST_ITEM = re.compile(
    r"\s*(?P<star>\*(?=\S))?(?:[-•○◯□☐●*]\s+|[(（]?(?P<number>\d|i{1,3}|iv|v)[.)）、]\s*)(?P<text>\S.*)"
)


def finish(draft: Draft, place: str, problems: Problems) -> tuple[Question, bool]:
    """Also whether its points were stated."""
    details = {field: "\n".join(lines).strip() for field, lines in draft.details.items()}
    keys = [key for lines in draft.keys if (key := "\n".join(lines).strip())]
    stem, images = take_pictures(_block(draft.stem, draft.verbatim), place, problems)
    tags: dict[str, str] = {}
    if not draft.verbatim:
        above_lines = stems.without_answer_lines(stem)
        words, tags = stems.take_tags(above_lines)
        stem = words + stem[len(above_lines) :]
    kind = kind_named(details.get("type", "")) or tags.get("kind") or draft.section.kind
    details["points"] = details.get("points") or tags.get("points") or draft.section.points
    if not draft.options and not draft.verbatim:
        stem, draft.options = _listed_options(stem, keys)
    if draft.options and not draft.verbatim:
        stem = re.sub(r"(?i)\n(?:options|choices|选项)[:：]$", "", stem).rstrip()
    if not draft.verbatim and (figure := _figure_below_options(draft.options)):
        images += take_pictures(figure, place, problems)[1]
    reader = (
        ChoiceFinisher
        if draft.options or (draft.verbatim and kind in ("one_key", "several_keys"))
        else WrittenFinisher
    )
    known = draft, stem, keys, kind, details, place, problems
    named = NamedFinisher(*known)
    question = named.question() if named.applies() else named.implied() or reader(*known).question()
    if UNDERLINE_START in question.stem + draft.passage + "".join(found_in(question.body, str)):
        problems.changed(place, _("Its underlined words are now bold."))
    if len(details.get("explanation", "")) > MAX_TEXT and PICTURE.search(details["explanation"]):
        details["explanation"] = PICTURE.sub("", details["explanation"])
        problems.incomplete(place, _("The pictures in its explanation are too large to keep there."))
    details["explanation"] = stems.with_underlining_shown(details.get("explanation", ""))
    passage, passage_images = take_pictures(draft.passage, place, problems)
    question = replace(
        question,
        stem=stems.with_underlining_shown(question.stem),
        body=changed_in(question.body, str, stems.with_underlining_shown),
        passage=stems.with_underlining_shown(passage),
        passage_images=passage_images,
        images=images,
        section=draft.section.id,
        part=draft.part,
    )
    return with_details(question, details, place, problems), bool(details["points"] or details.get("rubric"))


def _block(lines: list[str], verbatim: bool) -> str:
    return "\n".join(lines if verbatim else [lines[0], textwrap.dedent("\n".join(lines[1:]))]).strip()


def _figure_below_options(options: list[DraftOption]) -> str:
    """A picture on a line of its own under plain options belongs to the question, not to the last option."""
    lines = [line for option in options for line in option.lines]
    if (
        len(lines) > len(options)
        and options[-1].lines[0]
        and PICTURE.match(lines[-1].strip())
        and not any("![" in line for line in lines[:-1])
        and not PICTURE.sub("", lines[-1]).strip()
    ):
        return options[-1].lines.pop()
    return ""


def _listed_options(stem: str, keys: list[str]) -> tuple[str, list[DraftOption]]:
    """Options with bullets or numbers instead of letters. Only a key shows that they are options."""
    lines = stem.split("\n")
    items: list[re.Match[str]] = []
    while len(lines) > 1 and len(items) < 26 and (item := LIST_ITEM.fullmatch(lines[-1])):
        items.insert(0, item)
        lines.pop()
    options = [DraftOption(letter(at), [item["text"]], bool(item["star"])) for at, item in enumerate(items)]
    if len(items) < 2 or any(GAP_PATTERN.search(item[0]) for item in items):
        return stem, []
    key = narrow(keys[0]).strip("().") if keys else ""
    if key in [item["number"] for item in items] and not re.search("(?i)how many|几", stem):
        keys[0] = letter([item["number"] for item in items].index(key))
    elif not any(
        option.starred or TICKED.search(option.lines[0]) or key in (option.letter, narrow(option.lines[0]))
        for option in options
    ):
        return stem, []
    return "\n".join(lines).strip(), options
