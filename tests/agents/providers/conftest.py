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
