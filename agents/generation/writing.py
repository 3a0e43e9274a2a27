"""Writing with a hosted model: one rich prompt, and tools that it may call."""

import re
from dataclasses import replace
from pathlib import Path

from django.utils.translation import gettext as _
from django_scopes import get_scope

from agents.checking.quotes import find_quote
from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.library import excerpt_from
from agents.generation.replies import BlankQuestion, ChoiceQuestion
from agents.generation.wording import shortened
from agents.prompting import render_prompt
from agents.providers import ModelHandle
from agents.providers.asking import ask
from agents.tools import writer_tools
from agents.tools.knowledge import knowledge_tool
from exams.questions import QuestionType

PROMPT = Path(__file__).parent / "prompts" / "write.txt"
MAX_TOKENS = 2_000
_POINTS_AT_THE_TEXT = re.compile(
    r"(?i)\bthe (?:passage|text|story|article|author)\b|文中|短文|原文|本文|作者"
)


def write_question(model: ModelHandle, brief: Brief) -> Draft:
    prompt = render_prompt(PROMPT, brief=brief)
    found = list(brief.library)
    with writer_tools(library=False) as tools:
        if brief.request.use_library:
            school = get_scope()["school"]
            tools.append(knowledge_tool(school, on_found=lambda hits: found.extend(map(excerpt_from, hits))))
        reply: BlankQuestion | ChoiceQuestion
        if brief.type == QuestionType.BLANK:
            reply = ask(model, prompt, BlankQuestion, max_tokens=MAX_TOKENS, tools=tools)
        else:
            reply = ask(model, prompt, ChoiceQuestion, max_tokens=MAX_TOKENS, tools=tools)
    question = reply.as_question(QuestionType(brief.type))
    excerpt, quote = _quoted(reply.quote, brief, found)
    if excerpt and (
        reply.show_source or (not question.passage and _POINTS_AT_THE_TEXT.search(question.stem))
    ):
        question = replace(question, passage=excerpt.text)
    return Draft(question, prompt.version, quote, excerpt)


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
