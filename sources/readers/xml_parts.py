"""The XML inside Office files, read by local names: strict and ordinary files differ only in namespaces."""

from typing import Any

from textio.archives import Archive, damaged
from textio.limits import MEGABYTE, require_size

MAX_PART_BYTES = 64 * MEGABYTE


def parse_part(archive: Archive, path: str) -> Any:
    """No entity is resolved, and the parser refuses nesting deeper than 256."""
    from lxml import etree

    data = archive.read(path)
    require_size(len(data), MAX_PART_BYTES, f"{archive.name} ({path})")
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise damaged(archive.name) from error
    if root.getroottree().docinfo.doctype:
        raise damaged(archive.name)
    return root


def local_name(element: Any) -> str:
    return element.tag.rpartition("}")[2]


def child(element: Any, name: str) -> Any:
    return None if element is None else element.find(f"{{*}}{name}")


def attribute(element: Any, name: str) -> str | None:
    if element is None:
        return None
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), None)
