"""What a request is told when the database is down or the disk is full. Any other error is a plain 500."""

import errno
import logging
import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.log import log_response
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views import defaults

logger = logging.getLogger(__name__)

RETRY_AFTER = "5"
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# A quota or a limit on a file's size reaches SQLite as a failed write, and not as a full disk.
_SQLITE_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")
_SQLITE_BAD_QUERY = "SQLITE_ERROR"
_POSTGRESQL_NO_ROOM = "53100"


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's handler500, since a middleware would miss the errors of reading the session."""
    error = sys.exception()
    if not (code := _outage(error)):
        return defaults.server_error(request)
    if code == "disk_full":
        detail = _(
            "This wasn't saved, because the server's disk is full or can't be written to. "
            "Tell your school's admin."
        )
    else:
        detail = _(
            "The server can't use its database just now, so this may not have been saved. "
            "Try again in a moment."
        )
    if request.path.startswith("/api/") or request.content_type == "application/json":
        response: HttpResponse = JsonResponse({"detail": detail, "code": code}, status=503)
    else:
        # Without the request, whose context processors would ask the database again.
        page = render_to_string("503.html", {"detail": detail, "LANGUAGE_CODE": get_language()})
        response = HttpResponse(page, status=503)
    response["Retry-After"] = RETRY_AFTER
    # In place of Django's own line: a traceback for each save of each student would hide the cause.
    log_response("%s: %s", code, str(error), response=response, request=request, logger=logger)
    return response


def _outage(error: BaseException | None) -> str | None:
    if isinstance(error, OSError):
        return "disk_full" if error.errno in _NO_ROOM else None
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    named = getattr(error.__cause__, "sqlite_errorname", None) or getattr(error.__cause__, "sqlstate", None)
    if named in (*_SQLITE_NO_ROOM, _POSTGRESQL_NO_ROOM):
        return "disk_full"
    return None if named == _SQLITE_BAD_QUERY else "database_away"
