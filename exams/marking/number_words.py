"""Numbers spelled out in English or Chinese."""

import re
from fractions import Fraction

_SMALL_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PART_WORDS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
_SMALL = {word: value for value, word in enumerate(_SMALL_WORDS.split())}
_TENS = {word: 10 * value for value, word in enumerate(_TENS_WORDS.split(), 2)}
_PARTS = {word: value for value, word in enumerate(_PART_WORDS.split(), 2)} | {
    "halve": 2, "fourth": 4, "twentieth": 20, "hundredth": 100, "thousandth": 1000,
}  # fmt: skip
SCALES = {"billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}
CHINESE_SCALES = {"万亿": 10**12, "亿": 10**8, "万": 10**4}
_CHINESE_DIGITS = "零一二三四五六七八九"
_CHINESE_VARIANTS = str.maketrans(
    "〇壹贰叁肆伍陆柒捌玖拾佰仟萬億兩點負", "零一二三四五六七八九十百千万亿两点负"
)


def read_english(text: str) -> Fraction | None:
    text = " ".join(re.sub(r"(?<=[a-z])[-,]", " ", text.lower()).split())
    if signed := re.fullmatch("(?:minus|negative) (.+)", text):
        value = _english_unsigned(signed[1])
        return None if value is None else -value
    return _english_unsigned(text)


def _english_unsigned(text: str) -> Fraction | None:
    if text == "half":
        return Fraction(1, 2)
    words = text.split()
    if len(words) > 1 and (parts := _PARTS.get(words[-1].removesuffix("s"))):
        before, _and, count = " ".join(words[:-1]).rpartition(" and ")
        whole = _english_whole(before.split()) if before else 0
        above = 1 if count in ("a", "an") else _english_whole(count.split())
        # "twenty third" is a place in a row; twenty of them would be "thirds".
        if whole is None or above is None or (above > 1 and not text.endswith("s")):
            return None
        return whole + Fraction(above, parts)
    before, point, after = text.partition(" point ")
    whole = _english_whole(before.split())
    digits = [_SMALL.get(word, 10) for word in after.split()]
    if whole is None or any(digit > 9 for digit in digits):
        return None
    return Fraction(f"{whole}.{''.join(map(str, digits))}") if point else Fraction(whole)


def _english_whole(words: list[str]) -> int | None:
    for word, scale in SCALES.items():
        if word in words:
            at = words.index(word)
            count = 1 if words[:at] == ["a"] else _english_whole(words[:at])
            after = words[at + 1 :]
            rest = _english_whole(after[1:] if after[0] == "and" else after) if after else 0
            return None if not count or rest is None or rest >= scale else count * scale + rest
    if len(words) == 2 and words[0] in _TENS and 0 < _SMALL.get(words[1], 0) < 10:
        return _TENS[words[0]] + _SMALL[words[1]]
    return (_SMALL | _TENS).get(words[0]) if len(words) == 1 else None


def read_chinese(text: str) -> Fraction | None:
    text = text.replace(" ", "").translate(_CHINESE_VARIANTS)
    value = _chinese_unsigned(text.removeprefix("负"))
    return -value if value is not None and text.startswith("负") else value


def _chinese_unsigned(text: str) -> Fraction | None:
    if text == "一半":
        return Fraction(1, 2)
    if fraction := re.fullmatch("(?:([^又]+)又)?(.+?)分之(.+)", text):
        whole = _chinese_decimal(fraction[1]) if fraction[1] else Fraction(0)
        below = _chinese_decimal({"百": "100", "千": "1000", "万": "10000"}.get(fraction[2], fraction[2]))
        above = _chinese_decimal(fraction[3])
        return None if whole is None or above is None or not below else whole + above / below
    return _chinese_decimal(text)


def _chinese_decimal(text: str) -> Fraction | None:
    if re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", text):
        return Fraction(text)
    parts = re.fullmatch(f"([{_CHINESE_DIGITS}两十百千万亿]+)(?:点([{_CHINESE_DIGITS}]+)(万|亿)?)?", text)
    # Digits in a row ("三四") are a list, a year or "three or four".
    if not parts or re.search("[一二三四五六七八九两]{2}|^[百千万亿]", parts[1]):
        return None
    import cn2an

    try:
        whole = int(cn2an.cn2an(parts[1], "normal"))
    except (ValueError, KeyError):
        return None
    digits = "".join(str(_CHINESE_DIGITS.index(digit)) for digit in parts[2] or "零")
    return Fraction(f"{whole}.{digits}") * CHINESE_SCALES.get(parts[3], 1)
