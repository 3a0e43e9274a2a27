"""The registry of question types. All that a type is lies in its folder, and nothing else tests its name.

A folder's `__init__` holds the type itself. Its other modules are its parts, which the package that needs one
finds by name with `part_of`: the editor's form, its share of each file format, and so on.
"""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from django.utils.translation import gettext as _

from exams.marking import Mark, MarkingRule
from exams.question_types.protocol import AS_WRITTEN, MarkScheme, QuestionType, Response, Served, Variant
from exams.questions import Question
from exams.variables import filled

__all__ = [
    "AS_WRITTEN", "MarkScheme", "QuestionType", "Response", "Served", "Variant", "all_types", "mark_answer",
    "mark_scheme", "part_of", "parts", "points_fault", "type_choices", "type_of",
]  # fmt: skip

FOLDERS = (
    "choice",
    "blank",
    "ordering",
    "matching",
    "written",
)


@cache
def all_types() -> dict[str, QuestionType]:
    return {each.name: each for folder in FOLDERS for each in import_module(f"{__name__}.{folder}").TYPES}


def type_of(question: Question | str) -> QuestionType:
    """Of a question, or by name. An unknown one raises KeyError."""
    return all_types()[question.type if isinstance(question, Question) else question]


def mark_answer(
    question: Question,
    response: Sequence[str],
    rule: str = MarkingRule.ALL_OR_NOTHING,
    variant: Variant = AS_WRITTEN,
) -> Mark:
    return type_of(question).mark(filled(question, variant.picks), variant, tuple(response), rule)


def mark_scheme(question: Question) -> MarkScheme | None:
    """None unless only a teacher can mark it."""
    return type_of(question).mark_scheme(question.body)


def points_fault(question: Question) -> str:
    """Why it can't be worth its points, if it can't."""
    fixed = type_of(question).fixed_points(question.body)
    if fixed is None or fixed == question.points:
        return ""
    return _("The rubric adds up to {sum} points, but the question is worth {points}.").format(
        sum=f"{fixed.normalize():f}", points=f"{Decimal(question.points).normalize():f}"
    )


def type_choices() -> list[tuple[str, Any]]:
    return [(name, each.label) for name, each in all_types().items()]


def part_of(question: Question | str, part: str, package: str = __name__) -> Any:
    """The module of this name in the type's folder, or None. `agents` has folders of the same names."""
    return _module(f"{package}.{type_of(question).folder}.{part}")


def parts(part: str, package: str = __name__) -> list[Any]:
    """That module of every folder which has one."""
    return [module for folder in FOLDERS if (module := _module(f"{package}.{folder}.{part}"))]


@cache
def _module(name: str) -> ModuleType | None:
    return import_module(name) if find_spec(name.rpartition(".")[0]) and find_spec(name) else None
