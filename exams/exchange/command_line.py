"""What `convert` and `check` share: reading the files named, and saying what was in doubt or left out."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path

from django.utils.translation import gettext as _

from exams.exchange.files import File, Upload, require_few
from exams.formats import Problem, Reading
from schools.commands import JsonCommand, read_file


def add_keys_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--keys", metavar="FILE", help="a second file, with the paper's keys and solutions")


def read_named(paths: Sequence[str], keys: str | None, tell: Callable[[str], None]) -> Reading:
    def progress(done: int, total: int) -> None:
        if done:
            tell(_("Pages read: {done} of {total}.").format(done=done, total=total))

    require_few([0] * len(paths))
    return Upload.of([_file(path) for path in paths], _file(keys) if keys else None).read(progress)


def report(command: JsonCommand, problems: Sequence[Problem]) -> None:
    """A doubt is named, but only a loss makes the work partial."""
    if any(problem.is_loss for problem in problems):
        command.exit_partial(map(str, problems))
    for problem in problems:
        command.tell(str(problem))


def _file(path: str) -> File:
    return read_file(path), Path(path).name
