"""Try each part that the product depends on, and say what to do about one that fails."""

import shutil
import tempfile
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from functools import cache, partial
from pathlib import Path

import redis
from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.local.status import size_text
from agents.providers.errors import ModelError
from schools.commands import is_behind
from schools.tenancy import every_school
from telemetry.models import Status, Workflow
from telemetry.secrets import without_secrets

DISK_FULL, DISK_LOW = 100 * 10**6, 2 * 10**9
LONG_WAIT = timedelta(minutes=2)
ANSWER_SECONDS = 2


class Health(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"


@dataclass(frozen=True)
class Symptom:
    part: str
    health: Health
    detail: str


Result = tuple[Health, str]


def diagnose(*, call_models: bool = True) -> Iterator[Symptom]:
    yield (database := examine("database", _database))
    yield examine("broker", broker)
    if database.health != Health.FAILED and not is_behind():
        yield examine("worker", _worker)
    yield examine("disk", disk)
    yield examine("uploads", _uploads)
    for name, setting in _models().items() if call_models else ():
        yield examine("model", partial(_model, name, setting))


def examine(part: str, probe: Callable[[], Result]) -> Symptom:
    try:
        health, detail = probe()
    except Exception as error:  # whatever it is, naming it is the job
        health, detail = Health.FAILED, f"{type(error).__name__}: {error}"
    return Symptom(part, health, " ".join(without_secrets(detail).split()))


def broker(seconds: float = ANSWER_SECONDS) -> Result:
    if not settings.REDIS_URL:
        return Health.OK, _("Without REDIS_URL, `examgen serve` runs the work itself.")
    try:
        # A full or read-only Redis still answers a ping.
        _redis(settings.REDIS_URL, seconds).set("examgen:probe", 1, ex=1)
    except (redis.RedisError, ValueError) as error:
        return Health.FAILED, _("Redis can't be used. Check REDIS_URL: {error}").format(error=error)
    return Health.OK, _("Redis answers.")


def disk() -> Result:
    folder: Path = settings.EXAMGEN_DATA_DIR
    free = shutil.disk_usage(folder).free
    detail = _("{size} are free in {folder}.").format(size=size_text(free), folder=folder)
    if free < DISK_LOW:
        advice = _("Make room: answers can't be saved on a full disk.")
        return Health.FAILED if free < DISK_FULL else Health.WARNING, f"{detail} {advice}"
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        file.write(b"probe")
    return Health.OK, detail


def _database() -> Result:
    is_embedded = connection.vendor == "sqlite"
    try:
        executor = MigrationExecutor(connection)
        if is_embedded and (damage := _value("PRAGMA quick_check(1)")) != "ok":
            raise DatabaseError(damage)
    except DatabaseError as error:
        message = _("The database can't be reached. Check DATABASE_URL: {error}")
        if is_embedded:
            message = _("The database file can't be read. Restore a backup: {error}")
        return Health.FAILED, message.format(error=error)
    if executor.loader.applied_migrations.keys() - executor.loader.disk_migrations.keys():
        return Health.FAILED, _("A newer Examgen has upgraded this database. Install that version.")
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        if is_embedded:
            return Health.WARNING, _("The database will be made or upgraded by the next command.")
        return Health.FAILED, _("The database needs upgrading. Run `examgen migrate` first.")
    return (Health.OK, _("SQLite is sound and up to date.")) if is_embedded else _postgresql()


def _postgresql() -> Result:
    if _value("SHOW transaction_read_only") == "on":
        return Health.FAILED, _("PostgreSQL is read-only. Point DATABASE_URL at the primary server.")
    if "off" in (_value("SHOW fsync"), _value("SHOW synchronous_commit")):
        return Health.WARNING, _("fsync or synchronous_commit is off: a power cut can lose saved answers.")
    used = int(_value("SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"))
    most = int(_value("SHOW max_connections"))
    detail = _("PostgreSQL is up to date, with {used} of {most} connections in use.")
    return Health.WARNING if used > 0.8 * most else Health.OK, detail.format(used=used, most=most)


@every_school()
def _worker() -> Result:
    now = timezone.now()
    running = Workflow.objects.filter(status=Status.RUNNING, lease_until__gt=now).count()
    waiting = Workflow.objects.filter(status=Status.PENDING)
    if not running and waiting.filter(created_at__lt=now - LONG_WAIT).exists():
        command = "examgen worker" if settings.REDIS_URL else "examgen serve"
        return Health.FAILED, _("Work is waiting and none is running. Start `{command}`.").format(
            command=command
        )
    if not running and settings.REDIS_URL and not _someone_listens():
        return Health.WARNING, _("No worker seems to be listening. Start `examgen worker`.")
    detail = _("Workflows running: {running}. Waiting: {waiting}.")
    return Health.OK, detail.format(running=running, waiting=waiting.count())


def _someone_listens() -> bool:
    try:
        clients = _redis(settings.REDIS_URL, ANSWER_SECONDS).client_list()
        return any(client["cmd"] == "brpop" for client in clients)
    except (redis.RedisError, ValueError):
        return False


def _uploads() -> Result:
    name = default_storage.save(f"probe-{uuid.uuid4().hex}", ContentFile(b"probe"))
    try:
        with default_storage.open(name) as file:
            file.read()
    finally:
        default_storage.delete(name)
    return Health.OK, _("A file was stored, read and deleted.")


def _models() -> dict[str, str]:
    """Each model once, with the first setting that names it."""
    names = ("MODEL", "CHECK_MODEL", "TUTOR_MODEL", "TUTOR_SIMPLE_MODEL", "JUDGE_MODEL")
    named = {getattr(settings, f"EXAMGEN_{name}"): f"EXAMGEN_{name}" for name in reversed(names)}
    return {model: setting for model, setting in named.items() if model}


def _model(name: str, setting: str) -> Result:
    from agents.providers.probe import probe_model

    try:
        seconds = probe_model(name, setting)
    except ModelError as error:
        return Health.FAILED, f"{setting}: {error}"
    if seconds is None:
        return Health.WARNING, _("{name} isn't on this machine yet. `examgen serve` fetches it.").format(
            name=name
        )
    return Health.OK, _("{name} answered in {seconds:.1f} s.").format(name=name, seconds=seconds)


@cache  # with its connection, since a load balancer asks every few seconds
def _redis(url: str, seconds: float) -> redis.Redis:
    return redis.Redis.from_url(url, socket_connect_timeout=seconds, socket_timeout=seconds)


def _value(query: str) -> str:
    with connection.cursor() as cursor:
        cursor.execute(query)
        return str(cursor.fetchone()[0])
