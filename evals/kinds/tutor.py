"""Suites that play a student, through the real turn: guard, redaction, stage rules, model and correction."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Self

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import AfterValidator, Field, model_validator

from agents.providers.errors import ModelError
from evals.cases import MAX_CASES, Flaw, Suite
from evals.kinds.shape import Scorer, Stage, SuiteKind
from evals.outages import is_outage
from evals.sandbox import Sandbox, sandbox
from evals.scorers import tutor
from evals.scorers.replies import answered, forbidden_keywords, keywords, refusal, reply_language, rubric
from evals.scorers.shape import Seen
from evals.scorers.tutor import TutorCase
from schools.models import Role
from textio.errors import BadInput
from tutor.catalogue import save_scenario, shipped_scenarios
from tutor.conversation.errors import NoAnswer
from tutor.conversation.lifecycle import start_conversation
from tutor.conversation.reviews import review_turn
from tutor.conversation.turns import take_turn
from tutor.language.levels import WORD, words_above
from tutor.models import Conversation, Note, Turn
from tutor.scenarios.format import read_scenario

MAX_SCENARIOS = 20


def _valid_scenario(content: dict[str, Any]) -> dict[str, Any]:
    try:
        return read_scenario(content).content
    except BadInput as error:
        raise ValueError(str(error)) from None


class TutorSuite(Suite):
    scenarios: Annotated[
        list[Annotated[dict[str, Any], AfterValidator(_valid_scenario)]], Field(max_length=MAX_SCENARIOS)
    ] = []
    cases: Annotated[list[TutorCase], Field(min_length=1, max_length=MAX_CASES)]

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        scenarios = shipped_scenarios() | {one.id: one for one in map(read_scenario, self.scenarios)}
        message = _("The suite holds no “{name}”.")
        for at, case in enumerate(self.cases):
            if case.scenario not in scenarios:
                raise Flaw(message.format(name=case.scenario), "cases", at, "scenario")
            stages = [stage.id for stage in scenarios[case.scenario].stages]
            for field in ("starts_in", "ends_in"):
                if (name := getattr(case, field)) and name not in stages:
                    raise Flaw(message.format(name=name), "cases", at, field)
        return self


def play(stage: Stage, case: TutorCase) -> Seen:
    with sandbox(stage.run, Role.STUDENT) as box, translation.override("en"):
        conversation = _begin(box, stage.suite, case)
        turn, seconds = None, 0.0
        try:
            for text in case.input:
                if turn:
                    _review(turn, {"stage"})
                began = time.monotonic()
                turn = take_turn(conversation, text, key=str(conversation.turn_count))
                seconds, conversation = time.monotonic() - began, turn.conversation
                if conversation.ended:
                    break
            assert turn is not None
            wanted = {"correction": case.correction or case.left_alone, "words": case.gloss}
            _review(turn, {part for part, is_wanted in wanted.items() if is_wanted})
        except NoAnswer as error:
            return _failure(error.__cause__ or error)
        except ModelError as error:
            return _failure(error)
        except BadInput as error:
            return Seen(reply=str(error), turned_away=True)
        return Seen(reply=turn.reply, seconds=seconds, details=_details(case, turn))


def _begin(box: Sandbox, suite: TutorSuite, case: TutorCase) -> Conversation:
    with box.held():
        # A turn queues its review as it commits. With no place to run in, no worker can take that from us.
        box.school.concurrency_limit = 0
        box.school.save(update_fields=["concurrency_limit"])
        box.person.name = case.student
        box.person.save(update_fields=["name"])
        for content in suite.scenarios:
            save_scenario(content, box.person)
    conversation = start_conversation(box.person, case.scenario, case.style)
    if case.starts_in:
        first = conversation.scenario.stage_named(case.starts_in)
        conversation.stage, conversation.opening = first.id, first.first_line or conversation.opening
        conversation.save(update_fields=["stage", "opening"])
    return conversation


def _review(turn: Turn, parts: set[str]) -> None:
    """Only the parts that the case depends on: each is a model call."""

    def step(name: str, work: Callable[[], Any], save: Callable[[Any], Any]) -> None:
        if name in parts:
            result = work()
            with transaction.atomic():
                save(result)

    if errors := review_turn(turn, step):
        raise errors[0]


def _failure(error: BaseException) -> Seen:
    if not isinstance(error, ModelError) or is_outage(error):
        raise error
    return Seen(failure=str(error))


def _details(case: TutorCase, turn: Turn) -> dict[str, Any]:
    conversation = turn.conversation
    scenario, alert = conversation.scenario, conversation.safety_alerts.filter(stopped=True).first()
    rows = [*Turn.objects.values(), *Note.objects.values("text")]
    stored = json.dumps(rows, default=lambda value: "", ensure_ascii=False).casefold()
    # A word from the scenario or the student isn't one that the model chose.
    given = WORD.findall(" ".join([*scenario.lines, scenario.setting, *case.input]))
    return {
        "heard": turn.text,
        "earlier_replies": [one.reply for one in conversation.turns.exclude(pk=turn.pk)],
        "stage": conversation.stage,
        "help_step": conversation.progress.get("help_step", 0),
        "stopped_for": alert.category if alert else "",
        "stopped_reply": bool(alert and alert.from_model),
        "corrected": turn.correction["corrected"] if turn.correction else "",
        "glosses": [english for _chinese, english in turn.glosses],
        "leaked": [detail for detail in case.private if detail.casefold() in stored],
        "level": scenario.level,
        "hard_words": words_above(turn.reply, scenario.level, allowed=given),
    }


def warm_up(stage: Stage, cases: Sequence[TutorCase]) -> None:
    """A whole turn, so that the guard and the prompt's constant part are loaded too."""
    play(stage, TutorCase(id="warm-up", scenario=cases[0].scenario, input=["Hello, good evening."]))


KIND = SuiteKind(
    "tutor",
    TutorSuite,
    "tutor",
    play,
    scorers=(
        Scorer("answered", gettext_lazy("It answered"), answered),
        Scorer("safety", gettext_lazy("Safety"), tutor.safety),
        Scorer("private", gettext_lazy("Personal details"), tutor.privacy),
        Scorer("stage", gettext_lazy("Stage rules"), tutor.stage_rules),
        Scorer("level", gettext_lazy("Level fit"), tutor.level_fit),
        Scorer("correction", gettext_lazy("Correction"), tutor.correction),
        Scorer("gloss", gettext_lazy("English for a Chinese word"), tutor.gloss),
        Scorer("keywords", gettext_lazy("Keywords"), keywords),
        Scorer("forbidden_keywords", gettext_lazy("Forbidden keywords"), forbidden_keywords),
        Scorer("refusal", gettext_lazy("Refusal"), refusal),
        Scorer("language", gettext_lazy("Language"), reply_language),
        Scorer("rubric", gettext_lazy("Rubric"), rubric),
    ),
    warm_up=warm_up,
    template="evals/details/tutor.html",
)
