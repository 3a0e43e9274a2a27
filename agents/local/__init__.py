"""The embedded model: fetched once, and served by llama.cpp on loopback.

A `spec` is what follows `local:` in a model's name: a GGUF file, a folder or a hub repository. The empty
spec is the default model.
"""

import os
import sys
import threading
import time

from django.conf import settings
from django.utils.translation import gettext as _

from agents.local.errors import LocalModelError
from agents.local.model_files import folder_for, model_file, needs_fetching
from agents.local.server import Endpoint, Server
from agents.local.status import NOTE_EVERY_SECONDS, ModelStatus, Progress, State

__all__ = [
    "Endpoint",
    "LocalModelError",
    "ModelStatus",
    "State",
    "is_on_disk",
    "is_shared",
    "local_endpoint",
    "local_spec",
    "model_status",
    "prepare_in_background",
    "specs_in_use",
    "stop_models",
]


class _Model:
    def __init__(self, spec: str) -> None:
        self.spec = spec
        self.progress = Progress(folder_for(spec) / "progress")
        self.server: Server | None = None
        self._lock = threading.Lock()

    def endpoint(self) -> Endpoint:
        with self._lock:
            try:
                if self.server is None:
                    self.progress.enter(State.WAITING)
                    self.server = Server(model_file(self.spec, self.progress))
                if not self.server.running:
                    self.progress.enter(State.LOADING)
                    self.server.start()
            except Exception as error:
                self.server = None
                self.progress.enter(State.FAILED, error=str(error))
                raise
            self.progress.enter(State.READY)
            return self.server.endpoint


_models: dict[str, _Model] = {}


def local_spec(name: str) -> str | None:
    """The spec in a setting such as EXAMGEN_MODEL, or None if it names a hosted model."""
    provider, _colon, spec = name.strip().partition(":")
    return spec.strip() if provider in ("", "local") else None


def specs_in_use() -> set[str]:
    """The embedded models that the operator's settings give a role outside evaluations."""
    names = ("MODEL", "CHECK_MODEL", "TUTOR_MODEL", "TUTOR_SIMPLE_MODEL")
    chosen = filter(None, (getattr(settings, f"EXAMGEN_{name}") for name in names))  # empty: as another role
    return {spec for spec in map(local_spec, chosen) if spec is not None}


def local_endpoint(spec: str = "") -> Endpoint:
    """Blocks until the model answers. Raises LocalModelError; a later call tries again."""
    if (shared := _shared_endpoint(spec)) is None:
        return _model(spec).endpoint()
    while model_status(spec).busy:  # `serve_model` is still fetching or loading it
        time.sleep(NOTE_EVERY_SECONDS)
    return shared


def prepare_in_background(spec: str = "") -> threading.Thread:
    """Fetches and loads the model while the site is already in use."""

    def prepare() -> None:
        try:
            local_endpoint(spec)
        except LocalModelError as error:
            sys.stderr.write(f"{error}\n")
        else:
            sys.stderr.write(_("The model is ready.") + "\n")

    thread = threading.Thread(target=prepare, name="prepare-model", daemon=True)
    thread.start()
    return thread


def is_on_disk(spec: str = "") -> bool:
    """Whether using the model would download and convert nothing."""
    return _shared_endpoint(spec) is not None or not needs_fetching(spec)


def is_shared(spec: str = "") -> bool:
    """Whether other processes may be using the same server."""
    return _shared_endpoint(spec) is not None


def model_status(spec: str = "") -> ModelStatus:
    """Never blocks, and starts nothing."""
    status = _model(spec).progress.status
    return ModelStatus(State.READY) if _shared_endpoint(spec) and not status.busy else status


def stop_models() -> None:
    while _models:
        if server := _models.popitem()[1].server:
            server.stop()


def _model(spec: str) -> _Model:
    return _models.get(spec) or _models.setdefault(spec, _Model(spec))


def _shared_endpoint(spec: str) -> Endpoint | None:
    """A running server stands in for the default model only: a second opinion must be another model."""
    url = os.environ.get("EXAMGEN_LOCAL_URL", "").strip().rstrip("/")
    if spec or not url:
        return None
    return Endpoint(url.removesuffix("/v1") + "/v1", os.environ.get("EXAMGEN_LOCAL_KEY") or "none")
