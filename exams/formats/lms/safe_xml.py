"""The one XML reader: bounded, with no entity resolved and nothing fetched. Namespaces are taken off."""

import io
import re
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from exams.limits import MAX_FILE_BYTES
from textio.encodings import decode_text
from textio.errors import BadInput
from textio.limits import require_size

Element = Any  # lxml's, which is imported only once a file is known to be XML
MAX_DEPTH = 100
MAX_TAGS = 2_000_000
PROLOG = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*+)?>)*+", re.DOTALL)
ROOT = re.compile(r"<(?:[\w.-]++:)?([\w.-]+)")
DECLARATION = re.compile(r"\A(\s*+)<\?xml\s[^>]*+>")
DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]{0,100}encoding=["']([\w-]{1,30})["']""")
# Editors save a file in another encoding and leave its declaration, so these usual ones are detected instead.
DETECTED = re.compile(rb"utf|iso-8859-1$|us-ascii|gb", re.IGNORECASE)


def root_name(text: str) -> str:
    match = ROOT.match(text, _prolog_end(text))
    return match[1] if match else ""


def parse_xml(data: bytes, name: str) -> Element:
    from lxml import etree

    require_size(len(data), MAX_FILE_BYTES, name)
    text = _decoded(data, name)
    if (entity := text.find("<!ENTITY", 0, _prolog_end(text))) >= 0:
        raise _broken(name, text.count("\n", 0, entity) + 1, _("XML entities aren't allowed."))
    if text.count("<") > MAX_TAGS:
        raise BadInput(_("{name} holds more than {limit} tags. Split it.").format(name=name, limit=MAX_TAGS))
    events = etree.iterparse(
        io.BytesIO(DECLARATION.sub(r"\1", text).encode()),
        events=("start", "end"),
        encoding="utf-8",
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        huge_tree=True,  # One picture may be a longer text than libxml2 otherwise takes.
        remove_comments=True,
        remove_pis=True,
    )
    depth = 0
    try:
        for event, element in events:
            depth += 1 if event == "start" else -1
            if depth > MAX_DEPTH:
                cause = _("Its tags are nested more than {limit} deep.").format(limit=MAX_DEPTH)
                raise _broken(name, element.sourceline, cause)
    except etree.XMLSyntaxError as error:
        first = next(iter(events.error_log.filter_from_errors()), None)
        line, detail = (first.line, first.message) if first else (error.lineno, error.msg)
        raise _broken(name, line or 1, _("The XML is broken ({detail}).").format(detail=detail)) from error
    for element in events.root.iter():
        if not isinstance(element.tag, str):
            raise _broken(name, element.getparent().sourceline, _("XML entities aren't allowed."))
        if element.tag[0] == "{":
            element.tag = element.tag.rpartition("}")[2]
    return events.root


def text_at(parent: Element, path: str = ".") -> str:
    found = parent.find(path)
    return "" if found is None else "".join(found.itertext()).strip()


def _decoded(data: bytes, name: str) -> str:
    declared = DECLARED_ENCODING.match(data)
    if declared and not DETECTED.match(declared[1]):
        for encoding in ("utf-8", declared[1].decode()):
            with suppress(LookupError, ValueError):
                return decode_text(data.decode(encoding).encode(), name)
    return decode_text(data, name)


def _prolog_end(text: str) -> int:
    match = PROLOG.match(text)
    return match.end() if match else 0


def _broken(name: str, line: int, cause: str) -> BadInput:
    return BadInput(_("{name}, line {line}: {cause}").format(name=name, line=line, cause=cause))
