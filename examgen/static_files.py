"""Static files that are compressed and cached for good, with no build step before serving."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

FOR_GOOD = "max-age=31536000, public, immutable"
COMPRESSIBLE = (".css", ".js", ".json", ".svg", ".md", ".txt", ".ttf", ".map")
TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


@cache
def edition() -> str:
    """One name for the contents of all the files. As a folder, it carries over to imports and fonts."""
    digest = hashlib.sha256()
    found = {name: storage.path(name) for one in finders.get_finders() for name, storage in one.list(None)}
    for name, path in sorted(found.items()):
        digest.update(name.encode() + Path(path).read_bytes())
    return f"v-{digest.hexdigest()[:12]}"


def _files_may_change() -> bool:
    return getattr(settings, "WHITENOISE_AUTOREFRESH", settings.DEBUG)


class EditionStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if _files_may_change() else f"{edition()}/{name}")


class StaticFilesMiddleware(WhiteNoiseMiddleware):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._in_edition = re.compile(rf"{re.escape(self.static_prefix)}(v-[0-9a-f]{{12}})/(.+)")

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        match = self._in_edition.fullmatch(request.path_info)
        file = self.files.get(self.static_prefix + match[2]) if match else None
        if not match or file is None:
            return super().__call__(request)
        is_text = match[2].endswith(COMPRESSIBLE)
        takes_gzip = TAKES_GZIP.search(request.headers.get("Accept-Encoding", ""))
        if is_text and takes_gzip and request.method == "GET" and "Range" not in request.headers:
            _encoding, path, headers = file.alternatives[-1]
            body = _compressed(path)
            own = {"Content-Encoding": "gzip", "Content-Length": str(len(body))}
            response = HttpResponse(body, headers={"Content-Type": dict(headers)["Content-Type"], **own})
        else:
            response = self.serve(file, request)
        if is_text:
            response["Vary"] = "Accept-Encoding"
        # During an upgrade a page may name another edition than this server has.
        response["Cache-Control"] = FOR_GOOD if match[1] == edition() else "no-cache"
        return response


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), mtime=0)
