"""What a preview lists: questions and runs of left-out lines, each with its lines of the original."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import override

from exams.formats import Effect, Label, Origin, Problem, Reading, SourceLine
from exams.formats.exam_json import question_from_json, question_to_json
from exams.formats.origins import Box
from exams.formats.pictures import EMBEDDED, PICTURE, decoded_picture, picture_markdown
from exams.models import DraftEntry
from exams.outline import material
from exams.question_types import AS_WRITTEN, mark_scheme, type_of
from exams.questions import Image, Question
from textio.errors import BadInput

# A picture in a line is named by the start of its digest, which is short enough to retype.
NAMED_PICTURE = re.compile(r"\(picture:([0-9a-f]{12})\)")
Pictures = dict[str, Image]  # by digest


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    place: str = ""
    label: str = Label.OTHER
    is_own: bool = True  # not its passage, nor its entry in a list of keys
    unsure: bool = False
    page: int = 0
    box: Box | None = None


@dataclass(frozen=True)
class Entry:
    question: Question | None  # None for lines that are left out
    lines: tuple[Line, ...] = ()
    doubts: tuple[str, ...] = ()  # or why the lines are left out
    crops: tuple[str, ...] = ()
    text: str = ""  # what the teacher retyped
    is_edited: bool = False
    is_mended: bool = False  # in the editor, so its lines no longer say what it is
    proposed: Question | None = None  # with the solver's key, which `question` lacks until it is approved
    proposal: str = ""

    @classmethod
    def of(cls, row: DraftEntry) -> "Entry":
        content = row.content or {}

        def question(name: str) -> Question | None:
            if name not in content:
                return None
            stored = question_from_json(content[name], stored=True)
            return replace(stored, id=content["id"], section=row.section, part=row.part)

        lines = tuple(Line(**line) for line in row.lines)
        original = lines, tuple(row.doubts), tuple(row.crops), row.text
        changes = row.is_edited, content.get("is_mended", False), question("proposed"), row.proposal
        return cls(question("question"), *original, *changes)

    def as_row(self, **place: object) -> DraftEntry:
        row = DraftEntry(
            lines=[vars(line) for line in self.lines],
            doubts=list(self.doubts),
            crops=list(self.crops),
            text=self.text,
            proposal=self.proposal,
            is_edited=self.is_edited,
            is_left_out=self.question is None,
            is_unsure=not self.is_edited and not self.proposed and any(line.unsure for line in self.lines),
            **place,
        )
        if question := self.question:
            given = {"question": question, "proposed": self.proposed}
            row.content = {name: question_to_json(one, stored=True) for name, one in given.items() if one}
            row.content |= {"id": question.id, "is_mended": self.is_mended}
            row.section, row.part, row.lacks_key = question.section, question.part, lacks_key(question)
            row.is_doubtful = bool(self.doubts) or row.lacks_key
            if shared := material(question):
                row.material = hashlib.sha256(repr(shared).encode()).hexdigest()
        return row

    @property
    def can_settle(self) -> bool:
        """Not while its key is only the order in which it was printed: that takes mending."""
        return bool(self.question and self.doubts) and not _stand_in_keys().intersection(self.doubts)

    @property
    def own_lines(self) -> list[Line]:
        return [line for line in self.lines if line.is_own]


@cache
def _stand_in_keys() -> set[str]:
    """In every language, since a doubt is stored in the one that its file was read in."""
    found = set()
    for language, _name in settings.LANGUAGES:
        with override(language):
            found.add(_("It has no key, so its pairs stand as they were printed. Put them right."))
            found.add(_("It has no key, so its items stand as they were printed. Put them in order."))
    return found


def lacks_key(question: Question) -> bool:
    return not mark_scheme(question) and not type_of(question).key(question, AS_WRITTEN)


def doubts_of(question: Question, origin: Origin) -> tuple[str, ...]:
    """A missing key is no doubt: the question itself shows it, and stops showing it once it has one."""
    plain = _("It has no key.") if lacks_key(question) else ""
    return tuple(doubt for doubt in origin.doubts if doubt != plain)


def entries_of(reading: Reading, pictures: Pictures) -> list[Entry]:
    """In the file's order. `pictures` gains those of the questions and the lines."""
    questions, origins = reading.exam.questions, reading.origins
    uses = Counter(line.number for origin in origins for line in origin.lines)
    texts: dict[int, str] = {}

    def lines_of(found: tuple[SourceLine, ...]) -> Iterator[Line]:
        for line in filter(lambda line: line.source, found):
            if line.number not in texts:
                texts[line.number] = _with_pictures_named(line.source, pictures)
            own = uses[line.number] < 2 and line.label not in (Label.PASSAGE, Label.KEYS, Label.HEADING)
            about = line.place, line.label.value, own, line.unsure, line.page, line.box
            yield Line(line.number, texts[line.number], *about)

    runs = [Entry(None, tuple(lines_of(run)), why) for run, why in _left_out_runs(reading)][::-1]
    entries = []
    for question, origin in zip(questions, origins, strict=True):
        pictures |= {image.digest: image for image in question.all_images if image.data}
        entry = Entry(question, tuple(lines_of(origin.lines)), doubts_of(question, origin))
        start = next(iter(entry.own_lines or entry.lines), Line(0, "")).number
        while runs and runs[-1].lines[0].number < start:
            entries.append(runs.pop())
        entries.append(entry)
    return entries + runs[::-1]


def other_problems(reading: Reading, entries: list[Entry]) -> list[Problem]:
    """Those that no entry shows."""
    shown = {(line.place, doubt) for entry in entries for line in entry.lines for doubt in entry.doubts}
    left_out = {line.place for line in reading.left_out}
    shown |= {
        (line.place, _("It has no key."))
        for entry in entries
        if entry.question and lacks_key(entry.question)
        for line in entry.lines
    }
    return [
        problem
        for problem in reading.problems
        if (problem.place, problem.cause) not in shown
        and not (problem.effect == Effect.SKIPPED and problem.place in left_out)
    ]


def _left_out_runs(reading: Reading) -> Iterator[tuple[tuple[SourceLine, ...], tuple[str, ...]]]:
    """Neighbouring lines. A question that couldn't be read starts a run of its own."""
    causes = defaultdict(list)
    for problem in reading.problems:
        if problem.left_out:
            causes[problem.place].append(problem.cause)
    run: list[SourceLine] = []
    why: list[str] = []
    for line in reading.lines:
        if run and (line.label != Label.OTHER or line.place in causes):
            yield tuple(run), tuple(why)
            run, why = [], []
        if line.label == Label.OTHER:
            run.append(line)
            why += causes.pop(line.place, [])
    if run:
        yield tuple(run), tuple(why)


def _with_pictures_named(text: str, pictures: Pictures) -> str:
    def named(match: re.Match[str]) -> str:
        if not (start := EMBEDDED.match(match["address"])):
            return match[0]
        try:
            image = decoded_picture(match["address"][start.end() :])
        except BadInput:  # the reader has reported it
            return picture_markdown(_("A picture is damaged."), "damaged")
        pictures[image.digest] = image
        return f"![{match['alt']}](picture:{image.digest[:12]})"

    return PICTURE.sub(named, text) if "![" in text else text
