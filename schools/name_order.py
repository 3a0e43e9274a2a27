"""The order of names: by letter whatever its case or accent, Chinese by pinyin, and numbers by value.

The keys are bytes, which Python, SQLite and PostgreSQL all compare alike, whatever their locale.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any

from django.db import models

_CHINESE = re.compile(r"[\u3400-\u9fff]")
_CHINESE_NUMBER = re.compile(r"[一二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九]")
_DIGITS = "一二三四五六七八九"
# Letters that Unicode doesn't take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
)
# Characters that are read differently as surnames.
_SURNAMES = {
    "曾": "zeng1", "单": "shan4", "解": "xie4", "仇": "qiu2", "区": "ou1", "查": "zha1", "朴": "piao2",
    "乐": "yue4", "翟": "zhai2", "覃": "qin2", "缪": "miao4", "盖": "ge3", "种": "chong2", "沈": "shen3",
}  # fmt: skip


def person_key(name: str) -> bytes:
    surname = _SURNAMES.get(name[:1])
    return _key(name, f"{surname}{ord(name[0])} {name[1:]}" if surname else name)


def label_key(label: str) -> bytes:
    """For the names of classes and schools, and student numbers: 4B is before 10A, and 二班 before 三班."""
    return _key(label, _CHINESE_NUMBER.sub(_in_digits, label))


def look_up_pinyin(text: str) -> None:
    """Call it before a transaction that will save this name, since the first look-up loads a large table."""
    for character in _CHINESE.findall(text):
        _in_pinyin(character)


def _key(text: str, spelt: str) -> bytes:
    letters = (
        unicodedata.normalize("NFKD", _CHINESE.sub(lambda found: _in_pinyin(found[0]), spelt))
        .casefold()
        .translate(_PLAIN)
    )
    words = re.sub(r"[\s,_·-]", " ", letters)
    plain = " ".join(re.sub(r"[^\w ]", "", words).split())
    by_value = re.sub(r"0*(\d+)", lambda number: f"{len(number[1]):03}{number[1]}", plain)
    return f"{by_value}\0{text}".encode(errors="replace")


@cache
def _in_pinyin(character: str) -> str:
    """The tone and the code keep those of one surname together."""
    from pypinyin import Style, lazy_pinyin  # slow to load

    syllable = lazy_pinyin(character, Style.TONE3, neutral_tone_with_five=True)[0]
    return f"{syllable}{ord(character)} "


def _in_digits(number: re.Match[str]) -> str:
    tens, ten, units = number[0].rpartition("十")
    value = (10 * (_DIGITS.index(tens) + 1) if ten else 0) + (_DIGITS.index(units) + 1 if units else 0)
    return f"{value} "


class SortKey(models.BinaryField):
    """A column to order by, filled from the field `of` whenever the row is saved or created in bulk."""

    def __init__(self, of: str, key: Callable[[str], bytes], **options: Any) -> None:
        self.of, self.key = of, key
        super().__init__(**{"default": b"", **options})

    def deconstruct(self) -> Any:
        name, path, _args, options = super().deconstruct()
        return name, path, [], {**options, "of": self.of, "key": self.key}

    def pre_save(self, model_instance: models.Model, add: bool) -> bytes:
        setattr(model_instance, self.attname, value := self.key(getattr(model_instance, self.of)))
        return value
