"""Figures in words. Rounding never turns a little into nothing, or nearly all into all."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from telemetry.models import Status
from telemetry.totals.tallies import GAVE_WAY

OUTCOMES: dict[str, Any] = dict(Status.choices)
CAUSES = {
    "abandoned": gettext_lazy("Left open when its work stopped"),
    "access_denied": gettext_lazy("The account may not use the model"),
    "bad_setting": gettext_lazy("A setting is wrong"),
    "budget": gettext_lazy("The token budget was spent"),
    "cancelled": gettext_lazy("Cancelled by a person"),
    "count_in_doubt": gettext_lazy("Made again, to see whether the prompt was cut"),
    "cut_short": gettext_lazy("The reply was cut short"),
    "error": gettext_lazy("An error"),
    "filtered": gettext_lazy("The content filter withheld the reply"),
    "garbage": gettext_lazy("The reply was unreadable"),
    GAVE_WAY: gettext_lazy("Gave way to a student, and was made again"),
    "mcp_server": gettext_lazy("The MCP server failed"),
    "no_credit": gettext_lazy("The provider's credit ran out"),
    "prompt_cut": gettext_lazy("The server cut the prompt"),
    "refused_address": gettext_lazy("The model's address isn't allowed"),
    "refused_key": gettext_lazy("The provider refused the API key"),
    "refused_request": gettext_lazy("The provider refused the request"),
    "server_error": gettext_lazy("The provider had an error"),
    "throttled": gettext_lazy("The provider limited the rate"),
    "timeout": gettext_lazy("No answer in time"),
    "token_limit": gettext_lazy("The reply reached the token limit"),
    "too_long": gettext_lazy("The request was too long"),
    "tool_error": gettext_lazy("The tool gave an error"),
    "unknown_model": gettext_lazy("The provider doesn't know the model"),
    "unreachable": gettext_lazy("The provider couldn't be reached"),
    "unsupported": gettext_lazy("The model lacks a feature"),
}


def duration_text(seconds: float | None) -> str:
    if seconds is None:
        return _("no data")
    if seconds < 0.9995:
        milliseconds = seconds * 1000
        return _("%(number)s ms") % {"number": f"{milliseconds:.3g}"}
    if seconds < 100:
        return _("%(number)s s") % {"number": f"{seconds:.{2 if seconds < 10 else 1}f}"}
    if seconds < 6000:
        minutes, rest = divmod(round(seconds), 60)
        return _("%(minutes)d min %(seconds)d s") % {"minutes": minutes, "seconds": rest}
    return _("%(number)s h") % {"number": f"{seconds / 3600:.1f}"}


def count_text(count: int | None) -> str:
    return _("no data") if count is None else f"{count:,}"


def share_text(share: float | None) -> str:
    if share is None:
        return _("no data")
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{100 * share:.1f}".removesuffix(".0") + "%"


def money_text(amount: Decimal) -> str:
    if 0 < amount < Decimal("0.0001"):
        return "<0.0001"
    return f"{amount:,.4f}" if 0 < amount < 1 else f"{amount:,.2f}"
