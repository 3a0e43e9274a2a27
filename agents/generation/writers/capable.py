"""Writing with a capable model: one rich prompt, and tools that it may call."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from django.utils.translation import gettext as _
from django_scopes import get_scope
from pydantic import BaseModel, model_validator

from agents.checking.quotes import find_quote
from agents.generation.brief import PROMPTS, Brief, Draft, Excerpt, Unusable, as_text, fenced
from agents.generation.lessons import may_calculate
from agents.generation.planning.excerpts import CONTEXT, excerpt_from
from agents.generation.planning.objectives import Row, plan_rows
from agents.generation.request import ExamRequest
from agents.generation.template_replies import TemplateFields, with_template_fields
from agents.generation.words import shortened
from agents.generation.writers.protocol import (
    APPROVE,
    PASS_SCORE,
    REQUEST_MODIFICATION,
    TOP_SCORE,
    Review,
    Writer,
)
from agents.prompt_files import render_prompt
from agents.providers.requests import ask
from agents.tools import writer_tools
from agents.tools.knowledge import knowledge_tool
from exams.questions import Question

MOST_FEEDBACK, LONGEST_FEEDBACK = 8, 500
MAX_TOKENS = 3_000
TEMPLATE_TRIES = 3
_POINTS_AT_THE_TEXT = re.compile(
    r"(?i)\bthe (?:passage|text|story|article|author)\b|文中|短文|原文|本文|作者"
)


class QuestionReview(BaseModel):
    feedback: list[str] = []
    score: float
    decision: Literal["approve", "request_modification"]

    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        feedback = data.get("feedback") or []
        decision = str(data.get("decision")).strip().lower().replace(" ", "_").replace("approved", APPROVE)
        return data | {
            "feedback": [feedback] if isinstance(feedback, str) else feedback,
            "decision": decision,
        }


class CapableWriter(Writer):
    # Each question being written holds a database connection, and PostgreSQL allows 100 by default.
    questions_at_once = 25
    source_size = CONTEXT
    second_chances = 3
    plans_apart = True
    passage_words = 350

    def plan(self, request: ExamRequest, rows: Sequence[Row], avoid: Sequence[str]) -> list[Row]:
        return plan_rows(self.model, request, rows, avoid)

    def write(self, brief: Brief) -> Draft:
        # After these tries a plain question is asked for. A picture's numbers can't vary.
        wishes = f"{brief.topic} {brief.objective} {brief.notes} {brief.example_text}"
        may_vary = may_calculate(brief.request, wishes) and brief.tries < TEMPLATE_TRIES
        may_vary = may_vary and not (brief.pictures or brief.kept_passage)
        shape = with_template_fields(brief.type_writer.reply) if may_vary else brief.type_writer.reply
        fields = render_prompt(brief.type_writer.prompts / "fields.txt", brief=brief)
        prompt = render_prompt(PROMPTS / "write.txt", brief=brief, fields=fields.text, may_vary=may_vary)
        prompt = replace(prompt, version=prompt.version[:6] + fields.version[:6])
        found = list(brief.library)
        with writer_tools(library=False) as tools:
            if brief.request.use_library:
                school = get_scope()["school"]
                tools.append(
                    knowledge_tool(school, on_found=lambda hits: found.extend(map(excerpt_from, hits)))
                )
            reply = ask(self.model, prompt, shape, max_tokens=MAX_TOKENS, tools=tools)
        question = reply.as_question(brief.type)
        if isinstance(reply, TemplateFields):
            question = reply.applied_to(question)
        excerpt, quote = _quoted(reply.quote, brief, found)
        points_at_it = not question.passage and _POINTS_AT_THE_TEXT.search(question.stem)
        if brief.passage:
            question = replace(question, passage=brief.passage)
        elif excerpt and (reply.show_source or points_at_it):
            question = replace(question, passage=excerpt.text)
        return Draft(question, prompt.version, quote, excerpt)

    def review(self, question: Question, brief: Brief, source: str) -> Review:
        prompt = render_prompt(
            PROMPTS / "review.txt",
            brief=brief,
            source=fenced(question.passage or source),
            question=fenced(as_text(question)),
            explanation=fenced(question.explanation),
        )
        reply = ask(self.model, prompt, QuestionReview, max_tokens=800, temperature=0)
        score = round(min(TOP_SCORE, max(0, reply.score)))
        said = tuple(
            shortened(each, LONGEST_FEEDBACK) for each in reply.feedback[:MOST_FEEDBACK] if each.strip()
        )
        if reply.decision == APPROVE and score >= PASS_SCORE:
            return Review(score, APPROVE, said)
        return Review(score, REQUEST_MODIFICATION, said or (_("The reviewer asked for a better question."),))


def _quoted(quote: str, brief: Brief, found: list[Excerpt]) -> tuple[Excerpt | None, str]:
    """Code, not the model, says which document and page a question rests on."""
    for excerpt in filter(None, [brief.excerpt, *found]):
        if verbatim := find_quote(quote, excerpt.text):
            return excerpt, verbatim
    if brief.excerpt is None:
        return None, ""
    if not quote.strip():
        raise Unusable(_("The question gives no quote from the source."))
    message = _("The quote “{quote}” isn't in the source word for word.")
    raise Unusable(message.format(quote=shortened(quote, 120)))
