from contextlib import suppress
from typing import Any

from django.apps import AppConfig


class AgentsConfig(AppConfig):
    name = "agents"

    def ready(self) -> None:
        from exams.authoring.signals import questions_changed
        from exams.authoring.upgrades import upgrade_exams
        from schools.archive.layout import school_restored

        questions_changed.connect(_check_changed_questions)
        school_restored.connect(upgrade_exams)


def _check_changed_questions(exam: Any, versions: Any, by: Any, **signal: Any) -> None:
    from agents.generation.key_checks import check_versions  # not at start-up: most commands never need it
    from textio.errors import LimitReached

    with suppress(LimitReached):  # the edit stands, with the checks by code alone
        check_versions(exam, versions, by)
