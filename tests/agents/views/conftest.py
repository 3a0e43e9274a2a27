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
    """Writes single choices, one for each permit. With no facts left it sends garbage.

    A call that is made again gets the same fact, so that a retry doesn't leave another question without one.
    """

    def __init__(self):
        self.facts = list(FACTS)
        self.permits = threading.Semaphore(1000)
        self._given, self._lock = {}, threading.Lock()
        self.is_right = {key for _stem, key, *_others in FACTS}.__contains__

    def __call__(self, request):
        if request.schema_name == "Blueprint":
            return {"questions": [{"number": n, "objective": f"Recall fact {n}"} for n in range(1, 7)]}
        if request.schema_name == "QuestionReview":
            return {"score": 9, "decision": "approve", "feedback": ["Clear and fair."]}
        if request.schema_name != "ChoiceQuestion":
            return solve_check(request, self.is_right)
        if not (fact := self._given.get(request.user) or self._next_fact(request.user)):
            return Reply(fault=Fault.GARBAGE)
        stem, *options = fact
        return {"stem": stem, "options": options, "key": ["A"], "explanation": f"The answer is {options[0]}."}

    def _next_fact(self, prompt):
        if self.permits.acquire(timeout=60):
            with self._lock:
                if self.facts:
                    self._given[prompt] = self.facts.pop(0)
        return self._given.get(prompt)


@pytest.fixture
def writer(scripted_model):
    script = Writer()
    script.server = scripted_model(script)
    yield script
    script.permits.release(1000)
