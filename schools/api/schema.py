"""How drf-spectacular reads our views."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers

from schools.models import Role

FILE = {"description": "The bytes of a file, in its own media type."}
_NEEDS_BODY = "x-needs-body"  # from `describe` to `Operation`, which removes it
STATUS_MEANINGS = {
    200: "Done.",
    201: "Created.",
    202: "Queued.",
    204: "Done.",
    400: "The request can't be used. The reply names the cause, or lists messages by field.",
    401: "The token is missing, unknown or revoked.",
    403: "The token's role may not do this.",
    404: "There is no such object, or it isn't the caller's.",
    409: "It conflicts with what is stored.",
    413: "The request is too large.",
    415: "The body's media type isn't supported.",
    429: "A limit has been reached; the reply names it.",
    502: "The model failed; the reply names the cause.",
    503: "A service that this needs is unavailable. Try again later.",
    504: "The work didn't end in time, and goes on in the background.",
}


class ErrorSerializer(serializers.Serializer):
    detail = serializers.CharField()
    code = serializers.CharField(required=False)


class AcceptedSerializer(serializers.Serializer):
    """Work that goes on in the background."""

    id = serializers.UUIDField()
    workflow_id = serializers.UUIDField()


def describe(
    summary: str,
    replies: Mapping[int, Any],
    *,
    body: Any = None,
    query: Mapping[str, str] | None = None,
    refusals: Sequence[int] = (),
    error: Any = None,
    details: str = "",
    body_type: str = "application/json",
    needs_body: bool = True,
) -> Callable[[Any], Any]:
    """For each handler. `body` and a reply are serializers; a reply may be FILE, or None. A list is paged.

    Every route gets 400, 401, 403 and 404, and one with a body 413 and 415; `refusals` names any others.
    """
    statuses = {400, 401, 403, 404, *refusals, *((413, 415) if body is not None else ())}
    errors = {status: error or (dict if status == 400 else ErrorSerializer) for status in statuses}
    return extend_schema(
        summary=summary,
        description=details,
        request=None if body is None else {body_type: body},
        extensions={_NEEDS_BODY: needs_body},
        parameters=[OpenApiParameter(name, description=text) for name, text in (query or {}).items()],
        responses={
            (status, "*/*") if reply is FILE else status: reply
            for status, reply in sorted((errors | dict(replies)).items())
        },
    )


class Operation(AutoSchema):
    def get_operation_id(self) -> str:
        words = [word.strip("{}") for word in self.path.removeprefix("/api/v1").split("/") if word]
        return "_".join([self.method.lower(), *words])

    def get_description(self) -> str:
        """A view's docstring is for developers."""
        return ""

    def get_tags(self) -> list[str]:
        return super().get_tags() if self.path.startswith("/api/") else ["demo"]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        needs_body = operation.pop(_NEEDS_BODY, True)
        if "requestBody" in operation:
            operation["requestBody"]["required"] = needs_body
            for body in operation["requestBody"]["content"].values():
                for example in body.pop("examples", {}).values():  # the page's menu of them has no label
                    body["example"] = example["value"]
        for status, reply in operation["responses"].items():
            reply["description"] = STATUS_MEANINGS[int(status)]
        rules = [getattr(rule, "roles", Role) for rule in self.view.get_permissions()]
        roles = [role.value for role in Role if all(role in allowed for allowed in rules)]
        description = f"{operation.get('description', '')}\n\nRoles: {', '.join(roles)}.".strip()
        return operation | {"description": description, "x-roles": roles}
