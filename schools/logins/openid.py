"""OpenID Connect's code flow with PKCE, through the address guard. A refusal is worded for the admin."""

import base64
import hashlib
import json
import secrets
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote_plus

from django.utils.translation import gettext as _

from schools.models import SignInProvider
from textio.addresses import service_guard
from textio.errors import BadInput

SECONDS = 15
MAX_REPLY_BYTES = 2**20
CLOCK_SLACK = 120
ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "ES256", "ES384", "EdDSA"]
GOOGLE = "https://accounts.google.com"
MICROSOFT = "https://login.microsoftonline.com/{}/v2.0"


@dataclass(frozen=True)
class Handshake:
    """What the browser's session keeps while the person is at the provider."""

    redirect_uri: str
    state: str = field(default_factory=secrets.token_urlsafe)
    nonce: str = field(default_factory=secrets.token_urlsafe)
    verifier: str = field(default_factory=secrets.token_urlsafe)


@dataclass(frozen=True)
class Identity:
    subject: str
    verified_email: str


def discover(issuer: str, *, may_rename: bool = False) -> dict[str, Any]:
    """Microsoft answers for a tenant's domain name with an issuer that holds its id, hence `may_rename`."""
    found = _ask("GET", f"{issuer.rstrip('/')}/.well-known/openid-configuration")
    needed = ("issuer", "authorization_endpoint", "token_endpoint", "jwks_uri")
    if missing := [name for name in needed if not isinstance(found.get(name), str)]:
        raise BadInput(
            _("{url} isn't an OpenID provider: it gives no {name}.").format(url=issuer, name=missing[0])
        )
    if "{" in found["issuer"]:
        raise BadInput(_("Give your own tenant's id, and not one that stands for every tenant."))
    if found["issuer"].rstrip("/") != issuer.rstrip("/") and not may_rename:
        raise BadInput(
            _("The provider calls itself {name}. Give that address.").format(name=found["issuer"][:200])
        )
    return found


def authorization_address(provider: SignInProvider, handshake: Handshake) -> str:
    challenge = base64.urlsafe_b64encode(hashlib.sha256(handshake.verifier.encode()).digest())
    asked = {
        "response_type": "code",
        "scope": "openid email",
        "client_id": provider.client_id,
        "redirect_uri": handshake.redirect_uri,
        "state": handshake.state,
        "nonce": handshake.nonce,
        "code_challenge": challenge.decode().rstrip("="),
        "code_challenge_method": "S256",
        # A classroom's computer may still be signed in to the provider as someone else.
        "prompt": "login" if provider.preset == SignInProvider.Preset.OTHER else "select_account",
    }
    return str(_checked(discover(provider.issuer)["authorization_endpoint"]).copy_merge_params(asked))


def identify(provider: SignInProvider, handshake: Handshake, code: str) -> Identity:
    endpoints = discover(provider.issuer)
    tokens = _redeem(provider, endpoints, handshake, code)
    claims = _claims(provider, endpoints, str(tokens.get("id_token")))
    if claims.get("nonce") != handshake.nonce:
        raise BadInput(_("The provider's token was made for another sign-in, and may be a replay."))
    about = claims
    if (
        "email" not in claims
        and provider.preset == SignInProvider.Preset.OTHER
        and "userinfo_endpoint" in endpoints
    ):
        bearer = {"Authorization": f"Bearer {tokens.get('access_token')}"}
        about = _ask("GET", str(endpoints["userinfo_endpoint"]), headers=bearer)
    # Microsoft lets an address be typed in unproven, and says otherwise only in its optional claim xms_edov.
    proofs = (about.get("email_verified"), about.get("xms_edov"))
    is_verified = about.get("sub") == claims["sub"] and any(one in (True, "true") for one in proofs)
    return Identity(claims["sub"], str(about.get("email") or "") if is_verified else "")


def _redeem(
    provider: SignInProvider, endpoints: dict[str, Any], handshake: Handshake, code: str
) -> dict[str, Any]:
    form = {
        "grant_type": "authorization_code",
        "code": code,
        "redirect_uri": handshake.redirect_uri,
        "code_verifier": handshake.verifier,
    }
    login = (provider.client_id, provider.client_secret.reveal())
    if "client_secret_basic" in str(
        endpoints.get("token_endpoint_auth_methods_supported", "client_secret_basic")
    ):
        return _ask("POST", endpoints["token_endpoint"], data=form, auth=tuple(map(quote_plus, login)))
    return _ask(
        "POST", endpoints["token_endpoint"], data=form | {"client_id": login[0], "client_secret": login[1]}
    )


def _claims(provider: SignInProvider, endpoints: dict[str, Any], token: str) -> dict[str, Any]:
    import jwt

    try:
        keys = jwt.PyJWKSet.from_dict(_ask("GET", endpoints["jwks_uri"]))
        named = jwt.get_unverified_header(token).get("kid")
        claims: dict[str, Any] = jwt.decode(
            token,
            (keys[named] if named else keys.keys[0]).key,
            ALGORITHMS,
            audience=provider.client_id,
            issuer=[endpoints["issuer"], *(["accounts.google.com"] if provider.issuer == GOOGLE else [])],
            leeway=CLOCK_SLACK,
            options={"require": ["exp", "iat", "sub"]},
        )
    except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError) as error:
        raise BadInput(
            _("The provider's token has expired or isn't valid yet. Check the server's clock.")
        ) from error
    except (jwt.PyJWTError, KeyError, TypeError, ValueError) as error:
        message = _(
            "The provider's token was refused ({error}). Check the provider's address and the client id."
        )
        raise BadInput(message.format(error=str(error)[:200])) from error
    subject = claims["sub"]
    if claims.get("azp", provider.client_id) != provider.client_id or not (
        0 < len(subject) <= 255 and subject.isprintable()
    ):
        raise BadInput(_("The provider's token is for another application, or names nobody."))
    return claims


def _checked(address: str) -> Any:
    url = service_guard().check_url(address)
    if url.scheme != "https" and not service_guard().lists(url.host, url.port or 80):
        raise BadInput(_("{url} must use https.").format(url=url))
    return url


def _ask(method: str, address: str, headers: dict[str, str] | None = None, **sent: Any) -> dict[str, Any]:
    import httpx

    from textio.connections import guarded_client

    url, body = _checked(address), b""
    headers = {"Accept": "application/json", "Accept-Encoding": "identity", **(headers or {})}
    try:
        with (
            guarded_client(service_guard(), SECONDS) as client,
            client.stream(method, url, headers=headers, **sent) as reply,
        ):
            body = next(reply.iter_raw(MAX_REPLY_BYTES), b"")
        said = dict(json.loads(body))
    except httpx.HTTPError as error:
        raise BadInput(
            _("{host} can't be reached ({error}).").format(
                host=url.host, error=str(error) or type(error).__name__
            )
        ) from error
    except (ValueError, TypeError, RecursionError) as error:
        raise BadInput(_("{url} didn't answer as an OpenID provider does.").format(url=url)) from error
    if not reply.is_success:
        words = f"{reply.status_code} {said.get('error', '')} {said.get('error_description', '')}".strip()[
            :300
        ]
        message = _("{host} refused ({words}). Check the client id, its secret and the redirect address.")
        raise BadInput(message.format(host=url.host, words=words))
    return said
