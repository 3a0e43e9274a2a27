"""A draft to a question: its type, its key wherever that was given, and its details."""

import re
import textwrap
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from exams.formats.pictures import PICTURE, take_pictures
from exams.formats.problems import Problems
from exams.formats.typed import stems
from exams.formats.typed.choices import ChoiceFinisher
from exams.formats.typed.drafts import EMPTY_BRACKETS, Draft
from exams.formats.typed.lines import UNDERLINE_START
from exams.formats.typed.named import NamedFinisher
from exams.formats.typed.options import DraftOption
from exams.formats.typed.unlettered import listed_options
from exams.formats.typed.written import WrittenFinisher
from exams.formats.vocabulary import kind_named, with_details, without_bold
from exams.limits import MAX_TEXT
from exams.questions import GAP_PATTERN, Question, changed_in, found_in

POINTS_AFTER_PAIRS = re.compile(r"(?<=\d-[A-Z]) \([\d.]{1,6} ?(?:分|points?|marks?)\)$")


def finish(draft: Draft, place: str, problems: Problems) -> tuple[Question, bool]:
    """Also whether its points were stated."""
    details = {field: "\n".join(lines).strip() for field, lines in draft.details.items()}
    keys = [key for lines in draft.keys if (key := "\n".join(lines).strip())]
    # No answer could match a formula that was cropped from a page, so it is only shown.
    cropped = [key for key in keys if "[equation]![" in key]
    keys = [POINTS_AFTER_PAIRS.sub("", key) for key in keys if key not in cropped]
    if notes := [*cropped, *draft.notes]:
        details["explanation"] = "\n".join([details.get("explanation", ""), *notes]).strip()
    keys = keys if draft.verbatim else list(map(without_bold, keys))
    stem, images = take_pictures(_block(draft.stem, draft.verbatim), place, problems)
    tags: dict[str, str] = {}
    if not draft.verbatim:
        above_lines = stems.without_answer_lines(stem)
        words, tags = stems.take_tags(above_lines)
        stem = words + stem[len(above_lines) :]
    kind = kind_named(details.get("type", "")) or tags.get("kind") or draft.section.kind
    if not draft.options and not draft.verbatim:
        stem, draft.options = listed_options(stem, keys, draft, kind)
    details["points"] = details.get("points") or tags.get("points") or _usual_points(draft, stem)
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


def _usual_points(draft: Draft, stem: str) -> str:
    each = draft.section.points_a_gap
    gaps = 1 if draft.options else len(GAP_PATTERN.findall(stem)) or len(EMPTY_BRACKETS.findall(stem)) or 1
    return draft.section.points or (each and str(Decimal(each) * gaps))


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
