import argparse
import pkgutil
from importlib import import_module
from typing import Any

from django.core.management import CommandParser

from evals import benchmarks
from schools.commands import JsonCommand


class Command(JsonCommand):
    help = "Run a benchmark and print its measurements. `bench NAME --help` describes one."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", choices=sorted(_modules()))
        parser.add_argument("options", nargs=argparse.REMAINDER, help="the benchmark's own options")

    def handle(self, *args: Any, **options: Any) -> None:
        # Only the chosen one is imported, so that no other's libraries count in its memory.
        benchmark = import_module(f"{benchmarks.__name__}.{_modules()[options['name']]}")
        parser = argparse.ArgumentParser(f"examgen bench {options['name']}", description=benchmark.__doc__)
        if hasattr(benchmark, "add_arguments"):
            benchmark.add_arguments(parser)
        self.print_json(benchmark.run(**vars(parser.parse_args(options["options"]))))


def _modules() -> dict[str, str]:
    """By benchmark name. One that is named like a keyword has a module that ends in `_`."""
    names = (module.name for module in pkgutil.iter_modules(benchmarks.__path__))
    return {name.removesuffix("_"): name for name in names if not name.startswith("_")}
