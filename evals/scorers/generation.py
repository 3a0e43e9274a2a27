"""What a case asks a model to write, and how the exam is scored."""

import json
import re
from collections import Counter
from itertools import combinations
from math import ceil
from typing import Annotated, Literal, Self

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, model_validator
from rapidfuzz import fuzz

from agents.checking.excerpts import served_texts
from agents.generation.actions import default_title
from agents.generation.duplicates import Gist
from agents.generation.reference import Reference
from agents.generation.request import BadField, ExamRequest, read_request
from agents.generation.words import HAN, is_chinese, prose
from agents.quality.keys import key_position
from evals.cases import Case, Flaw, Text, WordList, Words
from evals.judge import ask_judge
from evals.scorers.shape import Result, Score, Seen
from exams.formats.exam_json import question_from_json
from exams.questions import Difficulty, Language, Verdict, letter
from sources.extract import document_from_text
from textio.errors import BadInput

FEWEST_KEYS = 3  # two keys in one place are no pattern
ALIKE = 85
Share = Annotated[float, Field(ge=0, le=1)]
_REQUEST = {"subject", "grade", "count", "language", "types", "difficulty", "topics", "notes"}


class GenerationCase(Case):
    subject: Words
    grade: int
    count: int
    language: Literal["en", "zh"]
    types: WordList = []
    difficulty: Words = "medium"
    topics: WordList = []
    notes: Text = ""
    reference: Text = ""  # the text itself: a link's page could change between runs
    min_yield: Share = 1
    min_checked: Share = 0.5
    min_on_level: Share = 0.5

    def request(self) -> ExamRequest:
        return read_request(**self.model_dump(include=_REQUEST))

    def source(self) -> Reference | None:
        return Reference(document_from_text(self.reference, self.id)) if self.reference else None

    @property
    def asked(self) -> list[str]:
        request = self.request()
        wishes = [default_title(request), f"{request.count} × {', '.join(request.types)}", request.difficulty]
        return list(filter(None, [" · ".join(wishes), self.notes, self.reference]))

    @model_validator(mode="after")
    def _is_a_request(self) -> Self:
        try:
            self.request()
            self.source()
        except BadInput as error:
            raise Flaw(str(error), error.field if isinstance(error, BadField) else "reference") from error
        return self


def question_yield(case: GenerationCase, seen: Seen) -> Score:
    """As many questions were written as the case asks."""
    written = len(seen.details["questions"])
    said = _("{done} of {total} questions were written.").format(done=written, total=case.count)
    enough = written and written / case.count >= case.min_yield
    return Score(Result.PASSED, said) if enough else Score(Result.FAILED, seen.failure or said)


def verdicts_of(questions: list[dict]) -> Counter[str]:
    return Counter(each.get("check", {}).get("verdict", Verdict.NEEDS_REVIEW.value) for each in questions)


def verdicts(case: GenerationCase, seen: Seen) -> Score | None:
    """Enough of the questions are checked, and none is rejected."""
    if not (counts := verdicts_of(seen.details["questions"])):
        return None
    sound = counts[Verdict.CHECKED] / counts.total() >= case.min_checked and not counts[Verdict.REJECTED]
    detail = " · ".join(f"{Verdict(verdict).label} {count}" for verdict, count in counts.items())
    return Score(Result.PASSED if sound else Result.FAILED, detail)


def repeated_pairs(questions: list[dict]) -> list[tuple[int, int]]:
    gists = enumerate((Gist.of(question_from_json(each)) for each in questions), 1)
    return [(a, b) for (a, first), (b, second) in combinations(gists, 2) if _repeats(first, second)]


def _repeats(first: Gist, second: Gist) -> bool:
    # The writer's own rule has filtered these already, so by itself it would find nothing.
    same_facts = (first.keys, first.figures, first.names) == (second.keys, second.figures, second.names)
    return first.repeats(second) or (same_facts and fuzz.token_set_ratio(first.stem, second.stem) >= ALIKE)


def duplicates(case: Case, seen: Seen) -> Score | None:
    """No two questions ask the same thing."""
    if len(questions := seen.details["questions"]) < 2:
        return None
    message = _("Questions {first} and {second} ask the same thing.")
    return Score.unless([message.format(first=a, second=b) for a, b in repeated_pairs(questions)])


def _movable(questions: list[dict]) -> list[tuple[int, int]]:
    return list(filter(None, (key_position(question_from_json(each)) for each in questions)))


def key_positions(questions: list[dict]) -> Counter[str]:
    return Counter(sorted(letter(at) for at, _places in _movable(questions)))


def key_balance(case: Case, seen: Seen) -> Score | None:
    """The keys of single choices are spread over the positions."""
    positions = key_positions(seen.details["questions"])
    if positions.total() < FEWEST_KEYS:
        return None
    places = min(count for _at, count in _movable(seen.details["questions"]))
    even = max(positions.values()) <= ceil(positions.total() / places) + 1
    detail = " · ".join(f"{name} {count}" for name, count in positions.items())
    return Score(Result.PASSED if even else Result.FAILED, detail)


def question_language(case: GenerationCase, seen: Seen) -> Score | None:
    """The questions are in the language that was asked for. A bare sum is in any."""
    if not (questions := seen.details["questions"]):
        return None
    message = _("Question {number} is in another language.")
    strays = (number for number, each in enumerate(questions, 1) if not _is_in(case.language, each))
    return Score.unless([message.format(number=number) for number in strays])


def _is_in(language: str, question: dict) -> bool:
    options = " ".join(served_texts(question_from_json(question)))
    parts = (prose(question["stem"]), prose(options), prose(question.get("explanation", "")))
    worded = (part for part in parts if HAN.search(part) or len(re.findall("[A-Za-z]{3,}", part)) >= 3)
    return all(is_chinese(part) == (language == Language.CHINESE) for part in worded)


LEVELS = {"recall": Difficulty.EASY, "apply": Difficulty.MEDIUM, "analyse": Difficulty.HARD}


class Thinking(BaseModel):
    thinking: Literal["recall", "apply", "analyse"]


def difficulty(case: GenerationCase, seen: Seen) -> Score | None:
    """The questions are as hard as their labels say.

    The writer labels each as it was asked to, so a judge that sees no label says what kind of thinking
    each takes.
    """
    if not (questions := seen.details["questions"]) or not case.min_on_level:
        return None
    message = _("Question {number} is labelled “{label}” and was judged “{judged}”.")
    faults = []
    for number, question in enumerate(questions, 1):
        judged, label = _judged(question, case.grade), Difficulty(question["difficulty"])
        if judged != label:
            faults.append(message.format(number=number, label=label.label, judged=judged.label))
    enough = (len(questions) - len(faults)) / len(questions) >= case.min_on_level
    return Score(Result.PASSED if enough else Result.FAILED, " ".join(faults))


def _judged(question: dict, grade: int) -> Difficulty:
    shown = {name: question[name] for name in ("passage", "stem") if name in question}
    shown["options"] = served_texts(question_from_json(question))
    text = json.dumps(shown, ensure_ascii=False)
    return LEVELS[ask_judge("judge_difficulty", Thinking, question=text, grade=grade).thinking]
