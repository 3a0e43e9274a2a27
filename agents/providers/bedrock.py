"""One try on Amazon Bedrock, through boto3."""

import copy
import os

import boto3
from botocore import exceptions as boto_errors
from botocore.config import Config
from django.conf import settings
from django.utils.translation import gettext as _
from strands.models import BedrockModel
from strands.types.exceptions import ContextWindowOverflowException, ModelThrottledException

from agents.providers import failures
from agents.providers.base import Reply, Request
from agents.providers.errors import FatalModelError, FeatureRefused, ModelError
from agents.providers.handles import ModelHandle

_NO_CREDENTIALS = (
    boto_errors.NoCredentialsError,
    boto_errors.PartialCredentialsError,
    boto_errors.CredentialRetrievalError,
    boto_errors.ProfileNotFound,
    boto_errors.SSOError,
    boto_errors.TokenRetrievalError,
)
_PASSING = ("internalserver", "serviceunavailable", "modelnotready", "modelstreamerror", "modelerror")


def enforces_schema(model: ModelHandle, request: Request) -> bool:
    """Only some of Bedrock's models can, so all are given the schema in words."""
    return False


async def send(model: ModelHandle, request: Request, reply: Reply) -> None:
    try:
        # The copy shares the boto3 client and has settings of its own.
        provider = copy.copy(connect(model, request.timeout or settings.EXAMGEN_MODEL_TIMEOUT))
        provider.config = {**provider.config, "max_tokens": request.max_tokens}
        if "temperature" not in request.quirks:
            provider.config["temperature"] = request.temperature
        async for event in provider.stream(
            request.messages, list(request.tools) or None, request.system or None
        ):
            reply.add(event)
    except ModelThrottledException as error:
        raise failures.throttled() from error
    except ContextWindowOverflowException as error:
        raise failures.too_many_tokens(str(error)) or failures.too_long() from error
    except _NO_CREDENTIALS as error:
        raise _refused_key(model) from error
    except boto_errors.ClientError as error:
        raise _from_client_error(model, request, error) from error
    except ModelError:
        raise
    except Exception as error:  # botocore's and urllib3's many errors of the connection.
        if "Timeout" in type(error).__name__:
            raise failures.timed_out() from error
        if isinstance(error, boto_errors.ConnectionError | boto_errors.HTTPClientError) and not reply.events:
            raise failures.unreachable("AWS_REGION") from error
        raise (failures.cut_short() if reply.events else failures.garbage(str(error))) from error


def connect(model: ModelHandle, timeout: float) -> BedrockModel:
    with model.lock:
        if timeout not in model.clients:
            config = Config(
                retries={"total_max_attempts": 1},
                read_timeout=timeout,
                connect_timeout=10,
                max_pool_connections=settings.EXAMGEN_MODEL_CONCURRENCY,
            )
            try:
                session = boto3.Session(region_name=os.environ.get("AWS_REGION") or None)
                provider = BedrockModel(
                    boto_session=session, boto_client_config=config, model_id=model.model_id
                )
            except (boto_errors.BotoCoreError, ValueError) as error:
                message = _("Bedrock can't be used with these AWS_ settings: {detail}").format(detail=error)
                raise FatalModelError(message, cause="bad_setting") from error
            model.clients[timeout] = provider
        return model.clients[timeout]


def _from_client_error(model: ModelHandle, request: Request, error: boto_errors.ClientError) -> ModelError:
    code = error.response.get("Error", {}).get("Code", "").lower()
    detail = error.response.get("Error", {}).get("Message") or code
    status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0)
    said = detail.lower()
    if status in (401, 403):
        return _refused_key(model)
    if status == 408 or code.startswith("modeltimeout"):
        return failures.timed_out()
    if status == 429 or code.startswith("servicequota"):
        return failures.throttled()
    if status >= 500 or code.startswith(_PASSING):
        return failures.server_error(detail)
    if status == 404 or "model identifier" in said or "on-demand throughput" in said:
        message = _("Bedrock can't run “{model}”: {detail} Check EXAMGEN_MODEL and AWS_REGION.")
        return FatalModelError(message.format(model=model.model_id, detail=detail), cause="unknown_model")
    if refusal := failures.too_many_tokens(detail):
        return refusal
    if "temperature" in said and "temperature" not in request.quirks:
        return FeatureRefused(detail, feature="temperature")
    if "support system" in said and request.system:
        return FeatureRefused(detail, feature="system")
    if "support tool" in said and request.tools:
        return FeatureRefused(detail, feature="tools")
    return failures.refused_request(detail)


def _refused_key(model: ModelHandle) -> FatalModelError:
    message = _(
        "AWS refused the credentials, or there are none. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY "
        "(or AWS_PROFILE) to an identity that may use {model} in AWS_REGION."
    )
    return FatalModelError(message.format(model=model.model_id), cause="refused_key")
