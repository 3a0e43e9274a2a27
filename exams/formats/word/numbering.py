"""Word's automatic numbers and letters, which are in no paragraph's text and have to be counted again."""

import re
from dataclasses import dataclass

from exams.formats.word.package import Element, Package, W, value_of

CHINESE_FORMATS = ("chinese", "japanese", "taiwanese", "ideograph")
ROMAN = (("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1))


@dataclass(frozen=True)
class Level:
    start: int
    format: str
    text: str
    restarts: bool  # when its list is first used, even if another list shares its definition


class Numbering:
    def __init__(self, package: Package) -> None:
        self.package = package
        part = package.part("word/numbering.xml")
        abstracts = {element.get(W + "abstractNumId"): element for element in part.iter(W + "abstractNum")}
        by_style = {
            name: key for key, element in abstracts.items() if (name := value_of(element, "styleLink"))
        }
        self.lists: dict[str, tuple[str, dict[int, Level]]] = {}
        for element in part.iter(W + "num"):
            key = value_of(element, "abstractNumId") or ""
            key = by_style.get(value_of(abstracts.get(key), "numStyleLink") or "", key)
            self.lists[element.get(W + "numId")] = (key, _levels(abstracts.get(key), element))
        self.counts: dict[str, dict[int, int]] = {}
        self.used: set[tuple[str, int]] = set()

    def label(self, paragraph: Element) -> str:
        """`3.` or `B)`, as Word shows it. Call it once for each paragraph, in order."""
        owners = [paragraph, *self.package.lineage(value_of(paragraph, "pPr/pStyle"))]
        list_id, given_depth = (
            next(filter(None, (value_of(owner, f"pPr/numPr/{name}") for owner in owners)), "")
            for name in ("numId", "ilvl")
        )
        key, levels = self.lists.get(list_id, ("", {}))
        if (level := levels.get(depth := _whole(given_depth, 0))) is None:
            return ""
        counts = self.counts.setdefault(key, {})
        if level.restarts and (list_id, depth) not in self.used:
            counts.pop(depth, None)
        self.used.add((list_id, depth))
        counts[depth] = counts.get(depth, level.start - 1) + 1
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]

        def shown(match: re.Match[str]) -> str:
            named = levels.get(int(match[1]) - 1, level)
            return _spelled(counts.get(int(match[1]) - 1, named.start), named.format)

        if level.format == "bullet":
            return "-"
        label = re.sub(r"%([1-9])", shown, level.text[:100])
        return label + "." if label.isalnum() else label


def _levels(abstract: Element | None, instance: Element) -> dict[int, Level]:
    definitions = [*([] if abstract is None else abstract.iter(W + "lvl")), *instance.iter(W + "lvl")]
    starts = {
        change.get(W + "ilvl"): value_of(change, "startOverride")
        for change in instance.iter(W + "lvlOverride")
    }
    levels = {}
    for definition in definitions:
        depth, kind = definition.get(W + "ilvl"), value_of(definition, "numFmt") or "decimal"
        start = _whole(starts.get(depth) or value_of(definition, "start"), 1)
        restarts = bool(starts.get(depth)) or kind.endswith("Letter")
        levels[_whole(depth, 0)] = Level(start, kind, value_of(definition, "lvlText") or "", restarts)
    return levels


def _whole(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch("[0-9]{1,5}", text) else default


def _spelled(number: int, kind: str) -> str:
    if kind == "none":
        return ""
    if kind.endswith("Letter"):
        spelled = chr(ord("A") + (number - 1) % 26)
    elif kind.endswith("Roman") and number < 40:
        spelled = ""
        for sign, worth in ROMAN:
            count, number = divmod(number, worth)
            spelled += sign * count
    elif kind.startswith(CHINESE_FORMATS) and 0 < number < 100:
        tens, units = divmod(number, 10)
        return ("  二三四五六七八九"[tens] + "十" * bool(tens) + " 一二三四五六七八九"[units]).strip()
    elif kind.startswith("decimalEnclosedCircle") and 0 < number <= 20:
        return chr(ord("①") + number - 1)
    else:
        return str(number)
    return spelled.lower() if kind.startswith("lower") else spelled
