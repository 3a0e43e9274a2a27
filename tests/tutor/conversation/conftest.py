import threading

import pytest
from django.core.cache import cache

from agents.providers import forget_models
from evals.scripted.tutor import tutor
from tutor.conversation.lifecycle import start_conversation


@pytest.fixture(autouse=True)
def _fresh_cache():
    cache.clear()


@pytest.fixture
def model(scripted_model):
    """A hosted model that always suggests moving on. Set `model.script` for another."""
    return scripted_model(tutor)


@pytest.fixture
def embedded(transactional_db, model, settings, monkeypatch):
    monkeypatch.setenv("EXAMGEN_LOCAL_URL", model.url)
    settings.EXAMGEN_MODEL = "local"
    forget_models()
    yield model
    for thread in threading.enumerate():
        if thread.name == "tutor":
            thread.join()


@pytest.fixture
def hotel(in_school, student, model):
    return start_conversation(student, "hotel_checkin")


@pytest.fixture
def shop():
    """A teacher's scenario, with only the required fields, and conditions in plain sentences."""
    return {
        "id": "shop",
        "title": "Buying a jacket",
        "level": "B1",
        "goals": ["Buy a jacket"],
        "vocabulary": ["jacket", "size"],
        "common_mistake_foci": ["past tense"],
        "stages": [
            {
                "id": "ask",
                "flow": "Find out what they want.",
                "entry_condition": "At the start",
                "exit_condition": "The student names an item",
            },
            {
                "id": "pay",
                "flow": ["Name the price.", "Take the money."],
                "entry_condition": "An item is chosen",
                "exit_condition": "The student pays",
            },
        ],
    }
