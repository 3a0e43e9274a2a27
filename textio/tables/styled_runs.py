"""Superscripts, subscripts, underlining and striking out inside a cell.

openpyxl's streaming mode drops them from inline strings, so they are written into the text before it reads.
"""

import html
import io
import re
import zipfile
from collections.abc import Callable

from textio.archives import Archive

Styled = Callable[[str, set[str]], str]  # a run's text and its looks, to the text that stands for it
RUN = re.compile(
    r"(<(?:\w+:)?rPr>((?:<(?:\w+:)?\w+\b[^<>]*+(?<=/)>|\s){0,40}+)"
    r"</(?:\w+:)?rPr>\s*+<(?:\w+:)?t\b[^<>]*+>)([^<]++)"
)
LOOK = re.compile(r'"(superscript|subscript)"|<(?:\w+:)?(u|strike)\b(?![^<>]*"(?:none|0|false)")')
HAS_LOOKS = re.compile(rb"vertAlign|<(?:\w+:)?(?:u|strike)[ /]")


def with_styled_runs(data: bytes, archive: Archive, styled: Styled) -> bytes:
    def run(match: re.Match[str]) -> str:
        looks = {script or other for script, other in LOOK.findall(match[2])}
        return (
            match[1] + html.escape(styled(html.unescape(match[3]), looks), quote=False) if looks else match[0]
        )

    texts = (path for path in archive.names if re.search(r"(?:worksheets/[^/]*|sharedStrings)\.xml$", path))
    if not (marked := {path for path in texts if HAS_LOOKS.search(archive.read(path))}):
        return data
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for path in archive.names:
            part = archive.read(path)
            if path in marked:
                part = RUN.sub(run, part.decode(errors="surrogateescape")).encode(errors="surrogateescape")
            copy.writestr(path, part)
    return output.getvalue()
