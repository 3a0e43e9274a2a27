"""The baseline: views that check the same login as a real save, and do one UPDATE in plain SQL.

They check nothing else, and so have no place among the product's addresses.
"""

from uuid import UUID

from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt

from schools.tokens import token_holder


def by_session(request: HttpRequest, answer_id: UUID) -> HttpResponse:
    return _update(answer_id) if request.user.is_authenticated else HttpResponse(status=401)


@csrf_exempt
def by_token(request: HttpRequest, answer_id: UUID) -> HttpResponse:
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    return _update(answer_id) if token_holder(token) else HttpResponse(status=401)


def _update(answer_id: UUID) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE exams_answer SET flag_revision = flag_revision + 1 WHERE id = %s", [answer_id.hex]
        )
        return JsonResponse({}, status=200 if cursor.rowcount else 404)


urlpatterns = [
    path("bare/pages/<uuid:answer_id>/", by_session),
    path("bare/api/<uuid:answer_id>/", by_token),
    path("", include("examgen.urls")),
]
