"""The models that a server offers."""

from dataclasses import replace

from django.utils.translation import gettext as _

from agents.providers import failures
from agents.providers.base import Reply
from agents.providers.clients import client_options
from agents.providers.complaints import explained, from_complaint, read_complaint
from agents.providers.endpoints import Endpoint
from agents.providers.handles import new_handle
from agents.providers.transport import http_client, own_headers

SECONDS = 10
MOST_MODELS = 1000
LONGEST_NAME = 200


def list_models(endpoint: Endpoint) -> list[str]:
    """Their names in order, or none where the server has no list. The endpoint needs no `model_id`."""
    if endpoint.provider in ("local", "bedrock"):  # Bedrock's list is another service, with other permissions
        return []
    model = new_handle(replace(endpoint, model_id=""))
    options = client_options(model, SECONDS)
    address = options["base_url"].rstrip("/")
    if endpoint.provider == "anthropic":
        url = f"{address.removesuffix('/v1')}/v1/models?limit={MOST_MODELS}"
    else:
        url = f"{address}/models"
    with explained(model, Reply(), {}), http_client(model) as client:
        response = client.get(url, headers=own_headers(endpoint), timeout=options["timeout"])
    if response.status_code in (404, 405, 501):
        return []
    try:
        body = response.json()
    except (ValueError, RecursionError):
        body = response.text
    if not response.is_success:
        raise from_complaint(model, read_complaint(model, body, response), {})
    listed = (body.get("data") or []) if isinstance(body, dict) else body
    if not isinstance(listed, list):
        raise failures.garbage(_("it isn't the JSON that was asked for"))
    names = (entry.get("id") for entry in listed if isinstance(entry, dict))
    usable = (name for name in names if isinstance(name, str) and 0 < len(name) <= LONGEST_NAME)
    prefix = "models/" if endpoint.provider == "gemini" else ""
    return sorted({name.removeprefix(prefix) for name in usable if name.isprintable()})[:MOST_MODELS]
