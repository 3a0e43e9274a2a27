import pytest

from agents.local import hub, stop_models
from tests.agents.local.loopback_hub import LoopbackHub
from tests.agents.local.tiny_model import write_tiny_model


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("EXAMGEN_MODEL_DIR", str(tmp_path / "models"))
    monkeypatch.setenv("EXAMGEN_LOCAL_THREADS", "1")
    monkeypatch.setenv("EXAMGEN_LOCAL_CONTEXT", "1024")
    monkeypatch.delenv("EXAMGEN_LOCAL_URL", raising=False)
    yield
    stop_models()


@pytest.fixture
def loopback_hub(tmp_path, monkeypatch):
    with LoopbackHub() as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("HF_TOKEN", "dummy")
        monkeypatch.setattr(hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub-cache"))
        monkeypatch.setattr(hub, "PAUSE_SECONDS", 0)
        yield server


@pytest.fixture
def tiny_model(tmp_path):
    write_tiny_model(tmp_path / "tiny")
    return tmp_path / "tiny"
