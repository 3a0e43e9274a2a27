"""The stretches of time that a dashboard can show, each made of whole hours, days or months."""

from datetime import UTC, date, datetime, timedelta, tzinfo

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from telemetry.models import Span


class Period(TextChoices):
    DAY = "24h", _("Last 24 hours")
    WEEK = "7d", _("Last 7 days")
    THIRTY_DAYS = "30d", _("Last 30 days")
    MONTH = "month", _("This month")
    YEAR = "12m", _("Last 12 months")
    ALL = "all", _("All time")

    @property
    def span(self) -> Span:
        if self == Period.DAY:
            return Span.HOUR
        return Span.MONTH if self in (Period.YEAR, Period.ALL) else Span.DAY

    def beginning(self, now: datetime) -> datetime | None:
        """In the time zone of `now`. The hour, day or month now running is the last of the period's."""
        midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
        match self:
            case Period.DAY:
                return now.astimezone(UTC).replace(minute=0, second=0, microsecond=0) - timedelta(hours=24)
            case Period.WEEK:
                return midnight - timedelta(days=6)
            case Period.THIRTY_DAYS:
                return midnight - timedelta(days=29)
            case Period.MONTH:
                return midnight.replace(day=1)
            case Period.YEAR:
                return midnight.replace(year=now.year - (now.month < 12), month=now.month % 12 + 1, day=1)
        return None


def starts_between(span: Span, first: str, last: str) -> list[str]:
    """Every hour, day or month, so that a chart shows the quiet ones too."""
    starts = [first]
    while starts[-1] < last:
        starts.append(_after(span, starts[-1]))
    return starts


def _after(span: Span, start: str) -> str:
    if span == Span.HOUR:
        return (datetime.fromisoformat(start) + timedelta(hours=1)).isoformat(timespec="hours")
    if span == Span.DAY:
        return (date.fromisoformat(start) + timedelta(days=1)).isoformat()
    return (date.fromisoformat(f"{start}-01") + timedelta(days=31)).isoformat()[:7]


def label_of(span: Span, start: str, zone: tzinfo) -> str:
    if span == Span.HOUR:
        moment = timezone.localtime(datetime.fromisoformat(start).replace(tzinfo=UTC), zone)
        return f"{date_format(moment, 'MONTH_DAY_FORMAT')} {moment:%H:%M}"
    if span == Span.DAY:
        return date_format(date.fromisoformat(start), "MONTH_DAY_FORMAT")
    return date_format(date.fromisoformat(f"{start}-01"), "YEAR_MONTH_FORMAT")
