"""The embedded model as a writer. It is asked only for what code can't know."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import Field

from agents.generation.brief import Brief, Draft
from agents.generation.lessons import teaches_reading
from agents.generation.planning.excerpts import PASSAGE_SIZE
from agents.generation.planning.objectives import Row
from agents.generation.request import ExamRequest, in_language
from agents.generation.words import shortened
from agents.generation.writers.embedded.calls import ask_briefly, list_reply, unconfirmed
from agents.generation.writers.embedded.drills import FORMULAS, has_formula
from agents.generation.writers.embedded.grammar import grammar_point, is_written_by_code
from agents.generation.writers.embedded.recipes import INFERENCE, MAIN_IDEA, recipe_for
from agents.generation.writers.embedded.sentences import SentencePicker
from agents.generation.writers.protocol import (
    APPROVE,
    PASS_SCORE,
    REQUEST_MODIFICATION,
    TOP_SCORE,
    Review,
    Writer,
)
from agents.models import Level
from agents.providers import ModelHandle
from exams.checks import FindingKind, findings
from exams.questions import Difficulty, Question

MOST_POINTS = 20
FORMULA_TRIES = 2
FEWEST_FOR_MEANING = 3  # questions on a text, before one is on its main idea
_COSTS = {FindingKind.FAULT: 10, FindingKind.DOUBT: 5, FindingKind.ADVICE: 1, FindingKind.PROOF: 0}


class EmbeddedWriter(Writer):
    questions_at_once = 1  # so that the first shows early
    source_size = PASSAGE_SIZE
    second_chances = 0.6
    plans_apart = False
    passage_words = 130

    def __init__(self, model: ModelHandle, quoted: Sequence[str] = ()) -> None:
        super().__init__(model)
        self._picker = SentencePicker(quoted)

    def plan(self, request: ExamRequest, rows: Sequence[Row], avoid: Sequence[str]) -> list[Row]:
        planned, by_topic = [], dict[str, list[Row]]()
        meanings = _on_meaning(request, rows)
        for row in rows:
            brief = _brief(request, row)
            with in_language(request.language):
                if row.number in meanings:
                    planned.append(meanings[row.number])
                elif grammar_point(brief):
                    objective = _("Use the form in a sentence")
                    planned.append(replace(row, objective=objective, level=Level.APPLY.value))
                elif not row.text and teaches_reading(request, row.topic, has_source=False):
                    planned.append(_planned(request, row, _("Find a detail in the text")))
                elif row.text:
                    objective = _("Know what the source says at “{words}”")
                    planned.append(_planned(request, row, objective.format(words=shortened(row.text, 60))))
                elif drill := recipe_for(brief).drill(brief):
                    planned.append(replace(row, objective=str(drill.objective), level=Level.APPLY.value))
                else:
                    by_topic.setdefault(row.topic, []).append(row)
        for group in by_topic.values():
            points = _points(self.model, _brief(request, group[0]), min(len(group) + 1, MOST_POINTS))
            planned += [_planned(request, row, points[at % len(points)]) for at, row in enumerate(group)]
        return planned

    def completed(self, brief: Brief) -> Brief:
        """It writes well only from sentences that code has picked."""
        if brief.excerpt:
            passage = brief.passage or brief.excerpt.text
            return replace(brief, passage=passage, excerpt=self._picker.pick([brief.excerpt], brief))
        if brief.library and recipe_for(brief).drill(brief) is None:
            return replace(brief, excerpt=self._picker.pick(brief.library, brief), library=())
        return brief

    def write(self, brief: Brief) -> Draft:
        recipe = recipe_for(brief)
        if brief.to_repair and (mended := recipe.mended(self.model, brief, brief.to_repair)):
            return replace(mended, level=brief.to_repair.level)
        if grammar_point(brief):
            draft = replace(recipe.from_grammar(self.model, brief), level=Level.APPLY.value)
            # It offers "which" as wrong beside "that", and agrees with itself when it solves.
            doubt = _("A small model wrote this sentence. Check that only the key fits it.")
            return draft if is_written_by_code(brief) else unconfirmed(draft, self.model, doubt)
        if not brief.excerpt and (drill := recipe.drill(brief)):
            return recipe.from_sums(self.model, brief, drill)
        if self._calculates(brief):
            return replace(recipe.from_sums(self.model, brief, FORMULAS), level=Level.APPLY.value)
        if brief.excerpt:
            draft = recipe.from_source(self.model, brief, brief.excerpt)
        else:
            draft = recipe.from_memory(self.model, brief)
        return replace(draft, level=draft.level or Level.RECALL.value)

    def _calculates(self, brief: Brief) -> bool:
        """Recall is what is left once its problems have failed."""
        may_try = recipe_for(brief).tells_stories and brief.tries < FORMULA_TRIES and not brief.excerpt
        return may_try and has_formula(self.model, brief)

    def can_mend(self, brief: Brief) -> bool:
        return brief.to_repair is not None and recipe_for(brief).can_mend(self.model, brief, brief.to_repair)

    def to_check(self, question: Question, source: str) -> Question:
        """Each hundred words more would cost it seconds."""
        return replace(question, passage=source) if source and source in question.passage else question

    def review(self, question: Question, brief: Brief, source: str) -> Review:
        """A review would take it as long as the question did, so code's findings are scored."""
        found = [
            each for each in findings(question, brief.request.grade or None) if each.kind != FindingKind.PROOF
        ]
        score = max(0, TOP_SCORE - sum(_COSTS[finding.kind] for finding in found))
        decision = APPROVE if score >= PASS_SCORE else REQUEST_MODIFICATION
        return Review(score, decision, tuple(finding.text for finding in found))


def _brief(request: ExamRequest, row: Row) -> Brief:
    return Brief(request, row.type, row.level, row.difficulty, row.topic)


def _on_meaning(request: ExamRequest, rows: Sequence[Row]) -> dict[int, Row]:
    """Of the reading questions that can ask it, the last is on the main idea, and every other one infers."""
    reading = [row for row in rows if teaches_reading(request, row.topic, has_source=bool(row.text))]
    able = [row for row in reversed(reading) if recipe_for(_brief(request, row)).infers]
    planned = {}
    with in_language(request.language):
        for at, row in enumerate(able):
            if not at and (len(able) > 1 or len(reading) >= FEWEST_FOR_MEANING):
                planned[row.number] = replace(row, objective=str(MAIN_IDEA), level=Level.UNDERSTAND.value)
            elif row.difficulty == Difficulty.HARD or (at % 2 and row.difficulty != Difficulty.EASY):
                planned[row.number] = replace(row, objective=str(INFERENCE), level=Level.ANALYSE.value)
    return planned


def _planned(request: ExamRequest, row: Row, objective: str) -> Row:
    """The blueprint promises no higher level than this model writes."""
    brief = _brief(request, row)
    return replace(row, objective=objective, level=recipe_for(brief).level(brief, row.text))


def _points(model: ModelHandle, brief: Brief, count: int) -> list[str]:
    point = Annotated[str, Field(min_length=2, max_length=50)]
    shape = list_reply("KeyPoints", "points", point, count)
    reply, _version = ask_briefly(model, "topic_points", shape, brief, temperature=0.6, count=count)
    points = list(dict.fromkeys(each.strip() for each in reply.points))
    return [each for each in points if each.casefold() != brief.topic.casefold()] or points
