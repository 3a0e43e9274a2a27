"""What all commands share: JSON on standard output, messages on standard error, and the exit codes."""

import json
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NoReturn

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.core.serializers.json import DjangoJSONEncoder
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _
from filelock import FileLock

from schools.models import School
from textio.errors import BadInput, LimitReached, Unavailable

FAILED, BAD_INPUT, PARTIAL = 1, 2, 3
SECONDS_BETWEEN_PAGES = 2


class JsonCommand(BaseCommand):
    """Raise BadInput for exit 2 and CommandError for exit 1; call `exit_partial` for exit 3."""

    uses_database = True
    _told_pages_at = 0.0
    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if self.uses_database:
                prepare_database()
            return super().execute(*args, **options)
        except (LimitReached, Unavailable) as error:
            raise CommandError(error, returncode=FAILED) from error
        except BadInput as error:
            raise CommandError(error, returncode=BAD_INPUT) from error
        except DatabaseError as error:
            raise CommandError(_("The database failed: %(error)s") % {"error": error}) from error

    def run_from_argv(self, argv: list[str]) -> None:
        for stream in (sys.stdout, sys.stderr):  # JSON is UTF-8 whatever the console's code page
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
        super().run_from_argv(argv)

    def print_json(self, result: Any) -> None:
        self.stdout.write(json.dumps(result, ensure_ascii=False, indent=2, cls=DjangoJSONEncoder))

    def tell(self, message: str) -> None:
        """Progress or a warning."""
        self.stderr.write(message, style_func=str)

    def tell_pages(self, done: int, total: int) -> None:
        """Progress through a PDF or scan, every few seconds. A quick one passes in silence."""
        now = time.monotonic()
        if done and now - self._told_pages_at >= SECONDS_BETWEEN_PAGES:
            self.tell(_("Pages read: {done} of {total}.").format(done=done, total=total))
        elif done:
            return
        self._told_pages_at = now

    def exit_partial(self, missing: Iterable[str]) -> NoReturn:
        for message in missing:
            self.tell(message)
        sys.exit(PARTIAL)


def prepare_database() -> None:
    """Migrate an embedded database. A shared one is migrated by its operator, who takes a backup first."""
    if connection.vendor == "sqlite":
        with FileLock(settings.EXAMGEN_DATA_DIR / "migrate.lock"):
            if is_behind():
                call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    elif is_behind():
        raise CommandError(_("The database needs upgrading. Run `examgen migrate` first."))


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def read_file(path: str, max_bytes: int = 128 * 2**20) -> bytes:
    """The bytes of a file named on the command line."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from error
    if len(data) > max_bytes:
        raise BadInput(_("%(name)s is larger than %(size)d MB.") % {"name": path, "size": max_bytes // 2**20})
    return data


@contextmanager
def private_file(path: str) -> Iterator[IO[bytes]]:
    """A file that only its owner can read. It takes its name once it is whole and on the disk."""
    target = Path(os.path.realpath(path))
    unfinished = Path(f"{target}.part")
    try:
        if Path(path).exists() and not Path(path).is_file():  # renaming would put a file in its place
            raise BadInput(_("{name}: name a file, and not a folder, a pipe or a device.").format(name=path))
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)
        with unfinished.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(target)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            unfinished.unlink()


def command_school(slug: str | None) -> School:
    """The school named by `--school`; without one, a school that holds only the command line's work."""
    if not slug:
        return School.objects.get_or_create(slug="command-line", defaults={"name": "Command line"})[0]
    try:
        return School.objects.get(slug=slug)
    except School.DoesNotExist:
        raise BadInput(_("There is no school “%(slug)s”.") % {"slug": slug}) from None
