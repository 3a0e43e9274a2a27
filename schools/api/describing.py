"""Describing an API view for the OpenAPI schema. Shapes are JSON Schema, as plain dicts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema

Shape = dict[str, Any]
Method = TypeVar("Method", bound=Callable[..., Any])

ANYTHING: Shape = {}
TEXT: Shape = {"type": "string"}
WHOLE: Shape = {"type": "integer"}
NUMBER: Shape = {"type": "number"}
FLAG: Shape = {"type": "boolean"}
ID: Shape = {"type": "string", "format": "uuid"}
TIME: Shape = {"type": "string", "format": "date-time"}
UPLOAD: Shape = {"type": "string", "format": "binary"}
FILE: Shape = {"description": "The bytes of a file, in its own media type."}

# The shapes given a name by `named`, which the schema lists once.
NAMED: dict[str, Shape] = {}

STATUS_MEANINGS = {
    200: "Done.",
    201: "Created.",
    202: "Queued.",
    204: "Done.",
    400: "The request can't be used; the reply names the cause.",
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


def record(required: Mapping[str, Shape] | None = None, /, **optional: Shape) -> Shape:
    """An object with the fields of `required`, and perhaps those given by keyword."""
    fields = {"type": "object", "properties": {**(required or {}), **optional}}
    return fields | {"required": list(required)} if required else fields


def list_of(item: Shape, **limits: int) -> Shape:
    return {"type": "array", "items": item, **limits}


def map_of(value: Shape) -> Shape:
    return {"type": "object", "additionalProperties": value}


def one_of(values: Iterable[object]) -> Shape:
    return {"type": "string", "enum": list(map(str, values))}


def either(*shapes: Shape) -> Shape:
    return {"anyOf": list(shapes)}


def or_null(shape: Shape) -> Shape:
    return either(shape, {"type": "null"})


def text(limit: int) -> Shape:
    return TEXT | {"maxLength": limit}


def noted(shape: Shape, description: str) -> Shape:
    return shape | {"description": description}


def named(name: str, shape: Shape) -> Shape:
    if NAMED.setdefault(name, shape) != shape:
        raise ValueError(f"Two shapes are named {name}.")
    return {"$ref": f"#/components/schemas/{name}"}


def page_of(item: Shape) -> Shape:
    """A list's reply. The view also takes `query=PAGING`."""
    return record({"results": list_of(item), "next": or_null(TEXT)}, previous=or_null(TEXT))


PAGING = {"cursor": noted(TEXT, "Follow `next` rather than making one.")}
ERROR = named("Error", record({"detail": TEXT}, code=TEXT))
FIELD_ERRORS = named("FieldErrors", noted(map_of(ANYTHING), "The messages about each field, by its name."))


def describe(
    summary: str,
    replies: Mapping[int, Any],
    *,
    body: Any = None,
    query: Mapping[str, Shape] | None = None,
    refusals: Sequence[int] = (),
    error: Shape | None = None,
    details: str = "",
    body_type: str = "application/json",
) -> Callable[[Method], Method]:
    """For each handler of an API view. `body` and a reply are a shape or a serializer; a reply may be None.

    Every route gets 400, 401, 403 and 404, and one with a body 413 and 415; `refusals` names any others.
    """
    statuses = {400, 401, 403, 404, *refusals, *((413, 415) if body is not None else ())}
    errors = {
        status: error or (either(ERROR, FIELD_ERRORS) if status == 400 else ERROR) for status in statuses
    }
    return extend_schema(
        summary=summary,
        description=details,
        request=None if body is None else {body_type: body},
        parameters=[OpenApiParameter(name, shape) for name, shape in (query or {}).items()],
        responses={
            (status, "*/*" if shape == FILE else "application/json"): OpenApiResponse(
                shape, STATUS_MEANINGS[status]
            )
            for status, shape in sorted((errors | dict(replies)).items())
        },
    )
