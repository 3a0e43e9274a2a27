"""What a dashboard is asked to show: whose work, from when, and of which model, subject and kind."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from functools import cached_property, wraps
from typing import Any
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from schools.access import SchoolRequest, View
from schools.models import School
from schools.name_order import label_key
from telemetry.access import dashboard_page, is_operator
from telemetry.dashboards.periods import Period, label_of, starts_between
from telemetry.kinds import kind_named, subject_named
from telemetry.models import MAX_SUBJECT
from telemetry.totals.counts import Slice, start_of
from telemetry.totals.queries import slices_seen, totals_over_time
from telemetry.totals.tallies import SERIES, Series, Totals

DEFAULT_PERIOD = Period.WEEK


@dataclass(frozen=True)
class History:
    stretches: list[tuple[str, Totals]]  # each hour, day or month under its label

    @cached_property
    def whole(self) -> Totals:
        whole = Totals()
        for _label, totals in self.stretches:
            whole.merge(totals)
        return whole


@dataclass(frozen=True)
class Filters:
    school: School | None  # None is every school, for the operator
    period: Period = DEFAULT_PERIOD
    part: Slice = field(default_factory=Slice)
    now: datetime = field(default_factory=timezone.now)

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.school.time_zone) if self.school else timezone.get_current_timezone()

    @property
    def since(self) -> datetime | None:
        return self.period.beginning(self.now.astimezone(self.zone))

    def history(self, series: Collection[Series] = SERIES) -> History:
        span, zone = self.period.span, self.zone
        first = start_of(span, self.since, zone) if self.since else ""
        found = totals_over_time(self.school, span, first, self.part, series)
        present = start_of(span, self.now, zone)
        starts = starts_between(span, first or min([present, *found]), max([present, *found]))
        return History([(label_of(span, start, zone), found.get(start) or Totals()) for start in starts])

    def in_period(self) -> Q:
        """The rows that `history` counts: of this school and period. Each school's days are its own."""
        owned = Q(school=self.school) if self.school else Q()
        if (since := self.since) is None:
            return owned
        if self.school or self.period == Period.DAY:
            return owned & Q(created_at__gte=since)
        schools = defaultdict(list)
        for pk, zone in School.objects.values_list("pk", "time_zone"):
            schools[since.replace(tzinfo=ZoneInfo(zone))].append(pk)
        each = [Q(school__in=ids, created_at__gte=moment) for moment, ids in schools.items()]
        return Q(created_at__gte=min(schools, default=since)) & Q(*each, _connector=Q.OR)

    def of_workflows(self, path: str = "", *, by_model: bool = True) -> Q:
        """`path` leads from a row to its workflow, as "workflow__" does."""
        kind, subject, model = self.part
        wanted = {"name": kind, "subject": subject, "model": model if by_model else ""}
        return Q(**{path + name: value for name, value in wanted.items() if value})


class FilterForm(forms.Form):
    """Any model, subject or kind may be asked for, so an old link finds nothing, not everything."""

    school = forms.ModelChoiceField(School.objects.all(), label=_("School"), to_field_name="slug")
    period = forms.ChoiceField(label=_("Period"), choices=Period.choices)
    model = forms.CharField(label=_("Model"), max_length=255, widget=forms.Select, strip=False)
    subject = forms.CharField(label=_("Subject"), max_length=MAX_SUBJECT, widget=forms.Select, strip=False)
    kind = forms.CharField(label=_("Kind of workflow"), max_length=50, widget=forms.Select)

    def __init__(self, request: SchoolRequest) -> None:
        asked = {name: value for name, value in request.GET.items() if value}
        super().__init__({"period": DEFAULT_PERIOD} | asked, label_suffix="")
        for each in self.fields.values():
            each.required = False
        if not is_operator(request):
            del self.fields["school"]
        else:
            schools = sorted(School.objects.values_list("slug", "name"), key=lambda each: label_key(each[1]))
            self.fields["school"].widget.choices = [("", _("All schools")), *schools]
        self.is_valid()
        chosen = self.cleaned_data
        self.filters = Filters(
            chosen.get("school") if is_operator(request) else request.school,
            Period(chosen.get("period", DEFAULT_PERIOD)),
            Slice(*(chosen.get(name, "") for name in Slice._fields)),
        )
        self.seen = slices_seen(self.filters.school)
        self._offer("model", _("All models"), str)
        self._offer("subject", _("All subjects"), subject_named)
        self._offer("kind", _("All kinds"), lambda name: str(kind_named(name).label))

    def _offer(self, name: str, anything: Any, label: Callable[[str], str]) -> None:
        values = {getattr(part, name) for part in (*self.seen, self.filters.part)} - {""}
        choices = sorted(((value, label(value)) for value in values), key=lambda choice: choice[1])
        self.fields[name].widget = forms.Select(choices=[("", anything), *choices])

    @property
    def query(self) -> str:
        """The filters, for a link to another dashboard."""
        return urlencode({name: self.data[name] for name in self.cleaned_data if name in self.data})


def filtered_page(template: str) -> Callable[[Callable[..., dict[str, Any]]], View]:
    """A dashboard, from a function that takes the request and its FilterForm and gives the page's figures."""

    def decorate(figures: Callable[..., dict[str, Any]]) -> View:
        @dashboard_page
        @require_safe
        @wraps(figures)
        def view(request: SchoolRequest, **arguments: Any) -> HttpResponse:
            form = FilterForm(request)
            shown = {"form": form, "filters": form.filters}
            if form.errors:
                return render(request, "telemetry/dashboard.html", shown, status=400)
            with timezone.override(form.filters.zone):
                return render(request, template, shown | figures(request, form, **arguments))

        return view

    return decorate
