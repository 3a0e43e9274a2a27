from dataclasses import asdict
from typing import Any

from django.db import models

from exams.question_types import Variant


def read_variant(stored: list[str] | dict[str, list[str]]) -> Variant:
    fields = stored if isinstance(stored, dict) else {"order": stored}
    return Variant(**{name: tuple(each) for name, each in fields.items()})


def stored_variant(variant: Variant) -> Any:
    return list(variant.order) if variant == Variant(variant.order) else asdict(variant)


class VariantField(models.JSONField):
    """A variant that is only an order is stored as that list, and any other as an object of its fields."""

    def from_db_value(self, *args: Any) -> Variant | None:
        return self.to_python(super().from_db_value(*args))

    def to_python(self, value: Any) -> Variant | None:
        return value if value is None or isinstance(value, Variant) else read_variant(value)

    def get_prep_value(self, value: Any) -> Any:
        return stored_variant(value) if isinstance(value, Variant) else value

    def value_from_object(self, obj: models.Model) -> Any:
        return self.get_prep_value(super().value_from_object(obj))
