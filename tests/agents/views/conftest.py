import threading

import pytest

from evals.scripted import Fault, Reply
from evals.scripted.solver import solve_check

FACTS = [
    ("Which planet is closest to the Sun?", "Mercury", "Jupiter", "Neptune", "Saturn"),
    (
        "What do green leaves take in from the air to make food?",
        "Carbon dioxide",
        "Pure hydrogen",
        "Neon gas",
        "Soot",
    ),
    ("Which organ pumps blood around the body?", "Heart", "Liver", "Stomach", "Brain"),
    ("What force pulls a dropped ball to the ground?", "Gravity", "Friction", "Magnetism", "Upthrust"),
    ("Which of these animals lays eggs?", "Duck", "Horse", "Rabbit", "Whale"),
    ("What is frozen water called?", "Ice", "Steam", "Dew", "Fog"),
]


class Writer:
    """Writes single choices, one for each permit. With no facts left it sends garbage."""

    def __init__(self):
        self.facts = list(FACTS)
        self.permits = threading.Semaphore(1000)
        self.is_right = {key for _stem, key, *_others in FACTS}.__contains__

    def __call__(self, request):
        if request.schema_name == "Blueprint":
            return {"questions": [{"number": n, "objective": f"Recall fact {n}"} for n in range(1, 7)]}
        if request.schema_name == "QuestionReview":
            return {"score": 9, "decision": "approve", "feedback": ["Clear and fair."]}
        if request.schema_name != "ChoiceQuestion":
            return solve_check(request, self.is_right)
        if not self.permits.acquire(timeout=60) or not self.facts:
            return Reply(fault=Fault.GARBAGE)
        stem, *options = self.facts.pop(0)
        return {"stem": stem, "options": options, "key": ["A"], "explanation": f"The answer is {options[0]}."}


@pytest.fixture
def writer(scripted_model):
    script = Writer()
    script.server = scripted_model(script)
    yield script
    script.permits.release(1000)
