"""Every address of the site refuses strangers and students, unless it is named here."""

import re
from uuid import UUID

import pytest
from django.urls import URLResolver, get_resolver, resolve
from django.utils.regex_helper import normalize

ID = str(UUID(int=1))
MADE_UP = {"digest": "0" * 64, "format": "csv", "app_label": "schools", "content_type_id": "1"}
OPEN_TO_ALL = r"/(health|language/|login/|logout/)"
OPEN_TO_STUDENTS = (
    rf"{OPEN_TO_ALL}|/|/account/|/school/|/exams/({ID}/start/)?|/attempts/.+"
    rf"|/api/v1/(attempts/.+|assignments/({ID}/attempts/)?)"
)


def addresses(patterns, prefix="/"):
    for pattern in patterns:
        template, names = normalize(pattern.pattern.regex.pattern)[0]
        address = prefix + template % {name: MADE_UP.get(name, ID) for name in names}
        if isinstance(pattern, URLResolver):
            yield from addresses(pattern.url_patterns, address)
        else:
            yield address


def refuses(response):
    """Not a 404 or a 405: with a real id and the right method, that page might have opened."""
    return response.status_code in (401, 403) or response.request["PATH_INFO"] == "/login/"


@pytest.mark.parametrize("who", ["stranger", "student"])
def test_every_other_address_refuses(who, client, client_of, api_of, student):
    browser, api, allowed = client, client, OPEN_TO_ALL
    if who == "student":
        browser, api, allowed = client_of(student), api_of(student), OPEN_TO_STUDENTS
    guarded = [one for one in addresses(get_resolver().url_patterns) if not re.fullmatch(allowed, one)]
    assert {"/api/v1/exams/", f"/admin/assignments/{ID}/gradebook/"} <= set(guarded)
    assert all(map(resolve, guarded))

    let_in = [
        (method, address)
        for address in guarded
        for method in ("get", "post")
        if not refuses(getattr(api if address.startswith("/api/") else browser, method)(address, follow=True))
    ]
    assert let_in == []
