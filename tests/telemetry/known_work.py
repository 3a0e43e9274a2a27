"""Real workflows whose faults and delays are known, on a clock that moves only when told to."""

from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone
from lxml import html

from schools.models import User
from schools.tenancy import school_scope
from telemetry.calls import begin_model_call, begin_tool_call
from telemetry.workflows import run_workflow, start_workflow


class Clock:
    def __init__(self):
        self.now = datetime(2031, 3, 20, 12, 30, tzinfo=UTC)

    def wait(self, seconds=0, **more):
        self.now += timedelta(seconds=seconds, **more)

    def ask_model(self, seconds=1, *, fails="", model="openai:big", tokens=(100, 10), **options):
        call = begin_model_call(model=model, prompt_name="write", request="the prompt", **options)
        self.wait(seconds)
        if fails:
            call.fail(f"It was {fails}.", cause=fails)
        else:
            call.succeed("the reply", input_tokens=tokens[0], output_tokens=tokens[1])

    def use_tool(self, name="search", seconds=0, *, fails="", inside=lambda: None):
        call = begin_tool_call(name, "the arguments")
        self.wait(seconds)
        inside()
        call.fail("No luck.", cause=fails) if fails else call.succeed("the result")


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()

    class Stopped(datetime):
        @classmethod
        def now(cls, tz=None):
            return clock.now.astimezone(tz)

    monkeypatch.setattr(timezone, "datetime", Stopped)
    return clock


@pytest.fixture
def play(transactional_db, school, teacher, clock):
    """play(step, step, ...) runs a workflow of those steps, after it has been `queued` for some seconds."""

    def run(*steps, kind="trial", by=teacher, queued=0, **about):
        with school_scope(by.school):
            workflow = start_workflow(by.school, kind, "none", started_by=by, input=about, enqueue=False)
            type(workflow).objects.filter(pk=workflow.pk).update(queued_at=clock.now)
        clock.wait(queued)

        def work(run):
            for number, step in enumerate(steps, 1):
                run.step(f"step {number}", step)

        run_workflow(workflow.pk, work)
        return workflow

    return run


@pytest.fixture
def operator(db):
    """The browser of a superuser who belongs to no school."""
    client = Client()
    client.force_login(User.objects.create_superuser("operator"), "schools.sign_in.TypedUsernameBackend")
    return client


class Page:
    """page["cost"] is the text of the element with that id."""

    def __init__(self, client, url, **query):
        response = client.get(url if url.startswith("/") else f"/admin/dashboards/{url}", query or None)
        assert response.status_code == 200, response.status_code
        self.source, self.tree = response.text, html.fromstring(response.text)
        self.text = words(self.tree)

    def __getitem__(self, name):
        return words(self.tree.get_element_by_id(name))

    def table(self, name):
        return [list(map(words, row)) for row in self.tree.get_element_by_id(name).xpath("tbody/tr")]

    def link(self, text):
        return next(link.get("href") for link in self.tree.iter("a") if words(link).startswith(text))


def words(element):
    return " ".join(element.text_content().split())
