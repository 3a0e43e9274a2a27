"""The key with which Examgen signs what it sends to one LMS."""

import hashlib
import secrets
from datetime import timedelta
from functools import lru_cache
from typing import Any

from django.db import transaction
from django.utils import timezone

from lms.models import Platform

ALGORITHM = "RS256"
CLOCK_SKEW = timedelta(minutes=1)
LIFETIME = timedelta(minutes=5)


def public_key(platform: Platform) -> dict[str, Any]:
    """As a JSON Web Key."""
    from jwt.algorithms import RSAAlgorithm

    numbers = RSAAlgorithm.to_jwk(_private_key(platform).public_key(), as_dict=True)
    key_id = hashlib.sha256(numbers["n"].encode()).hexdigest()[:32]
    return {"kty": "RSA", "n": numbers["n"], "e": numbers["e"], "alg": ALGORITHM, "use": "sig", "kid": key_id}


def signed(platform: Platform, claims: dict[str, Any]) -> str:
    import jwt

    now = timezone.now()
    common = {"iss": platform.client_id, "iat": now - CLOCK_SKEW, "exp": now + LIFETIME}
    common["jti"] = secrets.token_hex(16)
    return jwt.encode(
        common | claims, _private_key(platform), ALGORITHM, {"kid": public_key(platform)["kid"]}
    )


def _private_key(platform: Platform) -> Any:
    """Made at its first use, and again for a school that has moved: the LMS reads it from our key set."""
    if not platform.private_key or platform.private_key.is_lost:
        made = _new_key()
        with transaction.atomic():
            stored = Platform.objects.select_for_update(no_key=True).get(pk=platform.pk)
            if not stored.private_key or stored.private_key.is_lost:
                stored.private_key = made
                stored.save(update_fields=["private_key"])
        platform.private_key = stored.private_key
    return _loaded(platform.private_key.reveal())


def _new_key() -> str:
    from cryptography.hazmat.primitives.asymmetric import rsa
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = rsa.generate_private_key(65537, 2048)
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()


@lru_cache(maxsize=200)
def _loaded(pem: str) -> Any:
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    return load_pem_private_key(pem.encode(), None)
