"""Lists and downloads a model hub's files. The hub's own client starts again when its process ends."""

import hashlib
import os
import re
import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import httpx
import huggingface_hub
from huggingface_hub import constants
from huggingface_hub.utils import build_hf_headers

TRIES = 5
PAUSE_SECONDS = 1.0


class HubError(Exception):
    pass


@dataclass(frozen=True)
class HubFile:
    name: str
    url: str
    size: int
    etag: str
    cached: Path | None  # the hub client's own copy, if some other program has fetched it


@dataclass(frozen=True)
class Repository:
    name: str
    revision: str
    files: tuple[str, ...]

    def file(self, name: str) -> HubFile:
        url = huggingface_hub.hf_hub_url(self.name, name, revision=self.revision, endpoint=_endpoint())
        cached = huggingface_hub.try_to_load_from_cache(self.name, name, revision=self.revision)
        if isinstance(cached, str):
            return HubFile(name, url, Path(cached).stat().st_size, "", Path(cached))
        try:
            facts = huggingface_hub.get_hf_file_metadata(
                url, timeout=constants.HF_HUB_ETAG_TIMEOUT, endpoint=_endpoint()
            )
        except Exception as error:  # the client's errors share no base class, and change between versions
            raise HubError(_first_line(error)) from error
        if facts.size is None:
            raise HubError(f"the hub gave no size for {name}")
        return HubFile(name, url, facts.size, facts.etag or self.revision, None)


def repository(name: str) -> Repository:
    try:
        info = huggingface_hub.HfApi(endpoint=_endpoint()).model_info(name, timeout=30)
    except Exception as error:
        return _cached_repository(name, error)
    return Repository(name, info.sha, tuple(file.rfilename for file in info.siblings or ()))


def _cached_repository(name: str, error: Exception) -> Repository:
    """Without the hub, what its client downloaded earlier will do."""
    config = huggingface_hub.try_to_load_from_cache(name, "config.json")
    if not isinstance(config, str):
        raise HubError(_first_line(error)) from error
    snapshot = Path(config).parent
    return Repository(name, snapshot.name, tuple(path.name for path in snapshot.iterdir()))


def _endpoint() -> str | None:
    return os.environ.get("HF_ENDPOINT", "").rstrip("/") or None


def _first_line(error: Exception) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0]


def part_of(file: HubFile, target: Path) -> Path:
    """Named for the content, so that half of an older version is never continued."""
    return target.with_name(f"{target.name}.{hashlib.sha256(file.etag.encode()).hexdigest()[:12]}.part")


def bytes_missing(file: HubFile, target: Path) -> int:
    if file.cached or (target.exists() and target.stat().st_size == file.size):
        return 0
    part = part_of(file, target)
    return max(0, file.size - part.stat().st_size) if part.exists() else file.size


def download(file: HubFile, target: Path, on_progress: Callable[[int], None]) -> None:
    """`target` appears only when it is whole."""
    if target.exists() and target.stat().st_size == file.size:
        return
    target.unlink(missing_ok=True)
    if file.cached:
        try:
            target.hardlink_to(file.cached.resolve())
        except OSError:
            shutil.copyfile(file.cached, part_of(file, target))
            part_of(file, target).replace(target)
        return
    part = part_of(file, target)
    part.touch()
    failures = 0
    while (before := part.stat().st_size) < file.size:
        cause = "the download ended early"
        try:
            _continue(file, part, on_progress)
        except httpx.HTTPError as error:
            cause = _first_line(error)
        failures = 0 if part.stat().st_size > before else failures + 1
        if failures == TRIES:
            raise HubError(cause)
        time.sleep(PAUSE_SECONDS * failures)
    if not _is_whole(file, part):
        part.unlink()
        raise HubError(f"{file.name} arrived damaged")
    part.replace(target)


def _continue(file: HubFile, part: Path, on_progress: Callable[[int], None]) -> None:
    headers = {**build_hf_headers(), "Accept-Encoding": "identity"}
    if have := part.stat().st_size:
        headers["Range"] = f"bytes={have}-"
    timeout = constants.HF_HUB_DOWNLOAD_TIMEOUT
    with httpx.stream("GET", file.url, headers=headers, follow_redirects=True, timeout=timeout) as response:
        if response.status_code in (401, 403, 404):
            raise HubError(f"{response.status_code} {response.reason_phrase}: {file.name}")
        response.raise_for_status()
        # A server that ignores ranges sends the whole file again.
        with part.open("ab" if response.status_code == httpx.codes.PARTIAL_CONTENT else "wb") as out:
            for chunk in response.iter_bytes():
                out.write(chunk)
                on_progress(out.tell())
                if out.tell() > file.size:
                    return


def _is_whole(file: HubFile, part: Path) -> bool:
    if part.stat().st_size != file.size:
        return False
    if not re.fullmatch("[0-9a-f]{64}", file.etag):  # only large files are tagged with their SHA-256
        return True
    with part.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == file.etag
