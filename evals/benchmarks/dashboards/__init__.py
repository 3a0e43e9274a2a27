"""Times each dashboard with 10,000 tool calls and with a million, and what recording adds to a generation.

It runs on a throwaway PostgreSQL. The calls are spread over 30 days, three schools, four subjects and two
models, with steps, model calls and questions in proportion; the real sweep adds them up, and the last few
workflows are left for the pages to add. `ratio` is the worst page's median time with many over that with few.
"""

from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from evals.stack import Stack, StackError
from textio.errors import BadInput

FEW = 10_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--calls", type=int, default=1_000_000, help="tool calls (default: a million)")
    parser.add_argument("--repeats", type=int, default=9, help="loads of each page (default: 9)")
    parser.add_argument("--only", choices=["pages", "recording"], help="measure just one of the two")


def run(calls: int = 1_000_000, repeats: int = 9, only: str | None = None) -> dict[str, Any]:
    if not (2 * FEW <= calls <= 20_000_000 and 1 <= repeats <= 100):
        raise BadInput(f"--calls must be from {2 * FEW} to 20000000, and --repeats from 1 to 100.")
    results: dict[str, Any] = {}
    try:
        with Stack(workers=0) as stack:  # no worker, whose sweeps would run during the timing
            if only != "recording":
                results |= stack.call(f"{__name__}.pages:compare", FEW, calls, repeats)
            if only != "pages":
                results["recording"] = stack.call(f"{__name__}.overhead:measure")
    except StackError as error:
        raise CommandError(error) from error
    return results
