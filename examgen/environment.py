"""Turn the environment into setting values, with errors that name the variable."""

import codecs
import os
import re
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

# Without these, concurrent writers fail with "database is locked", and a power cut loses saved answers.
SQLITE_OPTIONS = {
    "transaction_mode": "IMMEDIATE",
    "timeout": 30,
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
}

SECRETS = (
    "DATABASE_URL",
    "REDIS_URL",
    "EXAMGEN_SECRET_KEY",
    "EXAMGEN_METRICS_TOKEN",
    "EXAMGEN_EMAIL_URL",
    "EXAMGEN_LOCAL_KEY",
    "OPENAI_API_KEY",
    "ANTHROPIC_API_KEY",
    "GEMINI_API_KEY",
    "AWS_ACCESS_KEY_ID",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "AWS_BEARER_TOKEN_BEDROCK",
    "HF_TOKEN",
    "OTEL_EXPORTER_OTLP_HEADERS",
)
MAX_SECRET_BYTES = 64 * 1024


def load_secret_files() -> None:
    """`NAME_FILE` gives `NAME` its value. It goes into the environment, where the providers' clients look."""
    for name in SECRETS:
        if path := text(f"{name}_FILE"):
            secret = _read_secret(f"{name}_FILE", path)
            if text(name, secret) != secret:
                raise ImproperlyConfigured(f"{name} and {name}_FILE differ. Set only one of them.")
            os.environ[name] = secret


def _read_secret(variable: str, path: str) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_SECRET_BYTES + 1)
    except OSError as error:
        raise ImproperlyConfigured(f"{variable}: can't read {path}: {error.strerror}.") from error
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    secret = data.decode(encoding, errors="replace").strip()
    if not secret or not secret.isprintable() or "\ufffd" in secret or len(data) > MAX_SECRET_BYTES:
        raise ImproperlyConfigured(f"{variable}: {path} must hold one line of text, of at most 64 KB.")
    return secret


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def optional(name: str, default: str) -> str:
    """Like `text`, but `none` turns the feature off."""
    value = text(name, default)
    return "" if value.lower() == "none" else value


def words(name: str) -> list[str]:
    return [word.strip() for word in text(name).split(",") if word.strip()]


def flag(name: str) -> bool:
    return text(name).lower() in ("1", "true", "yes", "on")


def choice(name: str, default: str, *others: str) -> str:
    value = text(name, default).lower()
    if value not in (default, *others):
        raise ImproperlyConfigured(f"{name} must be {' or '.join((default, *others))}, not “{value}”.")
    return value


def number(name: str, default: int) -> int:
    if not (value := text(name)):
        return default
    if not value.isdecimal() or int(value) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not “{value}”.")
    return int(value)


def site_url() -> str:
    url = text("EXAMGEN_URL").rstrip("/").lower()
    if url and not re.fullmatch(r"https?://([a-z\d.-]+|\[[\da-f:]+\])(:\d+)?", url):
        raise ImproperlyConfigured(f"EXAMGEN_URL must look like https://exams.example.org, not “{url}”.")
    return url


def host_of(url: str) -> list[str]:
    return [re.sub(r":\d+$", "", urlsplit(url).netloc)] if url else []


def mail_settings(url: str) -> dict[str, Any]:
    ports = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
    try:
        config = environ.Env.email_url_config(url)
        usual = ports[urlsplit(url).scheme]
    except (ImproperlyConfigured, KeyError, ValueError):
        config = {}
    if not config.get("EMAIL_HOST"):
        raise ImproperlyConfigured("EXAMGEN_EMAIL_URL must look like smtp+tls://USER:PASSWORD@HOST:587.")
    sender = config["EMAIL_HOST_USER"] if "@" in (config["EMAIL_HOST_USER"] or "") else ""
    if not (sender := text("EXAMGEN_EMAIL_FROM", sender)):
        raise ImproperlyConfigured("Set EXAMGEN_EMAIL_FROM to the address that mail comes from.")
    return config | {
        "EMAIL_PORT": config["EMAIL_PORT"] or usual,
        "DEFAULT_FROM_EMAIL": sender,
        "EMAIL_TIMEOUT": 20,
    }


def data_dir() -> Path:
    path = Path(text("EXAMGEN_DATA_DIR", platformdirs.user_data_dir("examgen"))).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"EXAMGEN_DATA_DIR: can't use {path}: {error.strerror}.") from error
    if not os.access(path, os.W_OK):
        raise ImproperlyConfigured(f"EXAMGEN_DATA_DIR: can't write to {path}.")
    return path


def secret_key(folder: Path) -> str:
    """The operator's key, or one made on first use and kept with the data."""
    if key := text("EXAMGEN_SECRET_KEY"):
        return key
    path = folder / "secret_key"
    with FileLock(folder / "secret_key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        config = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(folder / "examgen.sqlite3")}
    elif url.startswith(("postgres://", "postgresql://", "sqlite://")):
        config = environ.Env.db_url_config(url)
    else:
        raise ImproperlyConfigured("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME.")
    if config["ENGINE"].endswith("sqlite3"):
        # Kept open: closing the last connection writes the whole log back.
        return {**config, "ENGINE": "examgen.sqlite", "OPTIONS": SQLITE_OPTIONS, "CONN_MAX_AGE": None}
    return {**config, "ENGINE": "examgen.postgresql"}
