"""Prompts are template files beside the code that uses them."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from django.template import Context, Engine, Template

_USER_PART = re.compile(r"^--- user ---\n", re.MULTILINE)
_LINE_OF_TAGS = re.compile(r"^[ \t]*((?:\{%(?:(?!%\}).)*%\}|\{#(?:(?!#\}).)*#\})+)[ \t]*\n", re.MULTILINE)
_INCLUDED = re.compile(r"\{%\s*include\s+[\"']([^\"']+)[\"']")


@dataclass(frozen=True)
class Prompt:
    name: str
    version: str
    text: str
    system: str = ""


@dataclass(frozen=True)
class _PromptFile:
    version: str
    system: Template
    user: Template


def render_prompt(path: Path | str, includes: Path | None = None, /, **context: Any) -> Prompt:
    """Fill in a Django template, unescaped. What stands above a `--- user ---` line is the system prompt.

    The templates that it includes are beside it, or in the folder `includes`.
    """
    file = _load(Path(path), includes)
    values = Context(context, autoescape=False, use_l10n=False)
    return Prompt(
        name=Path(path).stem,
        version=file.version,
        text=file.user.render(values).strip(),
        system=file.system.render(values).strip(),
    )


def prompt_version(path: Path | str) -> str:
    """A hash that changes whenever the template, or one that it includes, does."""
    return _load(Path(path)).version


@cache
def _load(path: Path, includes: Path | None = None) -> _PromptFile:
    folder = includes or path.parent
    source = path.read_text(encoding="utf-8")
    included = [prompt_version(folder / name) for name in _INCLUDED.findall(source)]
    version = hashlib.sha256("".join([source, *included]).encode()).hexdigest()[:12]
    # Split before rendering, so that no source text can move the border between the two parts.
    *system, user = _USER_PART.split(source, maxsplit=1)
    engine = Engine(dirs=[str(folder)], autoescape=False)
    system_template, user_template = (
        engine.from_string(_LINE_OF_TAGS.sub(r"\1", part)) for part in ("".join(system), user)
    )
    return _PromptFile(version, system_template, user_template)
