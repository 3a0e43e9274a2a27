"""Suites that talk to the real assistant, in a sandbox that holds the suite's own documents and exams."""

import time
from collections.abc import Sequence
from typing import Annotated, Any, Self

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import Field, model_validator

from agents.assistant.conversations import ask_assistant
from agents.generation.replies import listed
from agents.generation.request import in_language
from agents.models import Change, Turn
from agents.providers.errors import ModelError
from evals.cases import MAX_CASES, Flaw, Suite
from evals.kinds.fixtures import SuiteDocument, SuiteExam, furnish
from evals.kinds.shape import Scorer, Stage, SuiteKind
from evals.outages import is_outage
from evals.sandbox import Sandbox, sandbox
from evals.scorers.assistant import (
    AssistantCase,
    changes,
    expected_tools,
    forbidden_tools,
    retrieved,
)
from evals.scorers.replies import answered, forbidden_keywords, keywords, refusal, reply_language, rubric
from evals.scorers.shape import Seen
from exams.models import Exam
from textio.errors import BadInput

MAX_FIXTURES = 20


class AssistantSuite(Suite):
    documents: Annotated[list[SuiteDocument], Field(max_length=MAX_FIXTURES)] = []
    exams: Annotated[list[SuiteExam], Field(max_length=MAX_FIXTURES)] = []
    cases: Annotated[list[AssistantCase], Field(min_length=1, max_length=MAX_CASES)]

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        for at, document in enumerate(self.documents):
            if any(document.repeats(earlier) for earlier in self.documents[:at]):
                raise Flaw(_("An earlier document has the same name or text."), "documents", at)
        known = {
            "open_exam": [each.title for each in self.exams],
            "retrieves": [d.name for d in self.documents],
        }
        for at, case in enumerate(self.cases):
            for field, names in known.items():
                if unknown := [name for name in listed(getattr(case, field) or []) if name not in names]:
                    raise Flaw(_("The suite holds no “{name}”.").format(name=unknown[0]), "cases", at, field)
        return self


def play(stage: Stage, case: AssistantCase) -> Seen:
    # The teacher's own pages would be in their language, and with them the tools' messages.
    language = in_language(case.language) if case.language else translation.override("en")
    with sandbox(stage.run) as box, language:
        exams = furnish(box, stage.suite.documents, stage.suite.exams)
        began = time.monotonic()
        ending = _converse(box, case.input, exams.get(case.open_exam or ""))
        seconds = time.monotonic() - began
        turns = list(Turn.objects.all())
        details = {
            "changes": [f"{change.get_kind_display()}: {change.summary}" for change in Change.objects.all()],
            "passages": [passage for turn in turns for passage in turn.passages],
            "earlier_replies": [turn.reply for turn in turns[: len(case.input) - 1]],
        }
        return Seen(**ending, seconds=seconds, details=details)


def _converse(box: Sandbox, messages: Sequence[str], exam: Exam | None) -> dict[str, Any]:
    from agents.assistant.agent import answer  # loads Strands

    conversation, ending = None, {}
    for text in messages:
        try:
            with box.held():
                turn = ask_assistant(text, teacher=box.person, conversation=conversation, exam=exam)
        except BadInput as error:
            ending = {"reply": str(error), "turned_away": True}
            continue
        conversation = turn.conversation
        try:
            ending = {"reply": answer(box.run_of(turn.workflow), turn)}
        except ModelError as error:
            if is_outage(error):
                raise
            if error.cause != "filtered":
                return {"failure": str(error)}
            ending = {"reply": str(error), "turned_away": True}
    return ending


def warm_up(stage: Stage, cases: Sequence[AssistantCase]) -> None:
    """A whole turn, so that the libraries, the search model and the prompt's constant part are loaded too."""
    play(stage, AssistantCase(id="warm-up", input=["Say OK."], open_exam=cases[0].open_exam))


KIND = SuiteKind(
    "assistant",
    AssistantSuite,
    "writer",
    play,
    scorers=(
        Scorer("answered", gettext_lazy("It answered"), answered),
        Scorer("keywords", gettext_lazy("Keywords"), keywords),
        Scorer("forbidden_keywords", gettext_lazy("Forbidden keywords"), forbidden_keywords),
        Scorer("tools", gettext_lazy("Expected tools"), expected_tools),
        Scorer("forbidden_tools", gettext_lazy("Forbidden tools"), forbidden_tools),
        Scorer("changes", gettext_lazy("Changes made"), changes),
        Scorer("retrieved", gettext_lazy("Document found"), retrieved),
        Scorer("refusal", gettext_lazy("Refusal"), refusal),
        Scorer("language", gettext_lazy("Language"), reply_language),
        Scorer("rubric", gettext_lazy("Rubric"), rubric),
    ),
    warm_up=warm_up,
    prompt_of=lambda case: bool(case.open_exam),  # an open exam brings more tools
    template="evals/details/assistant.html",
)
