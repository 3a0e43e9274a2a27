"""Where a model is, whose key pays for it, and which addresses may be dialled."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from uuid import UUID

DEFAULT_ADDRESSES = {
    "openai": "https://api.openai.com/v1",
    "anthropic": "https://api.anthropic.com",
    "gemini": "https://generativelanguage.googleapis.com/v1beta/openai",
}
# Any other server that speaks OpenAI's protocol is `openai`, with its own address.
PROVIDERS = ("local", *DEFAULT_ADDRESSES, "bedrock")

# From a host and a port to the IP addresses that may be dialled. It refuses with BadInput.
Guard = Callable[[str, int], list[str]]


@dataclass(frozen=True)
class Endpoint:
    provider: str
    model_id: str
    base_url: str = ""  # empty for the provider's own
    # For a school's Bedrock, an API key or `ACCESS_KEY_ID:SECRET`. The operator's is found by boto3.
    api_key: str = field(default="", repr=False)
    region: str = ""
    guard: Guard | None = field(default=None, compare=False, repr=False)
    # None for the operator's. Nothing from the environment is sent to a school's endpoint.
    school_id: UUID | None = None

    @property
    def address(self) -> str:
        return self.base_url or DEFAULT_ADDRESSES.get(self.provider, "")

    @property
    def is_schools(self) -> bool:
        """The embedded model is the operator's, whoever chose it."""
        return self.provider != "local" and (self.school_id is not None or self.guard is not None)

    @property
    def fingerprint(self) -> str:
        """The same in every process, and safe to store. Calls that share it share a quota."""
        parts = (self.school_id, self.provider, self.model_id, self.address, self.region, self.api_key)
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def split_name(name: str) -> tuple[str, str] | None:
    """The provider and the model in a name such as `openai:MODEL`. None if it isn't such a name."""
    provider, colon, model_id = name.strip().partition(":")
    is_whole = model_id.strip() or (provider == "local" and not colon)
    return (provider, model_id.strip()) if provider in PROVIDERS and is_whole else None


def operator_endpoint(provider: str, model_id: str) -> Endpoint:
    """With the address and key that the provider's own environment variables give."""

    def variable(name: str) -> str:
        return os.environ.get(name, "").strip()

    if provider == "bedrock":
        return Endpoint(provider, model_id, region=variable("AWS_REGION"))
    if provider == "local":
        return Endpoint(provider, model_id)
    prefix = provider.upper()
    return Endpoint(provider, model_id, variable(f"{prefix}_BASE_URL"), variable(f"{prefix}_API_KEY"))
