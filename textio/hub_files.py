"""Fetching a model's files into the Hugging Face cache."""

import os
from collections.abc import Iterable
from pathlib import Path


def fetch_files(repository: str, names: Iterable[str]) -> Path:
    """The folder that they arrive in."""
    from huggingface_hub import constants, hf_hub_download

    if mirror := os.environ.get("HF_ENDPOINT", "").rstrip("/") or None:
        # The client would fetch large files from Xet, whose address is the hub's own whatever the mirror.
        constants.HF_HUB_DISABLE_XET = True
    paths = [hf_hub_download(repository, name, endpoint=mirror) for name in names]
    return Path(paths[-1]).parent
