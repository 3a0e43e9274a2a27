"""Rollups say what the rows say, whatever happens to the sweep."""

# ruff: noqa: F811 - imported fixtures

import io
import json
import math
import threading
from datetime import UTC, datetime
from functools import partial

import pytest
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from schools.archive.reader import restore_school
from schools.archive.writer import export_school
from schools.models import School, User
from schools.tenancy import every_school
from telemetry.models import ModelCall, Rollup, Span, ToolCall, Workflow
from telemetry.totals import rollups
from telemetry.totals.counts import Slice
from telemetry.totals.durations import ERROR, MOST_EXACT, Durations
from telemetry.totals.queries import tokens_this_month, totals_by_school, totals_over_time
from telemetry.totals.rollups import roll_up
from tests.telemetry.known_work import clock, play  # noqa: F401


@given(st.lists(st.tuples(st.integers(0, 10**10), st.integers(1, 150)), min_size=1, max_size=8))
def test_merged_durations_keep_exact_means_and_percentiles_within_the_stated_error(groups):
    whole, values = Durations(), []
    for largest, count in groups:
        part = Durations()
        for number in range(count):
            part.add(largest // (number + 1))
            values.append(largest // (number + 1))
        whole.merge(Durations(*json.loads(json.dumps(part.to_json()))))
        whole = Durations(*json.loads(json.dumps(whole.to_json())))
    assert whole.mean == sum(values) / len(values) / 1e6
    for percent in (50, 95):
        true = sorted(values)[math.ceil(len(values) * percent / 100) - 1] / 1e6
        error = 0 if len(values) <= MOST_EXACT else ERROR * 1.0001
        assert abs(whole.percentile(percent) - true) <= error * true


def calls_counted(school):
    return totals_by_school()[school].models["openai:big"].count


def test_a_sweep_that_crashes_or_is_overtaken_counts_nothing_twice(play, clock, school, monkeypatch):
    play(clock.ask_model)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(rollups, "_store", lambda *arguments: 1 / 0)
        roll_up()
    assert calls_counted(school) == 1

    spread = rollups._spread

    def overtaken(counted):
        monkeypatch.setattr(rollups, "_spread", spread)
        assert roll_up() == 1
        return spread(counted)

    monkeypatch.setattr(rollups, "_spread", overtaken)
    assert roll_up() == 0
    assert calls_counted(school) == 1


def test_readers_see_the_same_total_while_sweeps_race(play, clock, school, monkeypatch):
    for _each in range(12):
        play(clock.ask_model)
    monkeypatch.setattr(rollups, "BATCH", 1)

    def sweep():
        roll_up(seconds=60)
        connection.close()

    sweeps = [threading.Thread(target=sweep) for _each in range(3)]
    for thread in sweeps:
        thread.start()
    seen = set()
    while any(thread.is_alive() for thread in sweeps):
        seen.add(tokens_this_month(school))
    assert seen | {tokens_this_month(school)} == {12 * 110}
    with every_school():
        assert not Workflow.objects.filter(is_counted=False).exists()


def test_days_and_months_are_the_schools_own_even_after_it_moves(play, clock, school):
    clock.now = datetime(2031, 3, 31, 18, 20, tzinfo=UTC)
    play(clock.ask_model)
    roll_up()
    clock.wait(hours=7)
    assert (list(totals_over_time(school, Span.DAY)), tokens_this_month(school)) == (["2031-03-31"], 0)
    school.time_zone = "Asia/Kathmandu"
    school.save()
    roll_up()
    assert (list(totals_over_time(school, Span.DAY)), tokens_this_month(school)) == (["2031-04-01"], 110)


def test_rows_from_before_the_dashboards_are_counted_and_timed(play, clock, school):
    def waiting_for_the_model():
        clock.ask_model(18)

    play(partial(clock.use_tool, "write", 0.5, inside=waiting_for_the_model), subject="math")
    with every_school():
        Workflow.objects.update(subject="", model="")
        ToolCall.objects.update(inside=None)
        ModelCall.objects.update(inside=None)
    for _before_and_after in range(2):
        [totals] = totals_over_time(school, Span.DAY, part=Slice("trial", "math", "openai:big")).values()
        assert (totals.tools["write"].time.mean, totals.tools["write"].mean_in_models) == (0.5, 18)
        roll_up()
    with every_school():
        assert Workflow.objects.filter(subject="math", model="openai:big").exists()


def test_a_restored_school_has_the_totals_that_it_left_with(play, clock, school):
    play(clock.ask_model)
    roll_up()
    play(clock.ask_model)
    archive = io.BytesIO()
    export_school(school, archive)
    with every_school():
        School.objects.all().delete()
        User.objects.all().delete()
    restored = restore_school(archive.getvalue(), "hill.zip").school
    assert (calls_counted(restored), roll_up(), calls_counted(restored)) == (2, 1, 2)


def test_old_hours_are_dropped_and_their_days_kept(play, clock, school):
    for _each in range(2):
        play(clock.ask_model)
        roll_up()
        clock.wait(days=3)
    with every_school():
        spans = Rollup.objects.filter(**Slice()._asdict()).values_list("span", flat=True)
        assert sorted(spans) == ["day", "day", "ever", "hour", "month"]
