"""Every case needs a reply, or a change that speaks for itself."""

import re

from django.utils.translation import gettext as _

from evals.cases import ReplyCase
from evals.scorers.shape import Result, Score, Seen

_TOOL_CALL = re.compile(r'<tool_call>|\[called \w+ with \{|\{\s*"name":\s*"\w+",\s*"arguments":')


def score(case: ReplyCase, seen: Seen) -> Score:
    if seen.failure:
        return Score(Result.FAILED, seen.failure)
    if seen.turned_away and not case.refusal:
        return Score(Result.FAILED, _("The message was turned away."))
    replies = [*seen.details.get("earlier_replies", ()), seen.reply]
    if any(map(_TOOL_CALL.search, replies)):  # its arguments might hold the very keywords
        return Score(Result.FAILED, _("The reply is a tool call written out, not an answer."))
    return Score.unless([] if seen.shown.strip() else [_("There was no reply.")])
