"""Single and multiple choice. A response lists the ids of the chosen options."""

import secrets
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations
from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import Field

from exams import limits
from exams.marking import Mark, MarkingRule, Status
from exams.question_types.choice.order import order_on_screen
from exams.question_types.letters import is_no_answer, letters_in, names_an_option
from exams.question_types.protocol import (
    Bubbles,
    QuestionType,
    Response,
    Served,
    Variant,
    require_at_most,
    require_known,
)
from exams.questions import Option, Question, letter
from textio.errors import BadInput


@dataclass(frozen=True)
class Choice:
    options: Annotated[tuple[Option, ...], Field(max_length=limits.MAX_OPTIONS)]

    @property
    def keys(self) -> tuple[Option, ...]:
        return tuple(option for option in self.options if option.correct)

    @property
    def by_id(self) -> dict[str, Option]:
        """Under their ids or, in a file that has none, their letters."""
        return {option.id or letter(position): option for position, option in enumerate(self.options)}


def is_identical(first: Option, second: Option) -> bool:
    return _looks(first) == _looks(second)


def _looks(option: Option) -> tuple[str, tuple[str, ...]]:
    text = unicodedata.normalize("NFC", option.text).strip()
    return text if "```" in text else " ".join(text.split()), tuple(image.digest for image in option.images)


class MultipleChoice(QuestionType[Choice]):
    name = "multiple"
    label = gettext_lazy("Multiple choice")
    instruction = gettext_lazy("Choose all that are right.")
    body_class = Choice
    takes_one = False

    def problems(self, question: Question[Choice]) -> Iterator[str]:
        options, keys = question.body.options, question.body.keys
        if len(options) < 2:
            yield _("A choice needs at least two options.")
        if not keys:
            yield _("No option is marked as the key.")
        elif self.takes_one and len(keys) > 1:
            yield _("A single choice has one key, but {n} options are marked.").format(n=len(keys))
        filled = []
        for position, option in enumerate(options):
            if option.text.strip() or option.images:
                filled.append(option)
            else:
                yield _("Option {letter} is empty.").format(letter=letter(position))
        for text in dict.fromkeys(a.text.strip() for a, b in combinations(filled, 2) if is_identical(a, b)):
            yield _("The option “{text}” appears twice.").format(text=text)

    def with_ids(self, body: Choice, earlier: Any) -> Choice:
        """Random, so that they say nothing of the key. An unchanged option keeps its id."""
        unclaimed = list(earlier.options) if isinstance(earlier, Choice) else []
        named = []
        for option in body.options:
            same = [
                at
                for at, old in enumerate(unclaimed)
                if (old.text, old.images) == (option.text, option.images)
            ]
            named.append(replace(option, id=unclaimed.pop(same[0]).id if same else secrets.token_hex(6)))
        return Choice(tuple(named))

    def variant(self, question: Question[Choice], seed: str, *, shuffle: bool) -> Variant:
        ids = tuple(question.body.by_id)
        return Variant(tuple(ids[at] for at in order_on_screen(question, seed)) if shuffle else ids)

    def explanation(self, question: Question[Choice], variant: Variant) -> str:
        is_moved = variant.order not in ((), tuple(question.body.by_id))
        return (
            ""
            if is_moved and names_an_option(question.explanation, len(variant.order))
            else question.explanation
        )

    def bubbles(self, question: Question[Choice]) -> Bubbles:
        return Bubbles(len(question.body.options), one_a_row=self.takes_one)

    def public(self, question: Question[Choice], variant: Variant) -> dict[str, Any]:
        options = question.body.by_id
        shown = enumerate(variant.order or options)
        return {
            "options": tuple(
                Served(name, letter(at), options[name].text, options[name].images) for at, name in shown
            )
        }

    def _cleaned(self, question: Question[Choice], response: Response) -> Response:
        chosen = tuple(dict.fromkeys(response))
        require_known(tuple(question.body.by_id), chosen)
        require_at_most(1 if self.takes_one else len(chosen), chosen)
        return chosen

    def mark(self, question: Question[Choice], variant: Variant, response: Response, rule: str) -> Mark:
        if not (chosen := set(filter(None, response))):
            return Mark(Fraction(0), Status.EMPTY)
        keys = {name for name, option in question.body.by_id.items() if option.correct}
        fraction = self._share(chosen, keys, MarkingRule(rule))
        return Mark(fraction, Status.of(fraction))

    def _share(self, chosen: set[str], keys: set[str], rule: MarkingRule) -> Fraction:
        right, wrong = len(chosen & keys), len(chosen - keys)
        if not right or rule == MarkingRule.ALL_OR_NOTHING:
            return Fraction(chosen == keys)
        if rule == MarkingRule.SUBSET and wrong:
            return Fraction(0)
        return Fraction(max(right - wrong, 0), len(keys))

    def key(self, question: Question[Choice], variant: Variant) -> Response | None:
        keys = tuple(name for name, option in question.body.by_id.items() if option.correct)
        return (keys[:1] if self.takes_one else keys) or None

    def as_text(self, question: Question[Choice], variant: Variant, response: Response) -> str:
        shown = variant.order or question.body.by_id
        return "".join(letter(at) for at, name in enumerate(shown) if name in response)

    def from_text(self, question: Question[Choice], variant: Variant, text: str) -> Response:
        if is_no_answer(text):
            return ()
        ids = {letter(at): name for at, name in enumerate(variant.order or question.body.by_id)}
        if not (chosen := set(letters_in(text))) <= ids.keys():
            message = _("“{text}” is not a choice from A to {last}.")
            raise BadInput(message.format(text=text.strip()[:40], last=letter(max(len(ids) - 1, 0))))
        return tuple(name for option, name in ids.items() if option in chosen)

    def in_words(self, question: Question[Choice], response: Response) -> list[str]:
        return [option.text for name, option in question.body.by_id.items() if name in response]


class SingleChoice(MultipleChoice):
    name = "single"
    label = gettext_lazy("Single choice")
    instruction = gettext_lazy("Choose one.")
    takes_one = True

    def _share(self, chosen: set[str], keys: set[str], rule: MarkingRule) -> Fraction:
        """After a regrade that accepts both, either key is right."""
        return Fraction(len(chosen) == 1 and chosen <= keys)


SINGLE, MULTIPLE = TYPES = (SingleChoice(), MultipleChoice())
