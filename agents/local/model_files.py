"""From what follows `local:` to a GGUF file on this disk, fetched and converted once."""

import hashlib
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from django.utils.translation import gettext as _
from filelock import FileLock

from agents.local.errors import LocalModelError
from agents.local.status import Progress, State, size_text

if TYPE_CHECKING:
    from agents.local.hub import HubFile, Repository

DEFAULT_MODEL = "HuggingFaceTB/SmolLM3-3B"
READY_MADE = {DEFAULT_MODEL: "ggml-org/SmolLM3-3B-GGUF"}
FASTEST_FIRST = ("q4_k_m", "q4_k", "q4_0", "q5_k_m", "q8_0")
HUB_NAME = re.compile(r"(?P<repository>\w[\w.-]*/\w[\w.-]*)(?::(?P<wanted>[\w.-]+))?", re.ASCII)
PIECE = re.compile(r"-(\d{5})-of-\d{5}\.gguf$")
FOR_CONVERTING = re.compile(r"tokenizer(_config)?\.json|chat_template\.jinja|model[\w.-]*\.safetensors")


def folder_for(spec: str) -> Path:
    root = os.environ.get("EXAMGEN_MODEL_DIR") or platformdirs.user_cache_path("examgen") / "models"
    name = spec or DEFAULT_MODEL
    if os.path.exists(path := os.path.expanduser(name)):  # noqa: PTH110, PTH111 (these never raise)
        name = str(Path(path).resolve())
    readable = re.sub(r"[^\w.-]+", "--", name)[-60:].strip("-.")
    return Path(root).expanduser() / f"{readable}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def model_file(spec: str, progress: Progress) -> Path:
    name, folder = spec or DEFAULT_MODEL, folder_for(spec)
    try:
        path = Path(os.path.expanduser(name))  # noqa: PTH111
        if path.is_file():
            return _verified(path)
        if path.is_dir():
            return _from_folder(path, folder, progress)
        if hub_name := _hub_name(name):
            return _from_hub(hub_name["repository"], hub_name["wanted"] or "", folder, progress)
    except OSError as error:
        message = _("The model “{name}” couldn't be read or saved: {cause}")
        raise LocalModelError(message.format(name=name, cause=error)) from error
    message = _("The model “{name}” is not a file, a folder or a hub repository such as {example}.")
    raise LocalModelError(message.format(name=name, example=DEFAULT_MODEL))


def needs_fetching(spec: str) -> bool:
    """Whether `model_file` would download or convert. A name that is simply wrong needs neither."""
    name, folder = spec or DEFAULT_MODEL, folder_for(spec)
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    with suppress(OSError):
        if path.is_dir():
            weights = _weights_in(path)
            has_gguf = pick_gguf(each.name for each in path.iterdir())
            return bool(weights) and not has_gguf and not _converted(weights, folder).exists()
        return not path.is_file() and _hub_name(name) is not None and _fetched(folder) is None
    return False


def _hub_name(name: str) -> re.Match[str] | None:
    found = HUB_NAME.fullmatch(name)
    return found if found and not found["repository"].endswith(".gguf") else None


def pick_gguf(names: Iterable[str], wanted: str = "") -> list[str]:
    """The best file for a processor, or all of its pieces in order."""
    ggufs = sorted(name for name in names if name.endswith(".gguf") and "mmproj" not in name.lower())
    models = [name for name in ggufs if wanted.lower() in name.lower()]
    if not models:
        return []
    best = next((name for kind in FASTEST_FIRST for name in models if kind in name.lower()), models[0])
    if not PIECE.search(best):
        return [best]
    return [name for name in ggufs if PIECE.search(name) and PIECE.sub("", name) == PIECE.sub("", best)]


def _verified(path: Path) -> Path:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise LocalModelError(_("“{name}” is not a GGUF model file.").format(name=path))
    return path.resolve()


def _from_folder(source: Path, folder: Path, progress: Progress) -> Path:
    if ggufs := pick_gguf(path.name for path in source.iterdir()):
        return _verified(source / ggufs[0])
    weights = _weights_in(source)
    if not weights:
        raise _no_weights(str(source))
    target = _converted(weights, folder)
    with _lock(folder):
        if not target.exists():
            _convert(str(source), source, target, progress)
    return target


def _weights_in(source: Path) -> list[Path]:
    return sorted(source.glob("model*.safetensors"))


def _converted(weights: list[Path], folder: Path) -> Path:
    stamp = repr([(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in weights])
    return folder / f"{hashlib.sha256(stamp.encode()).hexdigest()[:12]}.gguf"


def _from_hub(name: str, wanted: str, folder: Path, progress: Progress) -> Path:
    if fetched := _fetched(folder):
        return fetched
    from agents.local.hub import HubError

    with _lock(folder):
        if fetched := _fetched(folder):
            return fetched
        try:
            model = _fetch(name, wanted, folder, progress)
        except HubError as error:
            message = _(
                "The model “{name}” couldn't be fetched: {cause}. Check the name and the network, set "
                "HF_ENDPOINT to a mirror, or set EXAMGEN_MODEL to local:PATH. A download carries on "
                "where it stopped."
            )
            raise LocalModelError(message.format(name=name, cause=str(error).rstrip("."))) from error
        (folder / "ready").write_text(_verified(model).name, encoding="utf-8")
        return model


def _fetched(folder: Path) -> Path | None:
    with suppress(FileNotFoundError):
        model = folder / (folder / "ready").read_text(encoding="utf-8")
        return model if model.is_file() else None
    return None


def _lock(folder: Path) -> FileLock:
    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / "lock")


def _fetch(name: str, wanted: str, folder: Path, progress: Progress) -> Path:
    from agents.local import hub

    ggufs: list[HubFile] = []
    if name in READY_MADE:
        with suppress(hub.HubError):  # some mirrors carry only the publisher's files
            ggufs = _ggufs_in(hub.repository(READY_MADE[name]), wanted)
    if not ggufs:
        repository = hub.repository(name)
        ggufs = _ggufs_in(repository, wanted)
        if not ggufs and wanted:
            raise hub.HubError(_("it has no GGUF file named like “{wanted}”").format(wanted=wanted))
        if not ggufs:
            return _fetch_and_convert(repository, folder, progress)
    _download(name, ggufs, folder, progress)
    return folder / Path(ggufs[0].name).name


def _ggufs_in(repository: "Repository", wanted: str) -> list["HubFile"]:
    return [repository.file(name) for name in pick_gguf(repository.files, wanted)]


def _fetch_and_convert(repository: "Repository", folder: Path, progress: Progress) -> Path:
    from agents.local import hub
    from agents.local.convert import read_config

    names = [name for name in repository.files if FOR_CONVERTING.fullmatch(name)]
    if "config.json" not in repository.files or not any(name.endswith(".safetensors") for name in names):
        raise _no_weights(repository.name)
    originals = folder / "originals" / Path(repository.revision).name
    originals.mkdir(parents=True, exist_ok=True)
    hub.download(repository.file("config.json"), originals / "config.json", lambda done: None)
    with _explaining(repository.name):
        read_config(originals / "config.json")
    _download(repository.name, [repository.file(name) for name in names], originals, progress)
    _convert(repository.name, originals, folder / "model.gguf", progress)
    shutil.rmtree(originals.parent)
    return folder / "model.gguf"


def _download(name: str, files: list["HubFile"], folder: Path, progress: Progress) -> None:
    from agents.local import hub

    targets = {file: folder / Path(file.name).name for file in files}
    total = sum(file.size for file in files)
    if missing := sum(hub.bytes_missing(file, target) for file, target in targets.items()):
        if missing > shutil.disk_usage(folder).free:
            message = _("The model needs {size} free in {folder}. Make room, or set EXAMGEN_MODEL_DIR.")
            raise LocalModelError(message.format(size=size_text(missing), folder=folder))
        announcement = _("Downloading the model {name} ({size}) to {folder}. This happens once.")
        progress.enter(
            State.DOWNLOADING, announcement.format(name=name, size=size_text(total), folder=folder)
        )
    finished = 0

    def advance(done: int) -> None:
        progress.advance(finished + done, total)

    for file, target in targets.items():
        hub.download(file, target, advance)
        finished += file.size


def _convert(name: str, source: Path, target: Path, progress: Progress) -> None:
    from agents.local.convert import convert

    announcement = _("Converting the model {name} for this computer. This happens once.")
    progress.enter(State.CONVERTING, announcement.format(name=name))
    part = target.with_suffix(".part")
    try:
        with _explaining(name):
            convert(source, part, progress.advance)
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)


@contextmanager
def _explaining(name: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, FileNotFoundError) as error:
        message = _("The model “{name}” can't be converted ({cause}). Name a GGUF version of it instead.")
        raise LocalModelError(message.format(name=name, cause=error)) from error


def _no_weights(name: str) -> LocalModelError:
    return LocalModelError(_("“{name}” holds neither a GGUF file nor safetensors weights.").format(name=name))
