"""What a tagged PDF says of its own content: which is a formula, and which is no part of the body."""

import ctypes
from collections.abc import Callable
from typing import Any

from pypdfium2 import raw

MOST_ELEMENTS = 20_000


def described_formulas(page: Any) -> dict[int, tuple[int, str]]:
    """By id of marked content, the number and LaTeX of a formula whose alternative text is `$LaTeX$`."""
    found: dict[int, tuple[int, str]] = {}
    if not (tree := raw.FPDF_StructTree_GetForPage(page)):
        return found
    try:
        count = raw.FPDF_StructTree_CountChildren(tree)
        waiting: list[tuple[Any, tuple[int, str] | None]] = [
            (raw.FPDF_StructTree_GetChildAtIndex(tree, at), None) for at in range(count)
        ]
        for number in range(MOST_ELEMENTS):
            if not waiting:
                break
            element, formula = waiting.pop()
            if not element:
                continue
            if not formula and _text(raw.FPDF_StructElement_GetType, element) == "Formula":
                alt = _text(raw.FPDF_StructElement_GetAltText, element).strip()
                is_latex = len(alt) > 2 and alt[0] == alt[-1] == "$"
                formula = (number, " ".join(alt.strip("$").split())) if is_latex else None
            for at in range(raw.FPDF_StructElement_CountChildren(element)):
                if child := raw.FPDF_StructElement_GetChildAtIndex(element, at):
                    waiting.append((child, formula))
                elif formula and (marked := raw.FPDF_StructElement_GetChildMarkedContentID(element, at)) >= 0:
                    found[marked] = formula
    finally:
        raw.FPDF_StructTree_Close(tree)
    return found


def is_artifact(item: Any) -> bool:
    name, length = (ctypes.c_ushort * 16)(), ctypes.c_ulong()
    for at in range(raw.FPDFPageObj_CountMarks(item)):
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(item, at), name, ctypes.sizeof(name), length)
        if bytes(name)[: length.value] == "Artifact\0".encode("utf-16-le"):
            return True
    return False


def _text(get: Callable[..., int], element: Any) -> str:
    buffer = ctypes.create_string_buffer(get(element, None, 0))
    get(element, buffer, len(buffer))
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0")
