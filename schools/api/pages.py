from typing import Any

from django.core.exceptions import ValidationError
from django.db import DataError
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination


class NewestFirst(CursorPagination):
    ordering = "-created_at"
    page_size = 50

    def paginate_queryset(self, *args: Any, **kwargs: Any) -> list[Any] | None:
        try:
            return super().paginate_queryset(*args, **kwargs)
        except (ValidationError, OverflowError, DataError):  # the cursor holds no time, or an impossible one
            raise NotFound(self.invalid_cursor_message) from None

    def get_paginated_response_schema(self, schema: Any) -> dict[str, Any]:
        """DRF's own says “nullable”, which OpenAPI 3.1 doesn't have."""
        links = {name: {"type": ["string", "null"]} for name in ("next", "previous")}
        return {"type": "object", "required": ["results", "next"], "properties": {"results": schema, **links}}
