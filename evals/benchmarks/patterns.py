"""Regular expressions whose time grows faster than their text.

Each pattern in the source is given long repeats of its own pieces, followed by a character that fails it.
A pattern that is built from a function's arguments isn't seen.
"""

import ast
import math
import re
import signal
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from re import _compiler, _parser  # type: ignore[attr-defined]
from time import perf_counter, process_time
from types import ModuleType
from typing import Any

from exams.checks.computed.wording import MAX_STEM
from exams.limits import MAX_TEXT
from exams.marking.blanks import MAX_TYPED

ROOT = Path(__file__).parents[2]
PACKAGES = ("agents", "evals", "examgen", "exams", "schools", "sources", "telemetry", "textio", "tutor")
# Code that is only ever given shorter text than a stem.
LONGEST_TEXT = {
    "evals/benchmarks/": 1000,
    "evals/scripted/": 1000,  # reads only what tests and benchmarks send
    "exams/checks/computed/listed.py": MAX_STEM,
    "exams/checks/computed/phrases.py": MAX_STEM,
    "exams/checks/computed/unknowns.py": MAX_STEM,
    "exams/checks/computed/values.py": MAX_STEM,
    "exams/checks/computed/wording.py": MAX_STEM,
    "exams/marking/": MAX_TYPED,
    "exams/question_types/choice/which.py": MAX_STEM,
    "telemetry/secrets.py": 1000,  # names of environment variables
    "tutor/": 5000,
}
SLOW_SECONDS, GIVE_UP_SECONDS, SLOW_GROWTH = 0.15, 1.0, 1.5
FIRST_LENGTH, QUICK_SECONDS = 1000, 0.0003
CHARACTERS = " \na1A中_.-,|$\\(*"
Repeats = set[tuple[str, str]]  # a start, and a piece to repeat after it
Search = Callable[[str], object]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--under", default="", help="only files whose path starts so, such as exams/formats/")


def run(under: str = "", **options: Any) -> dict[str, Any]:
    sources = {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for package in PACKAGES
        for path in sorted((ROOT / package).rglob("*.py"))
    }
    slow, tried = [], set()
    for path, source in sources.items():
        if not path.startswith(under) or "\nimport re\n" not in source:
            continue
        longest = next((most for start, most in LONGEST_TEXT.items() if path.startswith(start)), MAX_TEXT)
        module = import_module(path.removesuffix(".py").replace("/", "."))
        users = source + "".join(other for other in sources.values() if f"from {module.__name__} " in other)
        for pattern, method in _patterns(module, source, users):
            if (pattern, method) not in tried and (found := slowness(pattern, method, longest)):
                slow.append({"file": path, "pattern": pattern.pattern[:200], **found})
            tried.add((pattern, method))
    return {"patterns": len({pattern for pattern, _method in tried}), "slow": slow}


def slowness(pattern: re.Pattern[str], method: str, longest: int) -> dict[str, Any] | None:
    """The first text found that takes long at this length, and well over twice as long as half of it."""
    repeats: Repeats = set()
    _samples(_parser.parse(pattern.pattern, pattern.flags), "", repeats)
    search = getattr(pattern, method)
    for start, piece in sorted(repeats):
        for end in ("\x01", "\n\x01"):
            first, half, whole = (
                start + piece * (length // len(piece)) + end
                for length in (min(FIRST_LENGTH, longest), longest // 2, longest)
            )
            if _takes(search, first, QUICK_SECONDS) and (seconds := _takes(search, whole, SLOW_SECONDS)):
                growth = math.log2(seconds / min(_seconds(search, half), _seconds(search, half)))
                if seconds >= GIVE_UP_SECONDS or growth > SLOW_GROWTH:
                    return {"start": start, "repeated": piece, "seconds_at_least": round(seconds, 2)}
    return None


def _patterns(module: ModuleType, source: str, users: str) -> Iterator[tuple[re.Pattern[str], str]]:
    """The module's own patterns and those written inside its calls, each with the slowest way it is used."""
    for name, value in vars(module).items():
        if re.search(rf"^{name}\b", source, re.MULTILINE):
            methods = set(re.findall(rf"\b{name}\.(\w+)", users)) - {"pattern"}
            for pattern in _within(value):
                yield pattern, _slowest(methods)
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (named := re.fullmatch(r"re\.(\w+)", ast.unparse(call.func))):
            flags = [
                one
                for one in (*call.args, *call.keywords)
                if re.match(r"(flags=)?re\.[A-Z]", ast.unparse(one))
            ]
            if named[1] not in ("compile", "escape"):
                with suppress(NameError):
                    code = f"re.compile({', '.join(map(ast.unparse, [call.args[0], *flags]))})"
                    for pattern in _within(eval(code, vars(module))):
                        yield pattern, _slowest({named[1]})


def _within(value: Any) -> Iterator[re.Pattern[str]]:
    if isinstance(value, re.Pattern) and isinstance(value.pattern, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for part in value.items() if isinstance(value, dict) else value:
            yield from _within(part)


def _slowest(methods: set[str]) -> str:
    for method, others in (("match", set()), ("fullmatch", {"match"}), ("search", {"match", "fullmatch"})):
        if methods - others == {method}:
            return method
    return "findall"


def _samples(nodes: Any, before: str, repeats: Repeats) -> list[str]:
    """Texts that this part of a parsed pattern matches. What it repeats is added to `repeats`."""
    shortest = fullest = ""
    for node in nodes:
        kind, value, start = str(node[0]), node[1], before + shortest
        texts, optional = [""], False
        if kind == "LITERAL":
            texts = [chr(value)]
        elif kind in ("NOT_LITERAL", "IN", "ANY"):
            texts = _characters(node, nodes.state)
        elif kind == "BRANCH":
            texts = [text for branch in value[1] for text in _samples(branch, start, repeats)[:2]]
        elif kind in ("SUBPATTERN", "ATOMIC_GROUP"):
            texts = _samples(value[3] if kind == "SUBPATTERN" else value, start, repeats)
        elif kind.startswith("ASSERT"):
            _samples(value[1], start, repeats)
        elif kind.endswith("_REPEAT"):
            texts, optional = _samples(value[2], start, repeats), not value[0]
            for piece in filter(None, texts[:9] if value[1] > 20 else ()):
                repeats |= {(start, piece), (before + fullest, piece), (before, shortest + piece)}
                repeats |= {("", piece), ("", start or piece), ("", start + piece), ("", f"{start}{piece} ")}
            texts = [text * max(value[0], 1) for text in texts]
        if len(nodes) == 1:
            return texts
        shortest, fullest = shortest + texts[0] * (not optional), fullest + texts[0]
    return list(dict.fromkeys([shortest, fullest]))


def _characters(node: Any, state: Any) -> list[str]:
    one = _compiler.compile(_parser.SubPattern(state, [node]))
    members = node[1] if str(node[0]) == "IN" else []
    own = [chr(v if isinstance(v, int) else v[0]) for kind, v in members if str(kind) in ("LITERAL", "RANGE")]
    return [each for each in dict.fromkeys([*own[:2], *CHARACTERS]) if one.match(each)] or ["x"]


def _takes(search: Search, text: str, least: float) -> float:
    """The seconds if they pass `least` twice, since other work on the machine may have slowed one try."""
    if (first := _seconds(search, text)) <= least or (second := _seconds(search, text)) <= least:
        return 0
    return min(first, second)


def _seconds(search: Search, text: str) -> float:
    earlier = signal.signal(signal.SIGPROF, _give_up)
    started, used = perf_counter(), process_time()
    with suppress(TimeoutError):
        signal.setitimer(signal.ITIMER_PROF, GIVE_UP_SECONDS)
        search(text)
        signal.setitimer(signal.ITIMER_PROF, 0)
    signal.signal(signal.SIGPROF, earlier)
    # Processor time leaves out other work on the machine, but may count only hundredths.
    return min(perf_counter() - started, process_time() - used + 0.01)


def _give_up(*_given: object) -> None:
    raise TimeoutError
