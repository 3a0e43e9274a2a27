"""The labels of a question's parts, in the style that its teacher or its file gave them."""

import re
from collections.abc import Sequence
from string import ascii_lowercase, ascii_uppercase

_LABEL = re.compile(r"(\W{0,2})(\w{1,4})(\W{0,2})")
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_SERIES = (
    _ROMAN,
    tuple(map(str.upper, _ROMAN)),
    *map(tuple, (ascii_lowercase, ascii_uppercase, "①②③④⑤⑥⑦⑧⑨⑩", "ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩ", "一二三四五六七八九十")),
)


def part_labels(count: int, like: Sequence[str] = ()) -> list[str]:
    """(1), (2) and so on, unless `like` are (a), ① or the like. A question of one part has no label."""
    if count < 2:
        return [""] * count
    found = [match for label in like if (match := _LABEL.fullmatch(label))]
    before, after = (found[0][1], found[0][3]) if found else ("(", ")")
    used = {match[2] for match in found}
    fitting = (each for each in _SERIES if used and used <= set(each) and count <= len(each))
    names = next(fitting, None) or tuple(map(str, range(1, count + 1)))
    return [f"{before}{name}{after}" for name in names[:count]]
