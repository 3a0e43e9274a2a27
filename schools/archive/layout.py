"""What an archive holds: `school.json`, `tables/APP.MODEL/N.json` with rows by field name, and `files/`.

Every school-owned table is taken, so a new one needs no change here. A field that an older archive lacks gets
its default. A model lists its renamed and removed fields in `FORMER_FIELDS`, as (old name, new name or None).
Any other change of a table needs a step that upgrades the older rows, on `school_restored`.
"""

from typing import Any

from django.apps import apps
from django.db import models
from django.dispatch import Signal

from schools.models import ApiToken
from schools.tenancy import SchoolOwned

FORMAT = "examgen-school/1"
HEADING = "school.json"
# Sent in the restoring transaction and the school's scope, once all rows are in, to upgrade older ones.
# `removed` has the values of fields that are gone, as {"app.model.field": {row id: value}}.
school_restored = Signal()


def archived_models() -> dict[str, type[SchoolOwned]]:
    """API tokens stay behind: they are keys to the old installation."""
    owned = (model for model in apps.get_models() if issubclass(model, SchoolOwned))
    return {model._meta.label_lower: model for model in owned if model is not ApiToken}


def row_to_json(row: models.Model) -> dict[str, Any]:
    def plain(field: models.Field) -> Any:
        value = field.value_from_object(row)
        is_json = isinstance(field, models.JSONField) or value is None or isinstance(value, bool | int | str)
        return value if is_json else field.value_to_string(row)

    links = {
        field.name: [str(one.pk) for one in getattr(row, field.name).all()]
        for field in row._meta.many_to_many
    }
    return {field.name: plain(field) for field in row._meta.concrete_fields if field.name != "school"} | links


def files_of(row: models.Model) -> list[str]:
    stored = (
        getattr(row, field.name) for field in row._meta.concrete_fields if isinstance(field, models.FileField)
    )
    return [file.name for file in stored if file]
