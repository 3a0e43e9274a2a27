"""Bring the Chinese catalogue up to date with the source, or with --check fail if it isn't complete.

Needs GNU gettext.
"""

import re
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import polib
from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import makemessages

ROOT = Path(__file__).resolve().parents[1]
CATALOGUE = ROOT / "locale/zh_Hans/LC_MESSAGES/django.po"
PLACEHOLDER = re.compile(r"%\(\w+\)[-+ #0-9.]*[a-z]|\{\w+\}")


def extract() -> polib.POFile:
    """The catalogue as the source now needs it. It is made in a copy, which a running test can't see."""
    with TemporaryDirectory() as folder, chdir(folder):
        shutil.copytree(ROOT / "locale", "locale")
        for source in ROOT.iterdir():
            if source.name not in ("locale", "tests", "static", "docs", "dist"):
                Path(source.name).symlink_to(source)
        settings.configure()
        options = {"no_obsolete": True, "no_wrap": True, "add_location": "file", "symlinks": True}
        call_command(makemessages.Command(), locale=["zh_Hans"], ignore=["prompts"], verbosity=0, **options)
        return polib.pofile(CATALOGUE.relative_to(ROOT).read_text("utf-8"), wrapwidth=0)


def is_complete(entry: polib.POEntry) -> bool:
    source, translation = entry.msgid_plural or entry.msgid, entry.msgstr or entry.msgstr_plural.get(0, "")
    return entry.translated() and set(PLACEHOLDER.findall(source)) == set(PLACEHOLDER.findall(translation))


def main() -> None:
    catalogue = extract()
    if "--check" not in sys.argv:
        catalogue.save(str(CATALOGUE))
    missing = [entry for entry in catalogue if not is_complete(entry)]
    for entry in missing:
        sys.stderr.write(
            f"{entry.occurrences[0][0]}: no Chinese, or other placeholders, for {entry.msgid!r}\n"
        )
    sys.exit(1 if missing else 0)


if __name__ == "__main__":
    main()
