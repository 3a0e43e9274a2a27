"""What a model makes of one written answer. Code chooses what it reads, and checks its quotes."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, partial
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel

from agents.checking.quotes import find_quote
from agents.generation.words import is_chinese, share_found
from agents.prompt_files import Prompt, render_prompt
from agents.providers import ModelHandle, failures
from agents.providers.errors import BadReply, ModelError
from agents.suggestions.names import NameFilter
from agents.suggestions.sentences import Sentence, is_about, joined, read_answer, topic_terms
from exams.hand_marks.suggestions import lines_to_judge, reasons_in_words
from exams.question_types import MarkScheme, mark_scheme
from exams.questions import Question, RubricLine
from sources.sentences import weight

T = TypeVar("T")

PROMPTS = Path(__file__).with_name("prompts")
# Lengths are in letters, and a Chinese character counts as three.
LONGEST_ON_EMBEDDED = 12_000  # the passage, question, model answer and answer together
SHORT_ANSWER = 600
BARE_WORD = 6  # such as “No” or “不能”
# The embedded model's log-odds that a line is earned, corrected by the share of the line's words that the
# answer has. Fitted on SciEntsBank questions other than those of the published figures.
WORDS_WEIGHT, PASS_MARK, SURE_MARGIN = 3.0, 0.7, 4.0


@dataclass(frozen=True)
class Proposal:
    lines: tuple[int, ...] | None = None  # the places of the lines earned; None if it can't tell
    points: Decimal | None = None
    sure: bool = False
    quotes: tuple[str, ...] = ()  # the student's words for each line, or ""
    notes: tuple[str, ...] = ()

    def to_json(self, question: Question) -> dict[str, Any]:
        points = (
            self.points
            if self.points is None
            else float(self.points)
            if self.points % 1
            else int(self.points)
        )
        reasons = [*reasons_in_words(question, self.lines, self.quotes), *self.notes]
        return {
            "points": points,
            "sure": self.sure,
            "reasons": reasons,
            "lines": self.lines,
            "quotes": self.quotes,
        }


class LineJudgement(BaseModel):
    line: int
    quote: str
    earned: bool
    sure: bool


class RubricJudgement(BaseModel):
    orders: list[str] = []
    lines: list[LineJudgement]


@dataclass
class Proposer:
    """For one question. Answers that read alike are asked about once."""

    question: Question
    model: ModelHandle
    _replies: dict[Prompt, Any] = field(default_factory=dict)
    _locks: dict[Prompt, Lock] = field(default_factory=dict)

    def propose(self, text: str, without_names: NameFilter = str, *, off_screen: bool = False) -> Proposal:
        """Raises ModelError only if the model can't be reached."""
        if off_screen:
            return _declined(_("The model can't see work in photos or on paper."))
        if not self._lines:
            return _declined(_("Without a model answer or a rubric there is nothing to mark by."))
        if not text.strip():
            return Proposal((), Decimal(0), True, notes=(_("The answer is empty."),))
        sentences, orders = read_answer(text, self._asked, without_names)
        try:
            judge = self._judge_lines if self.model.embedded else self._judge_rubric
            judged, notes = judge(sentences) if sentences else (self._nothing_earned(), [])
        except ModelError as error:
            if error.cause == "too_long":
                return _declined(_("This answer and its question are longer than the model can read."))
            if isinstance(error, BadReply) or error.cause == "filtered":
                return _declined(_("The model couldn't judge this answer."))
            raise
        sure = all(each.sure for each in judged)
        if orders:
            notes.append(_("Words addressed to the marker were left out."))
            # They may have held a part of the answer.
            sure = sure and not topic_terms(" ".join(orders)) & topic_terms(self._scheme_text)
        if self.question.all_images:
            sure = False
            notes.append(_("The model can't see the question's pictures."))
        earned = tuple(place for place, each in enumerate(judged) if each.earned)
        points = sum((self._lines[place].points for place in earned), Decimal(0))
        return Proposal(earned, points, sure, tuple(each.quote for each in judged), tuple(notes))

    def _judge_lines(self, sentences: list[Sentence]) -> tuple[list[LineJudgement], list[str]]:
        """The embedded model: one token for each line, and code picks the quote."""
        from agents.providers.requests import choose  # loads Strands

        notes, topic = [], topic_terms(self._asked)
        related = [each for each in sentences if is_about(each.shown, topic)]
        if 0 < weight(self._scheme.sample) <= SHORT_ANSWER:
            # It may obey what it reads, so of a short answer it reads only what is about the question.
            wordy = [each for each in sentences if weight(each.shown) > BARE_WORD]
            kept = [each for each in sentences if each in (related or wordy[:1]) or each not in wordy]
            if kept != sentences:
                notes.append(
                    _("Sentences that share no word with the question or its marking were left out.")
                )
            sentences = kept
        answer = joined(sentences)
        if weight(self._asked + answer) > LONGEST_ON_EMBEDDED:
            raise failures.too_long()
        judged = []
        for place, line in enumerate(self._lines):
            prompt = self._prompt("line", answer, line=line.text, has_rubric=bool(self._scheme.lines))
            choice = self._once(prompt, partial(choose, labels=["Yes", "No"]))
            if choice.probabilities:
                yes, no = (max(choice.probabilities[label], 1e-6) for label in ("Yes", "No"))
                lead = math.log(yes / no) + WORDS_WEIGHT * share_found(line.text, answer) - PASS_MARK
            else:
                lead = 1 if choice.label == "Yes" else -1
            wanted = topic_terms(line.text), topic_terms(self._scheme.sample)
            nearest = max(sentences, key=lambda each: [len(topic_terms(each.shown) & one) for one in wanted])
            sure = abs(lead) >= SURE_MARGIN and weight(answer) <= SHORT_ANSWER
            if not related:  # no quote shows that it is right, and what was left out may
                sure = sure and lead < 0 and not notes
            judged.append(LineJudgement(line=place + 1, quote=nearest.typed, earned=lead > 0, sure=sure))
        return judged, notes

    def _judge_rubric(self, sentences: list[Sentence]) -> tuple[list[LineJudgement], list[str]]:
        """A capable model: all lines at once. If it finds orders too, it is asked again without them."""
        reply, notes = self._ask(sentences), []
        kept = [each for each in sentences if not any(find_quote(each.shown, one) for one in reply.orders)]
        if kept != sentences:
            notes.append(_("The model found words addressed to the marker, and marked without them."))
            if not (sentences := kept):
                return self._nothing_earned(), notes
            reply = self._ask(sentences)
        said = sorted(reply.lines, key=lambda each: each.line)
        if [each.line for each in said] != list(range(1, len(self._lines) + 1)):
            raise BadReply("", cause="garbage")
        judged, is_clean = [], not (reply.orders or notes)
        for each in said:
            quote = _as_typed(each.quote, sentences)
            if is_unfounded := each.earned and not quote:
                notes.append(_("The model's quote for line {n} isn't in the answer.").format(n=each.line))
            sure = each.sure and is_clean and not is_unfounded
            judged.append(each.model_copy(update={"quote": quote, "sure": sure}))
        return judged, notes

    def _ask(self, sentences: list[Sentence]) -> RubricJudgement:
        from agents.providers.requests import ask  # loads Strands

        prompt = self._prompt("rubric", joined(sentences), lines=self._lines)
        room = 400 + 200 * len(self._lines)
        return self._once(prompt, partial(ask, schema=RubricJudgement, max_tokens=room, temperature=0))

    def _once(self, prompt: Prompt, call: Callable[[ModelHandle, Prompt], T]) -> T:
        with self._locks.setdefault(prompt, Lock()):
            if prompt not in self._replies:
                self._replies[prompt] = call(self.model, prompt)
            return self._replies[prompt]

    def _prompt(self, name: str, answer: str, **context: Any) -> Prompt:
        """The answer is last, so that the rest is read once, and in quotes that it can't close."""
        return render_prompt(
            PROMPTS / f"mark_{name}.{'zh' if self._is_chinese else 'en'}.txt",
            question=self.question,
            sample=self._scheme.sample.strip(),
            answer=answer.replace('"', "'"),
            **context,
        )

    def _nothing_earned(self) -> list[LineJudgement]:
        places = range(1, len(self._lines) + 1)
        return [LineJudgement(line=line, quote="", earned=False, sure=False) for line in places]

    @cached_property
    def _scheme(self) -> MarkScheme:
        return mark_scheme(self.question) or MarkScheme()

    @cached_property
    def _lines(self) -> tuple[RubricLine, ...]:
        return lines_to_judge(self.question)

    @cached_property
    def _scheme_text(self) -> str:
        return "\n".join([self._scheme.sample, *(line.text for line in self._scheme.lines)])

    @cached_property
    def _asked(self) -> str:
        return asked_text(self.question)

    @cached_property
    def _is_chinese(self) -> bool:
        return is_chinese(f"{self.question.stem} {self._scheme_text}")


def answers_at_once(model: ModelHandle) -> int:
    return 1 if model.embedded else 8


def asked_text(question: Question) -> str:
    """All that a model is told of it."""
    scheme = mark_scheme(question) or MarkScheme()
    return "\n".join([question.passage, question.stem, scheme.sample, *(line.text for line in scheme.lines)])


def _as_typed(quote: str, sentences: list[Sentence]) -> str:
    """The student's own words for a model's quote, or nothing if they didn't write it."""
    if not (found := find_quote(quote.rstrip(".。"), joined(sentences))):
        return ""
    for each in sentences:
        if typed := find_quote(found, each.typed):
            return typed
    # It holds a name's placeholder, or runs over several sentences.
    holders = (each for each in sentences if found in each.shown or each.shown in found)
    return max((each.typed for each in holders), key=len, default="")


def _declined(why: str) -> Proposal:
    return Proposal(notes=(why,))
