"""A form acts once. Sent again with the same values, by a double click or a reload, it gets its first reply.

Every page holds a random token. A reply may show passwords, so it is stored encrypted with a key made from
that token, which the server doesn't keep.
"""

import base64
import hashlib
import json
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, cast

from cryptography.fernet import Fernet
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac

from schools.access import View
from schools.models import SentForm, User

TOKEN_FIELD, TOKEN_HEADER = "form_token", "X-Form-Token"
WAIT_SECONDS = 120  # how long a repeat waits for the first to finish
REPLY_KEPT = timedelta(days=1)
_FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")
_BATCH = 500


def repeatable(view: View) -> View:
    """For a busy view that does the same however often it is sent, so that nothing needs recording."""
    view.is_repeatable = True  # type: ignore[attr-defined]
    return view


@dataclass(frozen=True)
class Submission:
    user: User
    form: str  # stands for the person, the page's token and the address
    values: str
    cipher: Fernet

    @classmethod
    def of(cls, request: HttpRequest, token: str) -> "Submission":
        secret = json.dumps([str(request.user.pk), token, request.get_full_path()])
        form, values, key = (
            salted_hmac(purpose, secret + more, algorithm="sha256").digest()
            for purpose, more in (("form", ""), ("values", _values(request)), ("reply", ""))
        )
        cipher = Fernet(base64.urlsafe_b64encode(key))
        return cls(cast(User, request.user), form[:16].hex(), values[:16].hex(), cipher)

    @property
    def stored(self) -> Any:
        return SentForm.objects.filter(pk=self.form + self.values)

    def claim(self) -> bool:
        """Whether this is the first. Only a form's latest values are remembered: 3, 2, 3 is three changes."""
        try:
            with transaction.atomic():
                first = SentForm.objects.create(pk=self.form + self.values, user=self.user)
                earlier = SentForm.objects.filter(pk__range=(self.form + "0" * 32, self.form + "f" * 32))
                earlier.exclude(pk=first.pk).delete()
        except IntegrityError:
            return False
        return True

    def finish(self, reply: HttpResponseBase) -> None:
        """A refusal, a failure or a download is forgotten, so that it can be asked for again."""
        if reply.status_code >= 400 or not isinstance(reply, HttpResponse) or "Content-Disposition" in reply:
            self.stored.delete()
            return
        head = [reply.status_code, dict(reply.headers), reply.cookies.output(header="", sep=";")]
        packed = zlib.compress(json.dumps(head).encode() + b"\n" + reply.content)
        self.stored.update(reply=self.cipher.encrypt(packed))

    def unpack(self, stored: bytes) -> HttpResponse:
        head, _newline, content = zlib.decompress(self.cipher.decrypt(stored)).partition(b"\n")
        status, headers, cookies = json.loads(head)
        reply = HttpResponse(content, status=status, headers=headers)
        reply.cookies.load(cookies)
        return reply


def _values(request: HttpRequest) -> str:
    fields = [pair for pair in request.POST.lists() if pair[0] not in (TOKEN_FIELD, "csrfmiddlewaretoken")]
    for name, files in request.FILES.lists():
        for file in cast(list, files):
            fields.append((name, [file.name, hashlib.file_digest(file.file, "sha256").hexdigest()]))
            file.seek(0)
    return json.dumps(fields)


class OnceMiddleware:
    """Goes outside the messages' middleware, so that a repeated reply carries its message too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        reply = self.get_response(request)
        if submission := getattr(request, "submission", None):
            submission.finish(reply)
        return reply

    def process_view(self, request: HttpRequest, view: View, *arguments: Any) -> HttpResponse | None:
        is_form = request.method == "POST" and request.content_type in _FORM_TYPES
        if not is_form or hasattr(view, "is_repeatable") or not request.user.is_authenticated:
            return None
        if not (token := request.headers.get(TOKEN_HEADER) or request.POST.get(TOKEN_FIELD)):
            return None
        submission = Submission.of(request, token)
        give_up = time.monotonic() + WAIT_SECONDS
        while not submission.claim():
            while (first := submission.stored.first()) and first.reply is None and time.monotonic() < give_up:
                connection.close()  # so that waiting takes no connection from the pool
                time.sleep(0.1)
            if first:
                return submission.unpack(bytes(first.reply)) if first.reply else _already_sent(request)
            if not User.objects.filter(pk=request.user.pk).exists():  # erased meanwhile
                raise PermissionDenied
        request.submission = submission  # type: ignore[attr-defined]
        return None


def _already_sent(request: HttpRequest) -> HttpResponse:
    reply = render(request, "409.html", status=409)
    add_never_cache_headers(reply)
    return reply


def forget_sent_forms() -> None:
    """A page stops working with its session, so its form needs remembering for no longer than that."""
    now = timezone.now()
    ended = SentForm.objects.filter(sent_at__lt=now - timedelta(seconds=settings.SESSION_COOKIE_AGE))
    while batch := list(ended.values_list("pk", flat=True)[:_BATCH]):
        SentForm.objects.filter(pk__in=batch).delete()
    old = SentForm.objects.filter(sent_at__lt=now - REPLY_KEPT).exclude(reply=b"")
    while batch := list(old.values_list("pk", flat=True)[:_BATCH]):
        SentForm.objects.filter(pk__in=batch).update(reply=b"")
