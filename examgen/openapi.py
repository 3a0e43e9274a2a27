"""The API's OpenAPI schema, and a page that shows it without the internet. Neither holds a school's data."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import translation
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer


@cache
def schema_json() -> bytes:
    with translation.override("en"):
        return OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True), renderer_context={})


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(schema_json(), "application/json")


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "openapi/docs.html")


urlpatterns = [path("api/schema/", schema, name="api_schema"), path("api/docs/", docs, name="api_docs")]
