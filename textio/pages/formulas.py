"""Maths that isn't on one line. A text layer's fractions are read; the rest is marked out to be cropped."""

import re
from collections.abc import Iterator

from textio.equations.symbols import COMMANDS
from textio.pages.content import WIDE, Content, Glyph, Ink, Rect, around, glyph_at
from textio.pages.regions import Regions, touching
from textio.pages.rows import Row, pieces_of, runs_of
from textio.symbol_fonts import UNKNOWN_SIGN

# Pieces of tall brackets, large operators and accents, whose place on the page is their meaning
TWO_DIMENSIONAL = re.compile(rf"[{UNKNOWN_SIGN}\u239b-\u23b7∑∏∫∬∮\u0300-\u036f\u20d0-\u20ff]")
# What a formula beside it doesn't take in
PROSE = re.compile(
    r"(?<![A-Za-z])(?!sin|cos|tan|log|lim)(?:[A-Za-z][a-z]{2,}|is|of|if|If|to|in|or|at|as|be)(?![a-z])[.,?:]?"
    r"|(?<![A-Za-z])[A-H][.．](?!\d)|\([A-Ha-h]\)|^\d{1,3}\.(?!\d)|^\(\d\)|_+|[①-⑳]|[.,?;]$"
)
DOTS = ".．·•・"


def mark_out_formulas(content: Content, regions: Regions) -> None:
    """Replaces their glyphs in the content, and takes their rules out of the regions."""
    size, seeds = content.size, list(regions.signs)
    for rule in sorted(regions.rules, key=lambda rule: rule.width):
        near = [
            one for one in content.glyphs if abs(one.y - rule.y) < 2.6 * size and rule.touches(one, 2 * size)
        ]
        if made := _fraction(rule, near, content) or _root(rule, near, content):
            formula, parts = made
            content.glyphs = [*(one for one in content.glyphs if one not in parts), formula]
        elif written := _written_on(rule, near, size):
            seeds.append(around([rule, *written]))
        elif _is_overline(rule, near):
            seeds.append(Rect(rule.left, rule.top, rule.right, rule.bottom + size))
        else:
            continue
        regions.rules.remove(rule)
    pieces = pieces_of(content.glyphs)
    if not content.recognised:
        seeds += _stacked(pieces, content)
    seeds += [one for one in content.glyphs if one.ink == Ink.FORMULA or _is_unreadable(one)]
    seeds += _open_roots(pieces) if content.recognised else []
    prose = {glyph for piece in pieces for glyph in _prose_in(piece)} if seeds else set()
    for group in touching(seeds, 0.3 * size):
        _mark_out(around(group), content, prose)
    unread = [one.grown(0.1 * size) for one in content.glyphs if one.ink == Ink.FORMULA]
    regions.rules = [r for r in regions.rules if not any(f.holds(r) and r.width <= f.width for f in unread)]


def _is_unreadable(glyph: Glyph) -> bool:
    return glyph.ink == Ink.TEXT and bool(TWO_DIMENSIONAL.match(glyph.text))


def _fraction(bar: Rect, near: list[Glyph], content: Content) -> tuple[Glyph, list[Glyph]] | None:
    above, below = _term(bar, near, content.size, -1), _term(bar, near, content.size, 1)
    if (
        not above
        or not below
        or max(around(above).width, around(below).width) < bar.width - 1.2 * content.size
    ):
        return None
    rect = around([bar, *above, *below])
    return _formula(rect, r"\frac", [above, below], bar.y + 0.28 * content.size, content), above + below


def _term(bar: Rect, near: list[Glyph], size: float, side: int) -> list[Glyph]:
    """What is centred just over or under a bar. Underlined words go on beyond their rule."""
    half = [one for one in near if (one.y - bar.y) * side > 0]
    within = [one for one in half if bar.left <= one.x <= bar.right]
    first = [one for one in within if (one.top - bar.y if side > 0 else bar.y - one.bottom) < 0.55 * size]
    if not first:
        return []
    level = around(first)
    term = [one for one in within if level.top - 0.1 * size <= one.y <= level.bottom + 0.1 * size]
    rect = around(term)
    runs_on = any(
        one not in term
        and abs(one.baseline - term[0].baseline) < 0.1 * size
        and rect.touches(one, 0.12 * size)
        for one in half
    )
    return [] if runs_on or abs(rect.x - bar.x) > 0.45 * size or rect.width > bar.width + 0.4 * size else term


def _root(bar: Rect, near: list[Glyph], content: Content) -> tuple[Glyph, list[Glyph]] | None:
    size = content.size
    signs = [one for one in near if one.text == "√" and abs(one.right - bar.left) < 0.3 * size]
    under = [one for one in near if bar.left <= one.x <= bar.right and 0 < one.y - bar.y < 1.1 * size]
    if not signs or not (under := [one for one in under if one not in signs]):
        return None
    sign = min(signs, key=lambda one: abs(one.y - bar.y))
    index = [one for one in near if sign.left < one.right < bar.left and one.size < 0.8 * sign.size]
    index = [one for one in index if abs(one.y - bar.y) < 0.7 * size]
    rect = around([Rect(sign.left, bar.top, bar.right, bar.bottom), *under, *index])
    formula = _formula(rect, r"\sqrt", [under], max(under, key=lambda one: one.size).baseline, content)
    formula.ink = Ink.FORMULA if index else formula.ink
    return formula, [sign, *index, *under]


def _formula(rect: Rect, command: str, terms: list[list[Glyph]], baseline: float, content: Content) -> Glyph:
    parts = [one for term in terms for one in term]
    if content.recognised or any(one.ink == Ink.FORMULA or _is_unreadable(one) for one in parts):
        return glyph_at(rect, Ink.FORMULA, content.size, baseline=baseline)
    latex = command + "".join(f"{{{''.join(_latex(term)).strip()}}}" for term in terms)
    return glyph_at(rect, Ink.MATHS, content.size, latex, baseline)


def _latex(term: list[Glyph]) -> Iterator[str]:
    main = max(term, key=lambda one: one.size)
    for span, _glyph in runs_of(Row(sorted(term, key=lambda one: one.left), main.baseline, main.size)):
        if span.ink == Ink.MATHS:
            yield span.text
            continue
        text = "".join(f"{COMMANDS[sign]} " if sign in COMMANDS else sign for sign in span.text)
        text = re.sub(
            rf"{WIDE.pattern}+", r"\\text{\g<0>}", " ".join(text.split()) + " " * text.endswith(" ")
        )
        yield f"{'^' if span.shift > 0 else '_'}{{{text}}}" if span.shift else text


def _written_on(rule: Rect, near: list[Glyph], size: float) -> list[Glyph]:
    """A reaction's conditions, around a sign that stands halfway up its line."""
    beside = [one for one in near if not rule.left < one.x < rule.right and rule.touches(one, 0.7 * size)]
    sides = {
        one.x > rule.x for one in beside if one.text.isascii() and 0.12 < (one.baseline - rule.y) / size < 0.5
    }
    within = [one for one in near if rule.left < one.x < rule.right and abs(one.y - rule.y) < 1.1 * size]
    return within if sides and all(abs(one.y - rule.y) > 0.3 * size for one in within) else []


def _is_overline(rule: Rect, near: list[Glyph]) -> bool:
    within = [one for one in near if rule.left <= one.x <= rule.right]
    under = [one for one in within if 0.45 < (one.baseline - rule.y) / one.size < 1]
    is_on_a_line = any(-0.15 < (rule.y - one.baseline) / one.size < 0.4 for one in near)
    return (
        bool(under)
        and not is_on_a_line
        and rule.width < min(around(under).width + under[0].size, 8 * under[0].size)
    )


def _stacked(pieces: list[Row], content: Content) -> list[Rect]:
    """Short text set over or under other text: a limit, a reaction's conditions, a hat. Dots are emphasis."""
    found, dots = [], set()
    for piece in pieces:
        are_dots = all(one.text in DOTS for one in piece.glyphs)
        if len(piece.glyphs) > 8 and not are_dots:
            continue
        near = [other for other in pieces if other is not piece and other.rect.touches(piece.rect)]
        pairs = [
            (one, base)
            for one in piece.glyphs
            for other in near
            for base in other.glyphs
            if base.left < one.x < base.right
            and (0.1 if are_dots else 0.5) < abs(one.baseline - base.baseline) / base.size < 0.9
            and base.size >= max(0.85 * content.size, one.size - 0.5)
            and one.ink == base.ink == Ink.TEXT
        ]
        if are_dots and pairs and all(WIDE.match(base.text) for _one, base in pairs):
            for one, base in pairs:
                base.dotted = True
                dots.add(one)
        elif any(base.text not in "()[]（）|" and one.text not in "()[]（）|" for one, base in pairs):
            found.append(around([piece.rect, *(base for _one, base in pairs)]))
    content.glyphs = [one for one in content.glyphs if one not in dots]
    return found


def _open_roots(pieces: list[Row]) -> list[Rect]:
    """Recognition doesn't say where a root's bar ends. A √ by itself is a tick."""
    return [
        sign
        for piece in pieces
        for sign, after in zip(piece.glyphs, piece.glyphs[1:], strict=False)
        if sign.text == "√" and re.match(r"[0-9A-Za-z(]", after.text)
    ]


def _prose_in(piece: Row) -> Iterator[Glyph]:
    owners: list[Glyph | None] = []
    text = ""
    for before, glyph in zip([None, *piece.glyphs], piece.glyphs, strict=False):
        shown = " " * bool(before and glyph.left - before.right > 0.17 * piece.size) + (glyph.text[:1] or "§")
        text += shown
        owners += [None] * (len(shown) - 1) + [glyph]
        if glyph.ink == Ink.TEXT and WIDE.match(glyph.text) and glyph.text not in "＋－＝＜＞":
            yield glyph
    for match in PROSE.finditer(text):
        yield from (one for one in owners[match.start() : match.end()] if one and one.ink == Ink.TEXT)


def _mark_out(rect: Rect, content: Content, prose: set[Glyph]) -> None:
    """The formula takes in what stands on it, and the maths that runs on from it either way."""
    size = content.size
    band = [one for one in content.glyphs if one.top < rect.bottom + size and one.bottom > rect.top - size]
    top, bottom = rect.top - 0.25 * size, rect.bottom + 0.25 * size
    parts: set[Glyph] = set()
    while more := [
        one
        for one in band
        if one not in parts
        and (
            rect.grown(-0.05 * size).holds(one)
            or (one.size < 0.85 * size and one not in prose and rect.touches(one, 0.3 * size))  # a limit
            or (one.ink != Ink.TEXT and rect.touches(one, -0.1 * size))
            or (one not in prose and top < one.y < bottom and rect.touches(one, 0.45 * size))
        )
    ]:
        parts.update(more)
        rect = around([rect, *more])
    content.glyphs = [one for one in content.glyphs if one not in parts]
    beside = [one for one in band if one not in parts and rect.top < one.y < rect.bottom]
    nearest = min(beside, key=lambda one: abs(one.x - rect.x) + 9 * abs(one.y - rect.y), default=None)
    mark = glyph_at(rect, Ink.FORMULA, size, baseline=nearest.baseline if nearest else None)
    is_square = 0.2 * size < rect.width < 1.2 * size and abs(rect.width - rect.height) < 0.1 * size
    opens_line = not any(0 < rect.x - one.x < 1.5 * size for one in beside)
    if is_square and opens_line and not parts and not content.recognised:  # a bullet, or a box to tick
        mark.ink, mark.text = Ink.TEXT, "•" if rect.width < 0.5 * size else "□"
    content.glyphs.append(mark)
