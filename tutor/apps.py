from typing import Any

from django.apps import AppConfig


class TutorConfig(AppConfig):
    name = "tutor"

    def ready(self) -> None:
        from agents.suggestions.names import name_filter_wanted

        name_filter_wanted.connect(_name_filter)


def _name_filter(student: Any, keep: str, **signal: Any) -> Any:
    from tutor.safety.redaction import name_filter  # not at start-up: most commands never need it

    return name_filter(student, keep)
