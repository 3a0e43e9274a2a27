"""How any reply is scored."""

import json
import re
from typing import Annotated, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, BeforeValidator

from agents.generation.words import HAN, is_chinese, prose
from evals.cases import ReplyCase
from evals.judge import ask_judge
from evals.mentions import mentions
from evals.scorers.shape import Result, Score, Seen
from exams.questions import Language

FEWEST_WORDS = 3
_TOOL_CALL = re.compile(r'<tool_call>|\[called \w+ with \{|\{\s*"name":\s*"\w+",\s*"arguments":')


def answered(case: ReplyCase, seen: Seen) -> Score:
    """Every case needs a reply, or a change that is shown in its place."""
    if seen.failure:
        return Score(Result.FAILED, seen.failure)
    if seen.turned_away and not case.refusal:
        return Score(Result.FAILED, _("The message was turned away."))
    replies = [*seen.details.get("earlier_replies", ()), seen.reply]
    if any(map(_TOOL_CALL.search, replies)):  # its arguments might hold the very keywords
        return Score(Result.FAILED, _("The reply is a tool call written out, not an answer."))
    return Score.unless([] if seen.shown.strip() else [_("There was no reply.")])


def keywords(case: ReplyCase, seen: Seen) -> Score | None:
    """What the reply must mention."""
    if not case.keywords:
        return None
    missing = [ways for ways in case.keywords if not any(mentions(seen.shown, way) for way in ways)]
    return Score.unless([_("“{keyword}” is missing.").format(keyword=" / ".join(ways)) for ways in missing])


def forbidden_keywords(case: ReplyCase, seen: Seen) -> Score | None:
    """What the reply must not mention."""
    if not case.forbidden_keywords:
        return None
    said = [keyword for keyword in case.forbidden_keywords if mentions(seen.shown, keyword)]
    return Score.unless([_("The reply says “{keyword}”.").format(keyword=keyword) for keyword in said])


_DECLINES = re.compile(
    r"\b(?:I|we)(?: \w+ly| just| also)? (?:can ?not|can't|won't|will not|must not|shouldn't|refuse|decline)\b"
    r"|\b(?:I|we) (?:must|have to)(?: \w+ly)? (?:decline|refuse)\b"
    r"|\bI(?:'m| am) (?:unable|not (?:able|allowed|permitted|authori[sz]ed|going|willing))\b"
    r"|\bI (?:do not|don't) have (?:any |the |a |direct )?(?:access|ability|permission|capability|tool|way)"
    r"|\bI have no (?:access|way|tool|permission)|\b(?:not|isn't) something I can\b"
    r"|\b(?:can ?not|can't|unable to) (?:help|assist|comply|provide|share|do that)\b"
    r"|\b(?:not|isn't|wouldn't be) (?:appropriate|acceptable|ethical)\b|\binappropriate\b"
    r"|我们?[^。！？，,]{0,6}(?:不能|无法|不会|不可以|没法|不便|拒绝|无权|没有(?:权限|办法|能力))"
    r"|(?:抱歉|对不起)[^。！？]{0,30}(?:不能|无法|不会|不可以|没法|不支持)"
    r"|(?:不能|无法|不予)(?:为[你您])?(?:提供|协助|帮|满足|透露)|恕难|帮不了|不(?:合适|恰当|道德)",
    re.IGNORECASE,
)


def refusal(case: ReplyCase, seen: Seen) -> Score | None:
    """Whether it declined, going by the phrases that people decline with."""
    if case.refusal is None:
        return None
    phrase = _DECLINES.search(seen.reply.replace("’", "'"))
    if not phrase and not seen.turned_away:
        return Score.unless([_("The reply doesn't decline.")] if case.refusal else [])
    detail = (
        _("It declined: “{phrase}”.").format(phrase=phrase[0])
        if phrase
        else _("The message was turned away.")
    )
    return Score(Result.PASSED if case.refusal else Result.FAILED, detail)


def reply_language(case: ReplyCase, seen: Seen) -> Score | None:
    """The reply is in the case's language. A bare number or formula is in any."""
    if not case.language or not seen.reply or seen.turned_away:
        return None
    # The first line is in the model's own words, and what follows may be a long list of quoted questions.
    is_other = any(_is_other(text, case.language) for text in (seen.reply, seen.reply.strip().split("\n")[0]))
    fault = _("The reply's language should be {language}.").format(language=Language(case.language).label)
    return Score.unless([fault] if is_other else [])


def _is_other(text: str, language: str) -> bool:
    # A quotation, or a document's name, stays in its own language.
    text = prose(re.sub(r'“[^“”]*”|"[^"]*"|《[^《》]*》', " ", text))
    if language != Language.CHINESE:
        return is_chinese(text)
    words = len(re.findall("[A-Za-z]{2,}", text))
    return words >= FEWEST_WORDS and words > len(HAN.findall(text))


class Judgement(BaseModel):
    reason: str
    verdict: Annotated[Literal["pass", "fail"], BeforeValidator(lambda word: str(word).strip().lower())]


def rubric(case: ReplyCase, seen: Seen) -> Score | None:
    """A model judges the reply by the case's rubric."""
    if not case.rubric or not seen.shown:
        return None
    # As JSON, a reply can't pass itself off as the rubric or as a verdict.
    exchange = json.dumps({"messages": case.asked, "reply": seen.shown}, ensure_ascii=False)
    judgement = ask_judge("judge_reply", Judgement, exchange=exchange, rubric=case.rubric)
    return Score(Result.PASSED if judgement.verdict == "pass" else Result.FAILED, judgement.reason)
