"""Bring the Chinese catalogue up to date with the source, or with --check fail if it isn't complete.

Needs GNU gettext.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parents[1]
CATALOGUE = ROOT / "locale/zh_Hans/LC_MESSAGES/django.po"
PLACEHOLDER = re.compile(r"%\(\w+\)[-+ #0-9.]*[a-z]|\{\w+\}")


def extract() -> polib.POFile:
    command = [
        sys.executable,
        "-m",
        "django",
        "makemessages",
        "--locale=zh_Hans",
        "--no-obsolete",
        "--no-wrap",
    ]
    skipped = [f"--ignore={folder}" for folder in ("tests", "static", "docs", "dist", "prompts")]
    environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    subprocess.run([*command, "--add-location=file", "-v0", *skipped], cwd=ROOT, env=environment, check=True)
    return polib.pofile(str(CATALOGUE), wrapwidth=0)


def is_complete(entry: polib.POEntry) -> bool:
    source, translation = entry.msgid_plural or entry.msgid, entry.msgstr or entry.msgstr_plural.get(0, "")
    return entry.translated() and set(PLACEHOLDER.findall(source)) == set(PLACEHOLDER.findall(translation))


def main() -> None:
    before, times = CATALOGUE.read_bytes(), CATALOGUE.stat()
    try:
        missing = [entry for entry in extract() if not is_complete(entry)]
    finally:
        if "--check" in sys.argv:
            CATALOGUE.write_bytes(before)
            os.utime(CATALOGUE, ns=(times.st_atime_ns, times.st_mtime_ns))  # or make would install again
    for entry in missing:
        sys.stderr.write(
            f"{entry.occurrences[0][0]}: no Chinese, or other placeholders, for {entry.msgid!r}\n"
        )
    sys.exit(1 if missing else 0)


if __name__ == "__main__":
    main()
