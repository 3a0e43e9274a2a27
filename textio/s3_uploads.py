"""Uploads in an S3 bucket, failing in the ways that the data folder does."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, NoReturn

from boto3.s3.transfer import TransferConfig
from botocore.exceptions import ClientError
from django.utils.translation import gettext as _
from storages.backends.s3 import S3Storage

from textio.errors import Unavailable
from textio.limits import MEGABYTE
from textio.s3 import client_config, region, s3_errors

logger = logging.getLogger(__name__)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except s3_errors() as error:
        code = error.response.get("Error", {}).get("Code") if isinstance(error, ClientError) else None
        if code in ("404", "NoSuchKey"):
            raise FileNotFoundError(str(error)) from error
        logger.error("S3 failed: %s", error)
        message = _(
            "The file store (S3) can't be used just now ({cause}). Try again, and tell your operator if it "
            "goes on."
        )
        raise Unavailable(message.format(cause=code or type(error).__name__)) from error


class S3Uploads(S3Storage):
    def get_default_settings(self) -> dict[str, Any]:
        return super().get_default_settings() | {
            "client_config": client_config(),
            "transfer_config": TransferConfig(use_threads=False, num_download_attempts=2),
            "region_name": region(),
            "max_memory_size": 8 * MEGABYTE,
            # An uploaded web page must not become one, even for whoever opens it in the bucket.
            "object_parameters": {"ContentType": "application/octet-stream"},
        }

    @property
    def bucket(self) -> Any:
        """This thread's: boto3's resources can't be shared."""
        return self.connection.Bucket(self.bucket_name)

    @_explained()
    def _open(self, name: str, mode: str = "rb") -> Any:
        # Fetched now. Left to the first read, an outage would cut short a reply that had begun.
        return super()._open(name, mode).open()

    @_explained()
    def _save(self, name: str, content: Any) -> str:
        return super()._save(name, content)

    @_explained()
    def delete(self, name: str) -> None:
        super().delete(name)

    @_explained()
    def exists(self, name: str) -> bool:
        return super().exists(name)

    @_explained()
    def listdir(self, name: str) -> tuple[list[str], list[str]]:
        return super().listdir(name)

    @_explained()
    def get_modified_time(self, name: str) -> datetime:
        return super().get_modified_time(name)

    def url(self, name: str | None, *args: Any, **kwargs: Any) -> NoReturn:
        raise ValueError("An upload is served by a view, which checks who is asking.")
