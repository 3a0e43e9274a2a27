"""What an admin enters in Examgen, and what they enter in the LMS."""

from typing import Any
from urllib.parse import urljoin

from django.urls import reverse

from lms.messages import LINE_ITEM_SCOPES, ROSTER_SCOPE, SCORE_SCOPE
from lms.models import Platform, Product
from schools.site_address import site_address
from textio.addresses import service_guard

MAX_PLATFORMS = 10


def new_platform(product: str, address: str) -> Platform:
    """Unsaved, with the addresses that this product usually has. `address` may be any of its pages."""
    url = service_guard().check_url(address if "://" in address else f"https://{address}")
    site = f"{url.scheme}://{url.netloc.decode()}"
    if product == Product.CANVAS:
        stage = next(
            (f"{one}." for one in ("beta", "test") if url.host.endswith(f".{one}.instructure.com")), ""
        )
        issuer = f"https://canvas.{stage}instructure.com"
        base = f"https://sso.{stage}canvaslms.com" if url.host.endswith(".instructure.com") else site
        paths = ("/api/lti/authorize_redirect", "/login/oauth2/token", "/api/lti/security/jwks")
    else:
        folder = url.path
        for page in ("/admin/", "/course/", "/login/", "/mod/", "/my/", "/index.php"):
            folder = f"{folder}/".partition(page)[0]
        issuer = base = site + folder.rstrip("/")
        paths = ("/mod/lti/auth.php", "/mod/lti/token.php", "/mod/lti/certs.php")
    login, token, keys = ("" if product == Product.OTHER else base + path for path in paths)
    return Platform(
        product=product, name=url.host[:100], issuer=issuer, login_url=login, token_url=token, keys_url=keys
    )


def tool_address(platform: Platform, name: str) -> str:
    """`name` is login, launch or keys."""
    return urljoin(site_address(), reverse(f"lti:{name}", args=[platform.pk]))


def canvas_configuration(platform: Platform) -> dict[str, Any]:
    """For a developer key. Canvas gives names and SIS ids only at the privacy level "public"."""
    launch = tool_address(platform, "launch")
    placements = [
        {"placement": name, "message_type": "LtiDeepLinkingRequest", "target_link_uri": launch}
        for name in ("assignment_selection", "link_selection")
    ]
    return {
        "title": "Examgen",
        "description": "Examgen",
        "oidc_initiation_url": tool_address(platform, "login"),
        "target_link_uri": launch,
        "public_jwk_url": tool_address(platform, "keys"),
        "scopes": [LINE_ITEM_SCOPES[0], SCORE_SCOPE, ROSTER_SCOPE],
        "extensions": [
            {
                "platform": "canvas.instructure.com",
                "privacy_level": "public",
                "settings": {"text": "Examgen", "placements": placements},
            }
        ],
    }
