"""Reads skills. Any value in a file may be `{en: …, zh: …}`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from exams.questions import Language
from exams.skills.shape import Skill
from textio.validation import validated

FOLDER = Path(__file__).parent / "library"


@cache
def library(language: str) -> dict[str, Skill]:
    """The skills that come with Examgen, by id."""
    return {name: read_skill(data, name, language) for name, data in _files().items()}


def read_skill(data: Any, name: str, language: str) -> Skill:
    chosen = _in_language(data, language)
    return validated(
        Skill, chosen | {"id": name, "language": language} if isinstance(chosen, dict) else chosen, name
    )


@cache
def _files() -> dict[str, Any]:
    return {
        path.stem: yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in sorted(FOLDER.glob("*/*.yaml"))
    }


def _in_language(data: Any, language: str) -> Any:
    if isinstance(data, list):
        return [_in_language(each, language) for each in data]
    if not isinstance(data, dict):
        return data
    if data and set(data) <= set(Language.values):
        return data.get(language)
    return {name: _in_language(each, language) for name, each in data.items()}
