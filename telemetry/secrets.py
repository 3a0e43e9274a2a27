"""Keep keys and passwords out of whatever is recorded, traced or logged."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import quote, unquote

from django.conf import settings

from schools.secrets import known_secrets
from textio.encodings import decode_text

HIDDEN = "[secret]"
# A shorter value may be an ordinary word. It is still hidden where its place gives it away, as in a URL.
SHORTEST = 8
SECRET_NAME = re.compile(r"(?:\A|[_-])(?:\w*KEY|SECRET|TOKEN|PASSWD|\w*PASSWORD)(?:\Z|[_-])", re.IGNORECASE)
PLAIN_HEADERS = {"accept", "content-type", "user-agent"}

# In each, the second group is the secret.
URL_PASSWORD = re.compile(r"(://[^\s/:@\"]{0,200}+:)([^\s/\"]{1,500})(?=@)")
TELLTALE_PLACES = (
    URL_PASSWORD,
    re.compile(
        r"((?:[?&;#]|%3F|%26)(?:[\w.-]{0,30}[_.-])?"
        r"(?:(?:api|access|app|secret)?(?:key|token|secret)|passw(?:or)?d|pwd|sig|signature|credential|auth)"
        r"(?:=|%3D))([^\s&#\"'<>\\)\]]+)",
        re.IGNORECASE,
    ),
    # With a digit or a capital inside, unlike "the bearer responsible".
    re.compile(r"(\b[Bb]earer )(?=[\w.~+/-]{1,200}[0-9A-Z_])([\w.~+/=-]{12,})", re.ASCII),
    re.compile(
        r"((?:authorization|api[_-]?key)[\\\"']{0,3} ?[:=] ?[\\\"']{0,3}(?:(?:basic|bearer|token) )?+)"
        r"([\w.~+/=-]{8,})",
        re.IGNORECASE | re.ASCII,
    ),
    re.compile(r"(\bpassword=)([^\s&\"'\\]+)"),
    re.compile(r"(\b)(sk-[\w-]{20,}|hf_[A-Za-z0-9]{30,}|A[KS]IA[0-9A-Z]{16})", re.ASCII),
)


def without_secrets(text: str) -> str:
    own = (settings.SECRET_KEY, settings.EXAMGEN_METRICS_TOKEN, *known_secrets())
    # Undecoded: decoding every variable would cost more than all the rest, on every call.
    variables = tuple(os.environ._data.items())  # type: ignore[attr-defined]
    for secret in _known(variables, own, _mcp_config()):
        text = text.replace(secret, HIDDEN)
    for place in TELLTALE_PLACES:
        text = place.sub(lambda found: found[0] if HIDDEN[:-1] in found[2] else found[1] + HIDDEN, text)
    return text


def _mcp_config() -> bytes:
    try:
        return (
            Path(settings.EXAMGEN_MCP_CONFIG).expanduser().read_bytes()
            if settings.EXAMGEN_MCP_CONFIG
            else b""
        )
    except OSError:
        return b""


@lru_cache(maxsize=1)
def _known(variables: tuple[tuple[bytes, bytes], ...], own: tuple[str, ...], mcp_config: bytes) -> list[str]:
    """Each as it is, inside JSON and inside a URL. The longest first, since one may hold another."""
    environment = {os.fsdecode(name): os.fsdecode(value) for name, value in variables}
    values = {*own, *_in_environment(environment), *_in_mcp_config(mcp_config, environment)}
    spellings = {
        spelling
        for value in map(str.strip, values)
        if len(value) >= SHORTEST
        for spelling in (
            value,
            json.dumps(value, ensure_ascii=False)[1:-1],
            quote(value, safe="", errors="replace"),
        )
    }
    return sorted(spellings, key=len, reverse=True)


def _in_environment(environment: Mapping[str, str]) -> Iterator[str]:
    for name, value in environment.items():
        if f"{name}_FILE" in environment or (SECRET_NAME.search(name) and not name.endswith("_FILE")):
            yield value
        if name.startswith("OTEL_") and name.endswith("_HEADERS"):
            for header in value.split(","):
                yield from _header_secrets(unquote(header.partition("=")[2]))
        for _place, password in URL_PASSWORD.findall(value):
            yield from (password, unquote(password))


def _in_mcp_config(data: bytes, environment: Mapping[str, str]) -> list[str]:
    found: list[str] = []

    def note(entry: dict[str, Any]) -> dict[str, Any]:
        for part in ("headers", "env"):
            for name, value in entry[part].items() if isinstance(entry.get(part), dict) else ():
                if name.lower() not in PLAIN_HEADERS:
                    found.extend(_header_secrets(Template(str(value)).safe_substitute(environment)))
        words = "=".join(map(str, entry["args"])).split("=") if isinstance(entry.get("args"), list) else []
        found.extend(value for flag, value in pairwise(words) if flag[:1] == "-" and SECRET_NAME.search(flag))
        return entry

    with suppress(ValueError):  # a file that can't be read starts no server
        json.loads(decode_text(data, "MCP"), object_hook=note)
    return found


def _header_secrets(value: str) -> tuple[str, str]:
    """A server may echo `Bearer TOKEN` without its first word."""
    return value, re.sub(r"(?i)\A\s*(?:basic|bearer|token) +", "", value)
