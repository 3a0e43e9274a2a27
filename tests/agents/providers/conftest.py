from contextlib import ExitStack

import pytest

from agents.providers import forget_models


@pytest.fixture
def as_embedded(scripted_model, settings, monkeypatch):
    """A scripted server in the embedded model's place."""

    def start(script, **options):
        server = scripted_model(script, **options)
        monkeypatch.setenv("EXAMGEN_LOCAL_URL", server.url)
        settings.EXAMGEN_MODEL = "local"
        forget_models()
        return server

    return start


@pytest.fixture
def serve(settings):
    """`serve(kind, script)` starts a server of that kind, as the operator's model."""
    settings.EXAMGEN_MODEL = settings.EXAMGEN_MODEL
    with ExitStack() as stack:
        yield lambda kind, script: stack.enter_context(stack.enter_context(kind(script)).as_model())
