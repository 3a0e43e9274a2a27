"""Outside a type's folders, no code tests a type's name, or its body's class or fields.

Naming a type is allowed: a reader makes choices and blanks, and samples are of some type.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path

import pytest

from exams.question_types import FOLDERS, all_types

ROOT = Path(__file__).parent.parent
PACKAGES = ("agents", "evals", "examgen", "exams", "schools", "sources", "telemetry", "textio", "tutor")
NAMES = set(all_types())
CONSTANTS = {name.upper() for name in NAMES}
CLASSES = {cls.__name__ for each in all_types().values() for cls in (type(each), each.body_class)}
FIELDS = {field.name for each in all_types().values() for field in fields(each.body_class)}
FIELDS |= {name for each in all_types().values() for name in vars(each.body_class) if name[0] != "_"}

_NAME = rf"""["'](?:{"|".join(NAMES)})["']"""
_FIELD = rf"(?:{'|'.join(FIELDS)})\b"
IN_TEMPLATES_AND_SCRIPTS = re.compile(
    rf"(?:[=!]=|\bcase|\bin)\s*{_NAME}|{_NAME}\s*(?:[=!]=|\bin\b)|{_NAME}[^\n]*\]\.includes\("
    rf"|\[data-type\W?=\W?(?:{'|'.join(NAMES)})\b|\b(?:body|question)\??\.{_FIELD}"
)


def _last_name(node: ast.AST | None) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _names_a_type(node: ast.AST | None) -> bool:
    match node:
        case ast.Constant(value):
            return value in NAMES
        case ast.Tuple(each) | ast.List(each) | ast.Set(each):
            return any(map(_names_a_type, each))
        case ast.BinOp(left, _, right):
            return _names_a_type(left) or _names_a_type(right)
        case ast.Attribute(owner, "name" | "folder"):
            return _last_name(owner) in CONSTANTS
    return _last_name(node) in CLASSES or (isinstance(node, ast.Name) and node.id in CONSTANTS)


def _tests_a_type(node: ast.AST) -> bool:
    match node:
        case ast.Compare(left, _, others):
            return any(map(_names_a_type, [left, *others]))
        case ast.MatchValue(value) | ast.MatchClass(value):
            return _names_a_type(value)
        case ast.Dict(keys):
            return sum(map(_names_a_type, keys)) > 1
        case ast.Call(ast.Name("isinstance" | "issubclass"), [_, classes]):
            return _names_a_type(classes)
        case ast.Call(ast.Name("hasattr" | "getattr"), [_, ast.Constant(name), *_]):
            return name in FIELDS
        case ast.Attribute(owner, name):
            return name in FIELDS and _last_name(owner) == "body"
    return False


def type_tests(text: str, suffix: str) -> list[int]:
    """The numbers of the lines that break the rule."""
    if suffix == ".py":
        return sorted({node.lineno for node in ast.walk(ast.parse(text)) if _tests_a_type(node)})
    return [at for at, line in enumerate(text.splitlines(), 1) if IN_TEMPLATES_AND_SCRIPTS.search(line)]


def shared_files() -> Iterator[Path]:
    exempt = re.compile(rf"/(?:question_types/(?:{'|'.join(FOLDERS)})[./]|vendor/|migrations/)")
    for folder in (*PACKAGES, "templates", "static"):
        for path in sorted((ROOT / folder).rglob("*")):
            if path.suffix in (".py", ".html", ".js") and not exempt.search(
                path.relative_to(ROOT).as_posix()
            ):
                yield path


def test_shared_code_tests_no_type():
    texts = {path: path.read_text(encoding="utf-8") for path in shared_files()}
    assert {path.suffix for path in texts} == {".py", ".html", ".js"}
    found = [
        f"{path.relative_to(ROOT)}:{line}"
        for path, text in texts.items()
        for line in type_tests(text, path.suffix)
    ]
    assert not found, "Move these into the type's folder:\n" + "\n".join(found)


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        (".py", 'question.type == "single"'),
        (".py", 'kind not in ("essay", "ordering")'),
        (".py", "question.type != BLANK.name"),
        (".py", "type_of(question) is MATCHING"),
        (".py", "isinstance(body, str | Choice)"),
        (".py", "type(body) is Pairs"),
        (".py", 'hasattr(body, "blanks")'),
        (".py", "question.body.options"),
        (".py", '{"single": 1, MULTIPLE.name: 2}[kind]'),
        (".py", 'match kind:\n  case "blank": pass'),
        (".py", "match body:\n  case Items(): pass"),
        (".html", '{% if question.type == "multiple" %}'),
        (".html", "{% if question.options %}"),
        (".html", "{% for pair in question.body.pairs %}"),
        (".js", "if (this.type !== 'blank') return;"),
        (".js", 'case "ordering":'),
        (".js", '["single", "multiple"].includes(type)'),
        (".js", "page.querySelector('[data-type=\"matching\"]')"),
    ],
)
def test_the_rule_catches(suffix, code):
    assert type_tests(code, suffix)


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        (".py", "Question(SINGLE.name, stem, Choice(options))"),
        (".py", 'DEFAULT_TYPES = ("single", "blank")'),
        (".py", "first.type == second.type"),
        (".html", '<input name="blank" data-type="{{ question.type }}">'),
        (".js", "markers[question.type](question)"),
    ],
)
def test_the_rule_allows(suffix, code):
    assert not type_tests(code, suffix)
