"""The units of school, by their English and Chinese names, with exact sizes.

A closed list on purpose: a general units library reads "pens", "a" and "in" as something too.
"""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

# What is measured (in base quantities), then each unit's size and its names. Symbols come first.
_TABLE: dict[str, dict[str, str]] = {
    "length": {
        "1e-9": "nm nanometre 纳米", "1e-6": "μm micrometre 微米", "1e-3": "mm millimetre 毫米",
        "1e-2": "cm centimetre 厘米 公分", "0.1": "dm decimetre 分米", "1": "m metre 米",
        "1000": "km kilometre 千米 公里", "0.0254": "in inch inches 英寸", "0.3048": "ft foot feet 英尺",
        "0.9144": "yd yard 码", "1609.344": "mi mile 英里",
    },
    "length length": {"10000": "ha hectare 公顷", "2000/3": "亩"},
    "length length length": {"1e-3": "L l litre 升", "1e-6": "mL ml cc millilitre 毫升"},
    "mass": {
        "1e-6": "mg milligram 毫克", "1e-3": "g gram gramme 克", "1": "kg kilogram kilo 千克 公斤",
        "0.5": "斤", "1000": "t tonne 吨", "0.45359237": "lb lbs", "0.028349523125": "oz ounce 盎司",
    },
    "time": {
        "1e-3": "ms millisecond 毫秒", "1": "s sec secs second 秒 秒钟", "60": "min mins minute 分钟",
        "3600": "h hr hrs hour 小时 时 个小时", "86400": "day 天 日", "604800": "week 周 星期",
    },
    "months": {"1": "month 个月", "12": "yr year 年", "1200": "century centuries 世纪"},
    "length /time": {"0.44704": "mph", "5/18": "kph kmh"},
    "mass length /time /time": {"1": "N newton 牛 牛顿", "1000": "kN kilonewton 千牛"},
    "mass length length /time /time": {
        "1": "J Nm joule 焦 焦耳", "1000": "kJ kilojoule 千焦", "3600000": "kWh 千瓦时",
    },
    "mass length length /time /time /time": {
        "1e-3": "mW milliwatt 毫瓦", "1": "W watt 瓦 瓦特", "1000": "kW kilowatt 千瓦",
        "1e6": "MW megawatt 兆瓦",
    },
    "mass /length /time /time": {"1": "Pa pascal 帕 帕斯卡", "1000": "kPa kilopascal 千帕"},
    "/time": {"1": "Hz hertz 赫 赫兹", "1000": "kHz kilohertz 千赫"},
    "current": {"1": "A amp ampere 安 安培", "1e-3": "mA milliamp 毫安"},
    "voltage": {"1": "V volt 伏 伏特", "1e-3": "mV millivolt 毫伏", "1000": "kV kilovolt 千伏"},
    "voltage /current": {"1": "Ω ohm 欧 欧姆", "1000": "kΩ 千欧"},
    "amount": {"1": "mol mole 摩 摩尔"},
    "angle": {"1": "° deg degree 度"},
    "celsius": {"1": "°C celsius 摄氏度"},
    "fahrenheit": {"1": "°F fahrenheit 华氏度"},
    "kelvin": {"1": "K kelvin 开尔文"},
    "yuan": {"1": "¥ yuan rmb 元 块 块钱 元钱", "0.1": "角 毛"},
    "dollar": {"1": "$ dollar usd 美元", "0.01": "¢ cent 美分"},
    "sterling": {"1": "£ 英镑", "0.01": "p pence penny"},
    "euro": {"1": "€ euro 欧元"},
}  # fmt: skip
# Names that mean one thing beside a unit of one kind, and another beside another.
_AMBIGUOUS = {
    "分": ("min", "¥/100"), "度": ("°", "°C", "°F", "kWh"), "degree": ("°", "°C", "°F"),
    "°": ("°", "°C", "°F"), "pound": ("lb", "£"), "磅": ("lb",), "ton": ("t",),
    "c": ("°C", "¢"), "f": ("°F",),
}  # fmt: skip


@dataclass(frozen=True)
class Unit:
    size: Fraction
    dimension: frozenset[tuple[str, int]]

    def times(self, other: "Unit", power: int = 1) -> "Unit":
        powers = Counter(dict(self.dimension))
        powers.update({base: exponent * power for base, exponent in other.dimension})
        return Unit(self.size * other.size**power, frozenset(item for item in powers.items() if item[1]))


NO_UNIT = Unit(Fraction(1), frozenset())


def _dimension(bases: str) -> frozenset[tuple[str, int]]:
    powers = Counter[str]()
    for base in bases.split():
        powers[base.lstrip("/")] += -1 if base.startswith("/") else 1
    return frozenset(powers.items())


_UNITS = {
    name: Unit(Fraction(size), _dimension(bases))
    for bases, sizes in _TABLE.items()
    for size, names in sizes.items()
    for name in names.split()
} | {"¥/100": Unit(Fraction(1, 100), _dimension("yuan"))}
_MOLAR = _UNITS["mol"].times(_UNITS["L"], -1)
_CASE_MATTERS = ("mW", "MW", "A", "Nm")
_BY_LOWER_CASE = {name.lower(): unit for name, unit in _UNITS.items() if name not in _CASE_MATTERS}


def read_unit(text: str, beside: Unit | None = None) -> Unit | None:
    """The unit that the text names, such as "cm", "平方米" or "km per hour". `beside` settles 分 and 度."""
    text = re.sub(r"(?i)(?:°|degrees?) ?(c|f)(?:elsius|entigrade|ahrenheit)?\b", r"°\1", text.strip())
    # Science writes m/s as "m s^-1", or with no space, where it must not be read as "per millisecond".
    text = re.sub(r"^([kc]?m)(?=[sh]\^?-[12]$)|(?<=\S) (?=[A-Za-z]+\^?-[1-3](?: |$))", r"\1·", text)
    text = re.sub(r"(?<=g) ?(?=°|K\b)|(?<=N) (?=m$)", "·", text)  # J/kg°C, N m
    above, *below = re.split(r" ?/ ?| per |每", text)
    below = [name for part in below for name in re.split("[·*]", re.sub(r"^\((.*)\)$", r"\1", part))]
    below = ["°C" if name == "K" else name for name in below]  # a change of 1 K is a change of 1 °C
    unit = NO_UNIT
    factors = [(name, 1) for name in re.split("[·*]", above)] + [(name, -1) for name in below]
    for name, sign in factors:
        factor = _powered(name, beside)
        if factor is None:
            return None
        unit = unit.times(factor, sign)
    return unit


def _powered(text: str, beside: Unit | None) -> Unit | None:
    text = re.sub(r"^(?:square |sq\.? ?|平方|二次方)(.+)|^(.+) squared$", r"\1\2^2", text.strip(), flags=re.I)
    text = re.sub(r"^(?:cubic |cu\.? |立方)(.+)|^(.+) cubed$", r"\1\2^3", text, flags=re.I)
    powered = re.fullmatch(r"(.+?)\^?(-?[1-3])", text)
    unit = _named(powered[1] if powered else text, beside)
    return unit and NO_UNIT.times(unit, int(powered[2]) if powered else 1)


def _named(name: str, beside: Unit | None) -> Unit | None:
    if (
        name == "M" and beside and beside.dimension == _MOLAR.dimension
    ):  # elsewhere it is a capital for metres
        return _MOLAR
    word = name.lower().replace("meter", "metre").replace("liter", "litre")
    singular = word.removesuffix("s") if len(word) > 3 or word in ("kgs", "cms", "kms") else word
    if singular in _AMBIGUOUS:
        meanings = [_UNITS[meaning] for meaning in _AMBIGUOUS[singular]]
        return next((unit for unit in meanings if beside and unit.dimension == beside.dimension), meanings[0])
    return _UNITS.get(name) or _BY_LOWER_CASE.get(word) or _BY_LOWER_CASE.get(singular)
