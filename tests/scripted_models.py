"""Fixtures that start a scripted model on loopback and point every role at it."""

from contextlib import ExitStack

import pytest

from evals.scripted import ScriptedBedrock, ScriptedOpenAI


def _starter(kind, settings):
    # `settings` goes back to before its first change. One after a server's start would keep the server.
    settings.EXAMGEN_MODEL = settings.EXAMGEN_MODEL
    with ExitStack() as stack:

        def start(script, **options):
            server = stack.enter_context(kind(script, **options))
            return stack.enter_context(server.as_model())

        yield start


@pytest.fixture
def scripted_model(settings):
    """`scripted_model(script, delay=0, refuses=())` gives a running OpenAI-compatible server."""
    yield from _starter(ScriptedOpenAI, settings)


@pytest.fixture
def scripted_bedrock(settings):
    yield from _starter(ScriptedBedrock, settings)


@pytest.fixture(params=[ScriptedOpenAI, ScriptedBedrock], ids=["openai", "bedrock"])
def each_provider(request, settings):
    """Runs the test once over each wire protocol."""
    yield from _starter(request.param, settings)


@pytest.fixture(params=["hosted", "embedded"])
def hosted_or_embedded(request, scripted_model, settings, monkeypatch):
    def start(script):
        server = scripted_model(script)
        if request.param == "embedded":
            monkeypatch.setenv("EXAMGEN_LOCAL_URL", server.environment["OPENAI_BASE_URL"])
            settings.EXAMGEN_MODEL = settings.EXAMGEN_CHECK_MODEL = "local"
        return server

    return start
