"""Removing an upload that is no longer wanted."""

import logging

from django.core.files.storage import default_storage

from textio.errors import Unavailable

logger = logging.getLogger(__name__)


def discard_upload(name: str) -> None:
    """What the person asked for has happened by now, so a failure here is only logged."""
    try:
        default_storage.delete(name)
    except (Unavailable, OSError):
        logger.error("The upload %s is no longer wanted, but couldn't be deleted. Delete it by hand.", name)
