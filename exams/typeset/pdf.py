"""A Typst template of ours, with JSON data, as a PDF.

Text from users and models reaches a template only as JSON strings, which Typst prints and never runs.
"""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.utils.translation import gettext as _

from textio.errors import BadInput

FOLDER = Path(__file__).parent
CHARACTERS_NAMED = 12
LEFT_BLANK = "\N{FULLWIDTH LOW LINE}"
_NO_GLYPH = re.compile(r'the text `"(.+?)"` could not be displayed')
_ESCAPED = re.compile(r"\\u\{(\w+)\}")


class MissingCharacters(BadInput):
    def __init__(self, characters: list[str]) -> None:
        named = (f"{one} (U+{ord(one[0]):04X})" for one in characters[:CHARACTERS_NAMED])
        message = _(
            "No font on this machine can print {characters}. Use other characters, or install a font."
        )
        super().__init__(message.format(characters=", ".join(named)))


def render_pdf(
    template: Path, data: Any, files: Mapping[str, bytes] | None = None, *, leave_blank: bool = False
) -> bytes:
    """The template reads `json("data.json")`, and `files` by name. It may import the .typ files here.

    A character that our fonts lack is looked for in the machine's. If none has it, MissingCharacters is
    raised, unless `leave_blank` asks for a line in its place.
    """
    shared = {path.name: path.read_bytes() for path in FOLDER.glob("*.typ")}
    with TemporaryDirectory() as folder:  # Typst takes pictures only from a disk.
        for name, content in {**shared, **(files or {}), "main.typ": template.read_bytes()}.items():
            Path(folder, name).write_bytes(content)
        return _compiled(Path(folder, "main.typ"), json.dumps(data, ensure_ascii=False), leave_blank)


def _compiled(main: Path, text: str, leave_blank: bool) -> bytes:
    import typst

    system_fonts = False
    while True:
        main.with_name("data.json").write_bytes(text.encode())
        try:
            # PDF/A refuses a character without a glyph, where a plain PDF would print an empty box.
            return typst.compile(main, font_paths=_fonts(system_fonts), pdf_standards="a-2b")
        except typst.TypstError as error:
            found = _NO_GLYPH.findall(error.diagnostic)
            missing = [_ESCAPED.sub(lambda code: chr(int(code[1], 16)), one) for one in dict.fromkeys(found)]
            if not missing:
                raise
        if not system_fonts:
            system_fonts = True
        elif leave_blank and any(one in text for one in missing):
            text = re.sub("|".join(map(re.escape, missing)), LEFT_BLANK, text)
        else:
            raise MissingCharacters(missing)


@cache
def _fonts(with_system: bool) -> Any:
    import typst

    return typst.Fonts(include_system_fonts=with_system, font_paths=[FOLDER / "fonts"])
