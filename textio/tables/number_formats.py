"""A cell's number or date as its format code shows it, such as `0.00`, `#,##0 "kg"` or `d-mmm`."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

MAX_CODE = 255  # Excel's own limit
PIECE = re.compile(r'(?is)"[^"]*"|\[[^\[\]]*+\]|[\\_*].|general|am/pm|e[-+]|y+|m+|d+|h+|s+|.')
DIGITS = ("0", "#", "?")
MONTHS = "January February March April May June July August September October November December"
DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
REGIONAL_DATE = "mm-dd-yy"  # openpyxl's name for the format that follows the computer's region


def shown_number(value: float, code: str) -> str | None:
    """None for General, and for a code with conditions."""
    if code.lower() in ("", "general", "@") or len(code) > MAX_CODE or re.search(r"\[[<>=]", code):
        return None
    sections = _sections(code)
    own = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    pieces, sign = sections[own], "-" * (value < 0 and not own)
    number = abs(Decimal(f"{value:.15g}")) * 100 ** pieces.count("%")
    places = [at for at, piece in enumerate(pieces) if piece in DIGITS or piece.lower() == "general"]
    if not places:
        return "".join(map(_literal, pieces)) or None
    start, end = places[0] - (pieces[places[0] - 1 : places[0]] == ["."]), places[-1] + 1
    while end < len(pieces) and (pieces[end].isdigit() or pieces[end] in "/,"):
        end += 1
    digits = _digits(number, "".join(map(_literal_space, pieces[start:end])))
    if digits is None:
        return None
    before, after = ("".join(map(_literal, part)) for part in (pieces[:start], pieces[end:]))
    return f"{sign}{before}{digits}{after}".strip()


def shown_moment(value: date | time | timedelta, code: str) -> str | None:
    if code == REGIONAL_DATE or len(code) > MAX_CODE or isinstance(value, timedelta):
        return None
    moment = datetime.combine(date.min, value) if isinstance(value, time) else value
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time())
    pieces = _sections(code)[0]
    names = [piece.lower() for piece in pieces]
    fields = [at for at, name in enumerate(names) if name[0] in "ymdhs"]
    hour = moment.hour % 12 or 12 if "am/pm" in names else moment.hour
    shown = [
        f"{moment:%p}" if name == "am/pm" else _literal(piece)
        for name, piece in zip(names, pieces, strict=True)
    ]
    for position, at in enumerate(fields):
        name, size = names[at][0], len(names[at])
        before = names[fields[position - 1]][0] if position else ""
        after = names[fields[position + 1]][0] if position + 1 < len(fields) else ""
        if name == "y":
            shown[at] = str(moment.year)[-2 if size < 3 else 0 :]
        elif name in "md" and size > 2:
            word = MONTHS.split()[moment.month - 1] if name == "m" else DAYS.split()[moment.weekday()]
            shown[at] = word[: 3 if size == 3 else None]
        else:
            month_or_minute = moment.minute if before == "h" or after == "s" else moment.month
            number = {"m": month_or_minute, "d": moment.day, "h": hour, "s": moment.second}[name]
            shown[at] = str(number).zfill(min(size, 2))
    return "".join(shown).strip() if fields else None


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for piece in PIECE.findall(code):
        if piece == ";":
            sections.append([])
        else:
            sections[-1].append(piece)
    return sections


def _literal(piece: str) -> str:
    if piece[0] == "[":  # a colour, or a currency and its region
        return piece[2:-1].partition("-")[0] if piece[1:2] == "$" else ""
    return {'"': piece[1:-1], "\\": piece[1:], "_": "", "*": ""}.get(piece[0], piece)


def _literal_space(piece: str) -> str:
    return " " if piece in ("\\ ", '" "') else piece


def _digits(number: Decimal, pattern: str) -> str | None:
    if pattern.lower() == "general":
        return f"{number:f}"
    if fraction := re.fullmatch(r"([#0?,]+ )?[#0?]+/(?:([1-9]\d{0,8})|([#0?]{1,9}))", pattern):
        return _fraction(Fraction(number), *fraction.groups(""))
    if not (match := re.fullmatch(r"([#0?,]*?)(?:\.([#0?]*))?(,*)(?:[eE]([-+])(0+))?", pattern)):
        return None
    whole, decimals, thousands, exponent_sign, exponent_digits = match.groups("")
    exponent = number.adjusted() if exponent_digits and number else 0
    with localcontext(prec=1000):
        scaled = number.scaleb(-exponent - 3 * len(thousands))
        rounded = scaled.quantize(Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP)
        if exponent_digits and rounded >= 10:
            rounded, exponent = (rounded / 10).quantize(rounded), exponent + 1
    left, _point, right = f"{rounded:{',' * (',' in whole)}f}".partition(".")
    left = left.lstrip("0").zfill(whole.count("0"))
    right = right.rstrip("0").ljust(decimals.count("0"), "0")
    text = f"{left}.{right}" if right else left or "0"
    if exponent_digits:
        sign = "-" if exponent < 0 else exponent_sign.strip("-")
        return f"{text}E{sign}{str(abs(exponent)).zfill(len(exponent_digits))}"
    return text


def _fraction(number: Fraction, is_mixed: str, fixed: str, free: str) -> str:
    denominator = int(fixed) if fixed else number.limit_denominator(10 ** len(free) - 1).denominator
    numerator = round(number * denominator)
    whole, over = divmod(numerator, denominator) if is_mixed else (0, numerator)
    return f"{whole or ''} {over}/{denominator}".strip() if over else str(whole)
