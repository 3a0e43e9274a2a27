"""One try on Amazon Bedrock, through boto3."""

import copy
import os
from functools import partial
from types import SimpleNamespace
from typing import Any

import boto3
import botocore.session
import httpx2
from botocore import exceptions as boto_errors
from botocore.awsrequest import AWSResponse
from botocore.config import Config
from django.conf import settings
from django.utils.translation import gettext as _
from strands.models import BedrockModel
from strands.types.exceptions import ContextWindowOverflowException, ModelThrottledException

from agents.providers import failures
from agents.providers.base import Reply, Request
from agents.providers.clients import read_stream, timeout_for
from agents.providers.complaints import connection_failure
from agents.providers.errors import FeatureRefused, ModelError
from agents.providers.handles import ModelHandle
from agents.providers.transport import CONNECT_SECONDS, http_client, timeouts

_NO_CREDENTIALS = (
    boto_errors.NoCredentialsError,
    boto_errors.PartialCredentialsError,
    boto_errors.CredentialRetrievalError,
    boto_errors.ProfileNotFound,
    boto_errors.SSOError,
    boto_errors.TokenRetrievalError,
)
_PASSING = ("internalserver", "serviceunavailable", "modelnotready", "modelstreamerror", "modelerror")
# Any other 403 is about the account: a subscription, a payment or a policy.
_BAD_KEY = ("unrecognizedclient", "signature", "expiredtoken", "security token", "api key", "bearer token")
_CONNECTION = (boto_errors.ConnectionError, boto_errors.HTTPClientError, httpx2.TransportError)
# botocore's table of where each setting comes from: (in the file, in the environment, default, type).
_NO_PROFILE = {
    "profile": (None, None, None, None),
    "config_file": (None, None, os.devnull, None),
    "credentials_file": (None, None, os.devnull, None),
}


def enforces_schema(model: ModelHandle, request: Request) -> bool:
    """Only some of Bedrock's models can, so all are given the schema in words."""
    return False


async def send(model: ModelHandle, request: Request, reply: Reply) -> None:
    timeout = timeout_for(model, request)
    # The copy shares the boto3 client and has settings of its own.
    provider = copy.copy(connect(model, timeout))
    provider.config = {**provider.config, "max_tokens": request.max_tokens}
    if "temperature" not in request.quirks:
        provider.config["temperature"] = request.temperature
    try:
        await read_stream(provider, request, reply, timeout)
    except ModelError:
        raise
    except Exception as error:
        raise _failure(model, request, reply, error) from None


def connect(model: ModelHandle, timeout: float) -> BedrockModel:
    def build() -> BedrockModel:
        config = Config(
            retries={"total_max_attempts": 1},
            read_timeout=timeout,
            connect_timeout=CONNECT_SECONDS,
            max_pool_connections=settings.EXAMGEN_MODEL_CONCURRENCY,
        )
        try:
            return (_schools if model.endpoint.is_schools else _operators)(model, config)
        except (boto_errors.BotoCoreError, ValueError) as error:
            problem = _("Bedrock can't be used with these settings: {detail}")
            problem = problem.format(detail=failures.servers_words(model, str(error)))
            raise failures.bad_setting(model, problem, "address", "key") from None

    return model.client(timeout, build)


def _operators(model: ModelHandle, config: Config) -> BedrockModel:
    session = boto3.Session(region_name=model.endpoint.region or None)
    _require_region(model, session.region_name)
    return BedrockModel(boto_session=session, boto_client_config=config, model_id=model.model_id)


def _schools(model: ModelHandle, config: Config) -> BedrockModel:
    """With the school's own key and region, and none of this machine's profiles, tokens or addresses."""
    endpoint = model.endpoint
    _require_region(model, endpoint.region)
    key_id, is_pair, secret = endpoint.api_key.partition(":")
    if not (key_id and endpoint.api_key.isascii() and endpoint.api_key.isprintable()) or (
        is_pair and not secret
    ):
        raise failures.no_key(model)
    session = boto3.Session(
        key_id if is_pair else "unused",
        secret or "unused",
        region_name=endpoint.region,
        botocore_session=botocore.session.Session(_NO_PROFILE),
    )
    # Unless the signature is named, botocore prefers the operator's AWS_BEARER_TOKEN_BEDROCK.
    own = Config(signature_version="v4", ignore_configured_endpoint_urls=True, defaults_mode="legacy")
    provider = BedrockModel(
        boto_session=session,
        boto_client_config=config.merge(own),
        endpoint_url=endpoint.base_url or None,
        api_key=None if is_pair else endpoint.api_key,
        model_id=model.model_id,
    )
    sender = partial(_send_guarded, model, config.read_timeout)
    provider.client.meta.events.register_last("before-send.bedrock-runtime.*", sender)
    return provider


def _require_region(model: ModelHandle, region: str | None) -> None:
    """Strands would choose us-west-2."""
    if not region:
        problem = _("Bedrock has no region. It decides which country the messages go to, so none is assumed.")
        raise failures.bad_setting(model, problem, "address")


def _send_guarded(model: ModelHandle, timeout: float, request: Any, **event: Any) -> AWSResponse:
    """botocore takes this response in place of dialling by itself."""
    client = http_client(model)
    headers = {name: value for name, value in request.headers.items() if name.lower() != "user-agent"}
    headers |= {"User-Agent": "examgen", "Accept-Encoding": "identity"}
    sent = client.build_request(
        request.method, request.url, headers=headers, content=request.body, timeout=timeouts(timeout)
    )
    response = client.send(sent, stream=True)
    body = SimpleNamespace(stream=response.iter_raw, close=response.close)
    return AWSResponse(request.url, response.status_code, dict(response.headers), body)


def _failure(model: ModelHandle, request: Request, reply: Reply, error: Exception) -> ModelError:
    if isinstance(error, boto_errors.ClientError):
        return _from_client_error(model, request, error)
    said = failures.servers_words(model, str(error))
    if isinstance(error, ModelThrottledException):
        return failures.throttled(said)
    if isinstance(error, ContextWindowOverflowException):
        return failures.too_many_tokens(said) or failures.too_long(said)
    if isinstance(error, _NO_CREDENTIALS):
        return failures.bad_setting(model, _("AWS has no credentials: {detail}").format(detail=said), "key")
    if reply.events or isinstance(error, _CONNECTION) or "Timeout" in type(error).__name__:
        return connection_failure(model, error, reply)
    return failures.garbage(said)


def _from_client_error(model: ModelHandle, request: Request, error: boto_errors.ClientError) -> ModelError:
    code = error.response.get("Error", {}).get("Code", "").lower()
    detail = failures.servers_words(model, error.response.get("Error", {}).get("Message") or code)
    status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0)
    said = detail.lower()
    if status == 401 or (status == 403 and any(words in f"{code} {said}" for words in _BAD_KEY)):
        return failures.refused_key(model, detail)
    if status == 403 or "use case details" in said:
        return failures.access_denied(model, detail)
    if 300 <= status < 400:
        return failures.redirected(model, detail)
    if status == 408 or code.startswith("modeltimeout"):
        return failures.timed_out()
    if status == 429 or code.startswith("servicequota"):
        return failures.throttled(detail)
    if status >= 500 or code.startswith(_PASSING):
        return failures.server_error(detail)
    if status == 404 or "model identifier" in said or "on-demand throughput" in said:
        return failures.unknown_model(model, detail)
    if refusal := failures.too_many_tokens(detail):
        return refusal
    if "temperature" in said and "temperature" not in request.quirks:
        return FeatureRefused(detail, feature="temperature")
    if "support system" in said and request.system:
        return FeatureRefused(detail, feature="system")
    if "support tool" in said and request.tools:
        return FeatureRefused(detail, feature="tools")
    return failures.refused_request(detail)
