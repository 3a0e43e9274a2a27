"""The embedding model: where it is, fetching it once, and loading it once for each process."""

import logging
import threading
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.translation import gettext as _

from textio.hub_files import fetch_files

if TYPE_CHECKING:
    from sources.search.encoder import Encoder

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DEFAULT_MODEL_MEGABYTES = 480
MODEL_FILES = ("config.json", "tokenizer.json", "model.safetensors")

logger = logging.getLogger(__name__)
_loading = threading.Lock()


class EmbeddingsUnavailable(Exception):
    """The model can't be fetched or read. Search goes on by keywords."""


def model_folder() -> Path | None:
    """Where the whole model lies on this machine, if it does. Asks no server."""
    name = settings.EXAMGEN_EMBEDDING_MODEL
    if not name:
        return None
    folder = Path(name).expanduser()
    if not folder.is_dir():
        from huggingface_hub import try_to_load_from_cache

        try:
            cached = try_to_load_from_cache(name, MODEL_FILES[-1])
        except ValueError:  # Neither a folder nor a name on the hub.
            return None
        if not isinstance(cached, str):
            return None
        folder = Path(cached).parent
    return folder if all((folder / file).is_file() for file in MODEL_FILES) else None


def fetch_encoder() -> "Encoder":
    """The model, downloaded first if need be. Only indexing calls this; a search never waits for the hub."""
    name = settings.EXAMGEN_EMBEDDING_MODEL
    try:
        return _load(model_folder() or _download(name))
    except Exception as error:  # The hub's client and the file readers share no base class.
        raise EmbeddingsUnavailable(
            _("The search model {model} couldn't be fetched or loaded: {cause}").format(
                model=name, cause=str(error).partition("\n")[0][:200]
            )
        ) from error


def load_encoder() -> "Encoder | None":
    """The model if it is here and readable."""
    try:
        return fetch_encoder() if model_folder() else None
    except EmbeddingsUnavailable as error:
        logger.warning("%s", error)
        return None


def _download(name: str) -> Path:
    size = f" ({DEFAULT_MODEL_MEGABYTES} MB)" if name == DEFAULT_MODEL else ""
    logger.warning("Fetching the search model %s%s, once.", name, size)
    return fetch_files(name, MODEL_FILES)


def _load(folder: Path) -> "Encoder":
    with _loading:  # Parallel writers all search at once, and must not each load a copy.
        return _encoder(folder)


@lru_cache(maxsize=1)
def _encoder(folder: Path) -> "Encoder":
    from sources.search.encoder import Encoder

    return Encoder(folder)
