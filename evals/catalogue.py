"""The suites that a school can run: those that ship, and its own. Call these inside the school's scope."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from evals.cases import Suite
from evals.models import UploadedSuite
from evals.suite_files import read_suite, suite_from
from textio.errors import BadInput

MAX_UPLOADED = 50
SHIPPED = {path.stem: path for path in sorted(Path(__file__).with_name("suites").glob("*.*"))}
# Here rather than in the files, so that they are translated.
_DESCRIPTIONS = {
    "simple_qa": gettext_lazy("General knowledge, answered in the teacher's language."),
    "rag_retrieval": gettext_lazy("Answers from a library, with nothing made up."),
    "tool_calling": gettext_lazy("The right tool with the right arguments, and no other change."),
    "multi_step": gettext_lazy("Several tools for one message, and messages that build on each other."),
    "edge_cases": gettext_lazy("Odd input, requests to refuse, and orders hidden in a source."),
    "key_checking": gettext_lazy("True keys confirmed, and planted wrong keys stopped."),
    "generation": gettext_lazy("Whole exams: yield, verdicts, duplicates, keys, language and difficulty."),
    "marking": gettext_lazy("Suggested marks for written answers, some with orders to the marker."),
    "tutor": gettext_lazy("The conversation tutor: level, stages, Chinese, corrections, safety and privacy."),
}


@cache
def _shipped(name: str) -> Suite:
    return read_suite(SHIPPED[name].read_bytes(), SHIPPED[name].name)


def all_suites() -> list[Suite]:
    own = (suite_from(each.content, each.name) for each in UploadedSuite.objects.exclude(name__in=SHIPPED))
    return [*sorted(map(_shipped, SHIPPED), key=lambda suite: suite.kind), *own]


def suite_named(name: str) -> Suite:
    if name in SHIPPED:
        return _shipped(name)
    names = list(UploadedSuite.objects.values_list("name", flat=True))
    if name in names:
        return suite_from(UploadedSuite.objects.get(name=name).content, name)
    message = _("There is no suite “{name}”. The suites are: {suites}.")
    raise BadInput(message.format(name=name[:200], suites=", ".join([*SHIPPED, *names])))


def add_suite(data: bytes, file_name: str, warn: Callable[[str], object]) -> Suite:
    """It replaces the school's suite of the same name. Earlier runs keep the cases that they played."""
    suite = read_suite(data, file_name, warn)
    if suite.name in SHIPPED:
        message = _("“{name}” is the name of a built-in suite. Change the suite's name, or else the file's.")
        raise BadInput(message.format(name=suite.name))
    with transaction.atomic():
        if UploadedSuite.objects.exclude(name=suite.name).count() >= MAX_UPLOADED:
            message = _("A school keeps at most {limit} suites of its own. Delete one first.")
            raise BadInput(message.format(limit=MAX_UPLOADED))
        content = suite.model_dump(mode="json", exclude_defaults=True)
        UploadedSuite.objects.update_or_create(name=suite.name, defaults={"content": content})
    return suite


def suite_file(name: str) -> tuple[str, bytes]:
    """A file name and its content, to change and upload again."""
    if name in SHIPPED:
        return SHIPPED[name].name, SHIPPED[name].read_bytes()
    content = suite_named(name).model_dump(mode="json", exclude_defaults=True)
    return f"{name}.json", json.dumps(content, ensure_ascii=False, indent=2).encode()


def delete_suite(name: str) -> bool:
    """Whether the school had one of this name. Its runs stay."""
    return "\x00" not in name and bool(UploadedSuite.objects.filter(name=name).delete()[0])


def description_of(suite: Suite) -> str:
    return str(_DESCRIPTIONS.get(suite.name, suite.description))
