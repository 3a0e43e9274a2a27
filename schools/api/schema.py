"""How drf-spectacular reads our views."""

from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema

from schools.api.describing import NAMED
from schools.models import Role


class Operation(AutoSchema):
    """Shapes are stated with `describe`, so nothing is guessed from a view's queryset or its name."""

    def _is_list_view(self, serializer: Any = None) -> bool:
        return False

    def get_operation_id(self) -> str:
        words = [word.strip("{}") for word in self.path.removeprefix("/api/v1").split("/") if word]
        return "_".join([self.method.lower(), *words])

    def get_tags(self) -> list[str]:
        return super().get_tags() if self.path.startswith("/api/") else ["demo"]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        if "requestBody" in operation:
            operation["requestBody"]["required"] = True
        rules = [getattr(rule, "roles", Role) for rule in self.view.get_permissions()]
        roles = [role.value for role in Role if all(role in allowed for allowed in rules)]
        description = f"{operation.get('description', '')}\n\nRoles: {', '.join(roles)}.".strip()
        return operation | {"description": description, "x-roles": roles}


class Generator(SchemaGenerator):
    def get_schema(self, request: Any = None, public: bool = False) -> dict[str, Any]:
        schema = super().get_schema(request, public)
        schema["components"]["schemas"] = schema["components"].get("schemas", {}) | NAMED
        return schema
