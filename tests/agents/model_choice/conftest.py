import pytest

from tests.school_models import Capable, KeyedServer
from textio import addresses

NAMES = {"models.example": "93.184.216.34", "inner.example": "10.0.0.5", "127.0.0.1": "127.0.0.1"}


@pytest.fixture(autouse=True)
def _no_name_server(monkeypatch):
    def resolve(host, port):
        if host not in NAMES:
            raise OSError(host)
        return [NAMES[host]]

    monkeypatch.setattr(addresses, "resolve", resolve)


@pytest.fixture
def operators(scripted_model):
    """Its model has the same name as the school's."""
    return scripted_model(Capable(1000))


@pytest.fixture
def own(operators):
    with KeyedServer(Capable(), "hill-private-key") as server:
        yield server
