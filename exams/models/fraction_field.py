from fractions import Fraction
from typing import Any

from django.db import models


class FractionField(models.Field):
    """An exact number, stored as text such as "1/7". Add these up in Python, not in SQL."""

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *args: Any) -> Fraction | None:
        return self.to_python(value)

    def to_python(self, value: Any) -> Fraction | None:
        return None if value is None else Fraction(value)

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else str(Fraction(value))
