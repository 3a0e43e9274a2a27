"""How the embedded model writes an ordering. Given a source or numbers, code decides the order."""

import random
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.replies import tidy_entries
from agents.generation.request import in_language
from agents.generation.words import share_found
from agents.generation.writers.embedded.calls import (
    Phrase,
    ask_briefly,
    is_language_lesson,
    is_short,
    list_reply,
    quoting,
    require_standalone,
    unconfirmed,
)
from agents.generation.writers.embedded.drills import Drill, four_sums, results
from agents.generation.writers.embedded.faithfulness import is_faithful
from agents.generation.writers.embedded.recipes import Recipe
from agents.generation.writers.embedded.standalone import dangling_words
from agents.generation.writers.embedded.sums import as_tex
from agents.providers import ModelHandle
from agents.question_types.ordering.events import (
    Event,
    about_a_process,
    dated_events,
    position_in,
    told_events,
    without_place,
)
from agents.question_types.ordering.writer import FEWEST_ITEMS
from exams.question_types.ordering import ORDERING, Items
from exams.questions import Question
from exams.subjects import Subject
from sources.chunks import split_sentences, weight

ITEMS = {"easy": 3, "medium": 4, "hard": 5}
LONGEST_ITEM = 100  # in sources.chunks.weight
RESTATES = 0.8
FEWEST_CHANGES, MOST_SENTENCES = 2, 6  # of a process
NOTHING_TO_ORDER = 30  # off a passage's score: more than anything else can take off
COMPARING = Drill(
    r"(?i)compar|\border(?!s? of op)|place value|negative|比较|大小|排序|负数",
    gettext_lazy("Put numbers in order"),
)


class OrderingRecipe(Recipe):
    clips = False

    def from_source(self, model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
        sentences = split_sentences(excerpt.focus)
        if events := _events(sentences, brief):
            return _of_events(model, brief, excerpt, events)
        if len(about_a_process(sentences)) >= FEWEST_CHANGES:
            return _of_a_process(model, brief, excerpt)
        raise Unusable(_("The source gives no steps or dated events to put in order."))

    def from_sums(self, model: ModelHandle, brief: Brief, drill: Drill) -> Draft:
        with in_language(brief.request.language):
            stem = _("Order these from smallest to largest.")
            by_solution = _("Order these equations by their solutions, from smallest to largest.")
        if drill is COMPARING:
            numbers = _numbers(brief)
            body = Items(tuple(f"${each}$" for each in numbers))
            return Draft(Question(ORDERING.name, stem, body, explanation=f"${' < '.join(numbers)}$"), "")
        sums, version = four_sums(model, brief, drill)
        sums.sort(key=lambda each: each.value)
        stem, body = (
            by_solution if sums[0].is_equation else stem,
            Items(tuple(f"${each.tex}$" for each in sums)),
        )
        return Draft(Question(ORDERING.name, stem, body, explanation=results(sums)), version)

    def from_memory(self, model: ModelHandle, brief: Brief) -> Draft:
        process, stages, version = _stages(model, brief, "topic_ordering")
        question = _in_stages(process, stages, " → ".join(stages), brief)
        doubt = _("A small model put these in order from memory, and no other model has checked them.")
        return unconfirmed(Draft(question, version), model, doubt)

    def drill(self, brief: Brief) -> Drill | None:
        compares = brief.request.subject == Subject.MATH and re.search(COMPARING.topics, brief.topic)
        return COMPARING if compares else super().drill(brief)

    def sentences(self, following: list[str], brief: Brief) -> list[str]:
        if events := _events(following, brief):
            return following[: events[-1].sentence + 1]
        return following[: max(about_a_process(following[:MOST_SENTENCES]), default=0) + 1]

    def misfit(self, focus: str, sentences: list[str], brief: Brief) -> float:
        """Events come before a process, whose stages the model must find."""
        if events := _events(sentences, brief):
            return NOTHING_TO_ORDER if events[0].sentence else -len(events) - MOST_SENTENCES
        changes = about_a_process(sentences)
        return len(sentences) - 2 * len(changes) if len(changes) >= FEWEST_CHANGES else NOTHING_TO_ORDER


RECIPES = {ORDERING.name: OrderingRecipe()}


def _of_events(model: ModelHandle, brief: Brief, excerpt: Excerpt, events: list[Event]) -> Draft:
    """The model only shortens the sentences."""
    shape = list_reply("Events", "events", Phrase, len(events))
    texts = [event.text for event in events]
    reply, version = ask_briefly(model, "small_events", shape, brief, lead=excerpt.lead, sentences=texts)
    items: dict[str, Event] = {}
    shorts = list(map(without_place, tidy_entries(reply.events)))
    for event, own in zip(events, shorts, strict=True):
        wordings = (own, *shorts, event.text)  # the model loses count of the sentences
        item = next((each for each in wordings if _is_fair(each, event, events, brief, excerpt)), "")
        if item and len(items) < ITEMS[brief.difficulty]:
            items[item] = event
    if len(items) < FEWEST_ITEMS:
        raise Unusable(_("The statements don't follow the source closely enough."))
    passage = (brief.passage or excerpt.text) if is_language_lesson(brief) else ""
    with in_language(brief.request.language):
        if events[0].year is not None:
            stem = _("Put these events in order, from earliest to latest.")
        else:
            stem = _("Put these events in the order in which the text tells them.")
    body = Items(tuple(sorted(items, key=lambda item: items[item].year or 0)))
    question = Question(ORDERING.name, stem, body, passage=passage, explanation=quoting(excerpt.focus, brief))
    return Draft(question, version, excerpt.focus, excerpt)


def _of_a_process(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    """The source must name the model's stages, and in the model's order."""
    process, named, version = _stages(model, brief, "small_stages", text=excerpt.focus)
    short = [stage for stage in named if is_short(stage, slack=2)]  # a longer one is any sentence, copied
    found = {stage: at for stage in short if (at := position_in(excerpt.focus, stage)) is not None}
    if len(found) < FEWEST_ITEMS or any(earlier >= later for earlier, later in pairwise(found.values())):
        raise Unusable(_("The source doesn't give these stages in this order."))
    question = _in_stages(process, list(found), quoting(excerpt.focus, brief), brief)
    return Draft(question, version, excerpt.focus, excerpt)


def _stages(model: ModelHandle, brief: Brief, prompt: str, **values: Any) -> tuple[str, list[str], str]:
    """A process, its stages and the prompt's version."""
    count = ITEMS[brief.difficulty]
    shape = list_reply("Process", "stages", Phrase, count, process=(Phrase, ...))
    reply, version = ask_briefly(model, prompt, shape, brief, count=count, **values)
    return reply.process.strip().rstrip(".。"), list(map(without_place, tidy_entries(reply.stages))), version


def _in_stages(process: str, stages: list[str], explanation: str, brief: Brief) -> Question[Items]:
    for text in (process, *stages):
        require_standalone(text, has_passage=False)
    with in_language(brief.request.language):
        stem = _("Put the stages of “{process}” in order, from first to last.").format(process=process)
    return Question(ORDERING.name, stem, Items(tuple(stages)), explanation=explanation)


def _events(sentences: list[str], brief: Brief) -> list[Event]:
    """With one to spare. Only where students have the text is the order of its telling a fair question."""
    for find in (dated_events, told_events) if is_language_lesson(brief) else (dated_events,):
        if len(events := find(sentences)) >= FEWEST_ITEMS:
            return events[: ITEMS[brief.difficulty] + 1]
    return []


def _is_fair(item: str, event: Event, events: list[Event], brief: Brief, excerpt: Excerpt) -> bool:
    """It says what its own sentence says, and could be no other of the events."""
    own = share_found(item, event.text)
    rivals = [share_found(item, other.text) for other in events if other is not event]
    return (
        0 < weight(item) <= LONGEST_ITEM
        and (item == event.text or is_faithful(item, event.text, excerpt.lead))
        and not any(share and share >= min(own, RESTATES) for share in rivals)
        and not dangling_words(item, is_language_lesson(brief))
    )


def _numbers(brief: Brief) -> list[str]:
    """Of the kinds that the topic names, each in turn, as LaTeX and from the smallest."""
    draws = [draw for named, draw in _DRAWS.items() if re.search(named, brief.topic, re.I)] or [_whole]
    drawn: dict[Fraction, str] = {}
    while len(drawn) < ITEMS[brief.difficulty]:
        text = draws[len(drawn) % len(draws)](brief.request.grade)
        drawn.setdefault(Fraction(text.rstrip("%")) / (100 if "%" in text else 1), as_tex(text))
    return [drawn[value] for value in sorted(drawn)]


def _whole(grade: int) -> str:
    """Of one length, up to five digits, so that the digits must be compared."""
    digits = min(grade or 3, 4) + 1
    return str(random.randint(1, 20) if grade == 1 else random.randrange(10 ** (digits - 1), 10**digits))


def _fraction(grade: int) -> str:
    parts = random.choice((2, 3, 4, 5, 6, 8, 10))
    return str(Fraction(random.randrange(1, parts), parts))


_DRAWS: dict[str, Callable[[int], str]] = {
    "fraction|(?<!百)分数": _fraction,
    "decimal|小数": lambda grade: str(
        Decimal(random.randrange(1, (parts := random.choice((10, 100))))) / parts
    ),
    "percent|百分": lambda grade: f"{random.randrange(5, 100, 5)}%",
    "negative|integer|负数|有理数": lambda grade: str(random.randint(-20, 10)),
}
