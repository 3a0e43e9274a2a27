"""Where in S3 a setting points, and its clients' time-outs and retries."""

import os
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

if TYPE_CHECKING:
    from botocore.config import Config

ADDRESS = re.compile(r"s3://([a-z0-9][a-z0-9.-]{1,61}[a-z0-9])(?:/([^?#\s]{0,500}))?", re.IGNORECASE)


@dataclass(frozen=True)
class Folder:
    bucket: str
    prefix: str

    def key(self, name: str) -> str:
        return f"{self.prefix}/{name}" if self.prefix else name

    def address(self, name: str) -> str:
        return f"s3://{self.bucket}/{self.key(name)}"


def read_folder(address: str, setting: str) -> Folder:
    found = ADDRESS.fullmatch(address)
    if not found or ".." in (found[2] or "").split("/"):
        raise ImproperlyConfigured(
            f"{setting} must look like s3://BUCKET/FOLDER. Another provider's address goes in "
            "AWS_ENDPOINT_URL_S3."
        )
    return Folder(found[1], "/".join(filter(None, (found[2] or "").split("/"))))


def client_config() -> "Config":
    """botocore's own would try five times, for a minute each, while a teacher waits."""
    from botocore.config import Config

    config = Config(connect_timeout=3, read_timeout=10, retries={"mode": "standard", "total_max_attempts": 2})
    address = os.environ.get("AWS_ENDPOINT_URL_S3") or os.environ.get("AWS_ENDPOINT_URL", "")
    host = urlsplit(address).hostname
    if not host or host.endswith((".amazonaws.com", ".amazonaws.com.cn")):
        return config
    # boto3's checksums follow the body in a way that other stores refuse.
    own = Config(request_checksum_calculation="when_required", response_checksum_validation="when_required")
    if host.endswith(".aliyuncs.com"):  # it wants the bucket in the host's name, where MinIO wants a path
        own = own.merge(Config(s3={"addressing_style": "virtual"}))
    return config.merge(own)


def region() -> str | None:
    """boto3 finds AWS_DEFAULT_REGION and a profile's region by itself."""
    return os.environ.get("AWS_REGION") or None


def s3_errors() -> tuple[type[Exception], ...]:
    """They share no base class: a refusal, a failure to connect, and a transfer that gave up."""
    from boto3.exceptions import Boto3Error
    from botocore.exceptions import BotoCoreError, ClientError
    from s3transfer.exceptions import RetriesExceededError

    return ClientError, BotoCoreError, Boto3Error, RetriesExceededError
