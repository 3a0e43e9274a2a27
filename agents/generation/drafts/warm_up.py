"""Loads what checking a draft needs while the planner's reply is awaited.

Otherwise each of a new process's first questions compiles the same several hundred patterns, all at once.
"""

import gc
import threading
from functools import cache

from agents.generation.brief import Brief
from agents.generation.drafts.inspection import inspect
from agents.generation.duplicates import Gist
from agents.generation.request import ExamRequest
from agents.generation.type_writers import PACKAGE, type_writers
from agents.generation.words import terms
from exams.checks import findings
from exams.question_types import part_of

HEAD_START = 0.25  # seconds, in which the planner's request has the interpreter to itself


def warm_up(request: ExamRequest) -> None:
    timer = threading.Timer(HEAD_START, _load, [request])
    timer.daemon = True
    timer.start()


@cache
def freeze_libraries() -> None:
    """A full garbage collection would stop every question to look through what is loaded by now."""
    gc.freeze()


def _load(request: ExamRequest) -> None:
    terms(request.subject_name)  # the language's dictionary
    for kind in request.types:
        example = type_writers()[kind].example
        findings(example, request.grade or None)
        inspect(example, Brief(request, kind, "", request.difficulty))
        Gist.of(example)
        part_of(kind, "solver", PACKAGE)
