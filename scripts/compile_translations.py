"""Build hook: compile the message catalogues, so that no install needs GNU gettext."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for catalogue in Path(self.root, "locale").rglob("*.po"):
            polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
        if version == "editable":
            # A checkout serves templates and static files in place; copies would shadow the package.
            build_data["force_include_editable"] = {"README.md": "examgen-school.md"}
