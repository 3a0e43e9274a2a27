"""Answers that are notation and have no value: ticks and signs, circled numbers, clock times and ions."""

import re
import unicodedata
from typing import NamedTuple

from exams.marking.status import Status
from exams.marking.stems import Stem
from exams.marking.text import tidy

# The signs that mean one thing, and what else may be typed for them.
_SIGNS = {
    "√ ✓ ✔ ☑ ✅ \\checkmark \\surd": "对 正确 对的 勾 true t tick",
    "× ✗ ✘ ❌ ╳ ☒": "错 错误 错的 不对 叉 false f cross x *",
    "≥ >=": "", "≤ <=": "", "≠ != <>": "", "π": "pi 派", "∞ +∞": "inf +inf infinity 无穷大 正无穷",
    "-∞": "-inf -infinity 负无穷", "∅ ø \\emptyset \\varnothing": "{} 空集",
}  # fmt: skip
_MEANING = {text: signs for signs, words in _SIGNS.items() for text in f"{signs} {words}".split()}
_SIGN_KEYS = {sign for signs in _SIGNS for sign in signs.split()}
_TRUTH_KEYS = {"对", "错", "正确", "错误", "true", "false"}

_CIRCLED = "①-⑳❶-❿➀-➓"
_BETWEEN = r"[\s,，、;；.。和与→>＞-]|and"
_CIRCLED_KEY = re.compile(rf"[{_CIRCLED}](?:[{_CIRCLED}]|{_BETWEEN})*+")

_CLOCK = re.compile(
    r"(?P<before>上午|早上|早晨|凌晨|下午|晚上|傍晚)? ?(?P<hour>[01]?\d|2[0-4]) ?"
    r"(?::(?= ?\d\d)|\.(?=\d\d ?[ap])|[点时]|o'clock|(?=[ap])) ?"
    r"(?:(?P<minute>[0-5]?\d)分?|(?P<half>半)|整)? ?(?:(?P<after>[ap])\.?m)?"
)
_ABOUT_TIME = re.compile(r"\btime\b|clock|\bhour|[ap]\.m\.|\d ?[ap]m\b|[时钟]|几点")
_ABOUT_RATIO = re.compile(r"\bratio|\bscale|比")

_ION_KEY = re.compile(r"[(\[]?[A-Z][A-Za-z\d()\[\]]{0,20}(?:[\^ ]\(?\d?)?[+-]\)?")


def mark_symbols(key: str, typed: str, stem: Stem, *, case_sensitive: bool) -> Status | None:
    """None unless the key is such a notation, and what was typed can be read in it."""
    if _CIRCLED_KEY.fullmatch(key.strip()):
        return _as_circled(key, typed, stem)
    key, typed = (tidy(text.replace("\ufe0f", "")) for text in (key, typed))
    first, second = key.lower(), typed.lower()
    if second in _MEANING and (first in _SIGN_KEYS or (first in _TRUTH_KEYS and second in _SIGN_KEYS)):
        return Status.RIGHT if _MEANING[first] == _MEANING[second] else Status.WRONG
    if _ION_KEY.fullmatch(key):
        return _as_ion(key, typed, case_sensitive)
    return _as_time(first, second, stem) if ":" in key or ":" in typed else None


def is_sign(key: str) -> bool:
    return tidy(key).lower() in _SIGN_KEYS


def _as_circled(key: str, typed: str, stem: Stem) -> Status | None:
    if re.sub(rf"[{_CIRCLED}\d()（）]|{_BETWEEN}", "", typed):
        return None
    wanted = [int(unicodedata.numeric(one)) for one in re.findall(f"[{_CIRCLED}]", key)]
    digits = r"\d" if max(wanted) < 10 else r"\d{1,2}"
    given = [
        int(one) if one.isdecimal() else int(unicodedata.numeric(one))
        for one in re.findall(f"[{_CIRCLED}]|{digits}", typed)
    ]
    in_order = stem.order_counts or wanted != sorted(wanted) or re.search("[→>＞-]", key)
    return Status.RIGHT if wanted == (given if in_order else sorted(given)) else Status.WRONG


class _Time(NamedTuple):
    minutes: int  # since midnight
    names_the_half: bool  # am or pm


def _read_time(text: str) -> _Time | None:
    if not (clock := _CLOCK.fullmatch(text)):
        return None
    hour, half = int(clock["hour"]), clock["before"] or clock["after"]
    if half and hour <= 12:
        is_late = half in ("p", "下午", "傍晚") or (half == "晚上" and hour != 12)
        hour = hour % 12 + 12 * is_late
    elif half and half not in ("p", "下午", "晚上", "傍晚"):
        return None
    return _Time(hour * 60 + (30 if clock["half"] else int(clock["minute"] or 0)), bool(half))


def _as_time(key: str, typed: str, stem: Stem) -> Status | None:
    wanted, given = _read_time(key), _read_time(typed)
    if wanted and not given and wanted == _read_time(typed.replace(".", ":")):
        return Status.REVIEW
    is_ratio = re.fullmatch(r"[1-9]\d? ?: ?[1-9]\d", key) and not stem.says(_ABOUT_TIME)
    if not wanted or not given or is_ratio or (stem.says(_ABOUT_RATIO) and not stem.says(_ABOUT_TIME)):
        return Status.RIGHT if wanted and wanted == given else None
    if (wanted.minutes - given.minutes) % 720:
        return Status.WRONG
    if wanted.names_the_half != given.names_the_half and stem.says("(?:12|24)[- ]?(?:h|小?时)|计时法"):
        return Status.WRONG
    # Without am or pm, 7:05 may be either.
    unsure = [not one.names_the_half and 60 <= one.minutes < 780 for one in (wanted, given)]
    if wanted.minutes == given.minutes:
        return Status.REVIEW if unsure == [False, True] and not typed.startswith("0") else Status.RIGHT
    return Status.REVIEW if any(unsure) and not stem.says("24") else Status.WRONG


def is_clock_like(key: str) -> bool:
    return _read_time(key) is not None


def _read_ion(text: str) -> tuple[str, str, bool] | None:
    """The formula, its charge, and whether the writing itself tells them apart."""
    found = re.fullmatch(r"([A-Za-z\d()\[\]]{1,22})(?:([\^ ])\(?(\d?))?([+-])\)?", text)
    if not found:
        return None
    formula, size = found[1], found[3] or ""
    # Fe3+ is one atom with a charge of 3; NH4+ has four of H; SO42- has both.
    if not found[2] and re.fullmatch(r"[A-Za-z][a-z]?\d|.*[\d\]]\d", formula):
        formula, size = formula[:-1], formula[-1]
    return formula, size.replace("1", "") + found[4], bool(found[2])


def _as_ion(key: str, typed: str, case_sensitive: bool) -> Status | None:
    wanted, given = _read_ion(key), _read_ion(typed)
    if not wanted or not given:
        return None
    first, second = (("^" if given[2] else "").join(ion[:2]) for ion in (wanted, given))
    is_same = first == second or (not case_sensitive and first.lower() == second)
    return Status.RIGHT if is_same else Status.REVIEW if first.lower() == second.lower() else Status.WRONG
