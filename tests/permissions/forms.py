"""Finds the forms of every page, and fills them in as a person might."""

import copy
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from urllib.parse import urljoin, urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.urls import resolve
from lxml import html

from schools.archive.layout import archived_models
from schools.models import ApiToken, School, User
from schools.tenancy import every_school
from tests.permissions.test_routes import API, address_of, stated_rules

TYPED = {"number": "2", "datetime-local": "2099-01-01T09:00", "date": "2099-01-01", "password": "", "url": ""}
FILE = b"1. What is 2 + 2?\nA. 4\nB. 5\nAnswer: A\n"


@dataclass
class Form:
    address: str
    fields: list[tuple[str, str]]
    files: list[str]

    @property
    def name(self):
        return resolve(urlsplit(self.address).path).view_name

    def send(self, client):
        data = {name: SimpleUploadedFile("quiz.txt", FILE) for name in self.files}
        for name, value in self.fields:
            data.setdefault(name, []).append(value)
        return client.post(self.address, data)


def forms_of_every_page(client, world):
    """One for each button of each form that posts."""
    found = {}
    for route in stated_rules():
        if route.startswith(API):
            continue
        address = address_of(route, world)
        with undone(client):
            page = client.get(address)
        if page.status_code == 200 and page["Content-Type"].startswith("text/html") and page.content.strip():
            for button, form in forms_in(page.text, address):
                found.setdefault((form.address, button), form)
    return list(found.values())


def forms_in(text, address):
    page = html.fromstring(text)
    for form in page.xpath("//form[@method='post']"):
        controls = form.xpath(".//*[@name or self::button][not(@form)]")
        controls += page.xpath("//*[@form=$id]", id=form.get("id", ""))
        controls = [control for control in controls if control.get("disabled") is None]
        fields = [pair for control in controls for pair in _filled_in(control, controls)]
        files = [control.name for control in controls if control.get("type") == "file"]
        for button in controls:
            if button.get("type", "submit" if button.tag == "button" else "") == "submit":
                pressed = [(button.get("name"), button.get("value", ""))] if button.get("name") else []
                action = urljoin(address, button.get("formaction") or form.get("action") or "")
                yield tuple(pressed), Form(action, fields + pressed, files)


def _filled_in(control, controls):
    kind, name = control.get("type", "text"), control.get("name")
    if control.tag == "select":
        values = [value for value in control.value_options if value]
        chosen = [*control.value] if control.multiple else [control.value] if control.value else values[:1]
        return [(name, value) for value in chosen]
    if control.tag not in ("input", "textarea") or kind in ("submit", "file"):
        return []
    if kind in ("checkbox", "radio"):
        group = [other for other in controls if other.get("name") == name and other.get("type") == kind]
        first = control is group[0] and control.get("value") and not any(other.checked for other in group)
        return [(name, control.get("value", "on"))] if control.checked or first else []
    value = (control.value or "").removeprefix("\n")
    if kind == "hidden":
        return [(name, value)]
    if kind == "text" and name in ("name", "title"):
        return [(name, f"{value}Zed")]
    return [(name, value or (TYPED.get(kind, "Zed") if control.get("required") is not None else ""))]


@contextmanager
def undone(client):
    cookies = copy.deepcopy(client.cookies)
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    client.cookies = cookies


def rows_of(school):
    """All that the school has stored, with its people's logins."""
    with connection.cursor() as cursor:
        return {name: cursor.execute(*sql).fetchall() for name, sql in _queries(school).items()}


@cache
def _queries(school):
    with every_school():
        models = [*archived_models().values(), ApiToken]
        tables = [model.objects.filter(school=school) for model in models]
        for field in (field for model in models for field in model._meta.many_to_many):
            owner = {f"{field.m2m_field_name()}__school": school}
            tables.append(field.remote_field.through.objects.filter(**owner))
        tables += [School.objects.filter(pk=school.pk), User.objects.filter(memberships__school=school)]
        return {rows.model._meta.label: rows.order_by("pk").query.sql_with_params() for rows in tables}


def changed(before, after):
    return [table for table in before if before[table] != after[table]]
