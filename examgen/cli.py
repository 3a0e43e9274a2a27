"""`examgen X` and `python manage.py X`."""

import gc
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands

USAGE = """\
Usage: examgen COMMAND [options]

  serve      Run the site (and, without REDIS_URL, the worker)
  worker     Run a worker on REDIS_URL
  adduser    Add a person to a school, and print their password and API token
  roster     Import or sync classes and their students
  generate   Write an exam, and print it as JSON
  check      Check the keys of an exam file
  convert    Turn an exam file into another format
  sheets     Make an answer sheet for each student
  scan       Read photos and scans of answer sheets
  paper      Typeset an exam, or its key, as a PDF
  mark       Mark a response sheet, and analyse the questions
  suggest    Suggest marks for written answers
  report     Print what the workflows did
  doctor     Name what is wrong with the database, broker, model or disk
  backup, restore
             Save or restore the whole installation
  exportschool, restoreschool
             Move a whole school to another installation
  eval       Measure a model's quality
  bench      Measure speed

`examgen COMMAND --help` gives a command's options, and `examgen help` lists Django's commands too.
"""


def _set_up() -> None:
    gc.disable()  # what is loaded here stays to the end, so the collector needn't ever look through it
    import django

    django.setup()
    gc.freeze()
    gc.enable()


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or arguments[0] in ("-h", "--help"):
        sys.stdout.write(USAGE)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "examgen.settings")
    try:
        _set_up()
        if arguments[0] not in {*get_commands(), "help", "version", "--version"}:
            sys.stderr.write(f"Unknown command: {arguments[0]}\n\n{USAGE}")
            sys.exit(2)
        execute_from_command_line(["examgen", *arguments])
    except ImproperlyConfigured as error:
        sys.stderr.write(f"{error}\n")
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
