"""Serializer fields that the API and the commands share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.drainage import set_override
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from textio.errors import BadInput

TimeField = partial(serializers.DateTimeField, format=None)  # in the zone that it has, not the school's


class TextsField(serializers.ListField):
    child = serializers.CharField()


class NumberField(serializers.FloatField):
    """A whole number has no “.0”."""

    def to_representation(self, value: Any) -> int | float:
        return int(value) if value == int(value) else float(value)


@extend_schema_field(float | None)
class ScoreField(NumberField):
    """May be null. With `required=False` a missing one is left out, where `allow_null` would give null."""


class ComputedField(serializers.ReadOnlyField):
    """A function of the whole object. `shape` is its type or its serializer, for the schema."""

    def __init__(self, shape: Any, compute: Callable[[Any], Any], help_text: str | None = None) -> None:
        super().__init__(help_text=help_text)
        self.get_attribute = compute
        if isinstance(shape, serializers.Field):
            self.to_representation = shape.to_representation
        set_override(self, "field", shape)


class SparseSerializer(serializers.Serializer):
    omit_if_empty: tuple[str, ...] = ()

    def to_representation(self, instance: Any) -> dict[str, Any]:
        data = super().to_representation(instance)
        return {name: value for name, value in data.items() if value or name not in self.omit_if_empty}


class PlainRequestSerializer(serializers.Serializer):
    """For a request that a rule of ours judges, which raises BadInput. The fields say what is passed on."""

    def run_validation(self, data: Any) -> Any:
        if not isinstance(data, Mapping):
            raise BadInput(_("The body must be a JSON object."))
        return {name: data[name] for name in self.fields if data.get(name) is not None}
