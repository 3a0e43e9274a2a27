"""Keys as one line of text, the way a spreadsheet cell or an `Answer:` line holds them.

Choices are letters. Blanks are split by `|` and one blank's accepted answers by `;`, with its settings in
square brackets: `24 [unit: cm] | colour; color`. An answer in double quotes is taken as it stands.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.formats.problems import CannotCarry, excerpt
from exams.formats.vocabulary import narrow, truth_of
from exams.questions import Blank, count_gaps
from textio.spans import split_spans

NUMBER = r"\d{1,100}(?:\.\d{1,100})?"
QUOTED = r'"(?:[^"]|"")*+"'
FORMS_IN_CHINESE = {
    "any": "不限", "simplest": "最简", "factorised": "因式分解", "expanded": "展开",
    "mixed": "带分数", "decimal": "小数",
}  # fmt: skip
SETTING = re.compile(
    rf"\[(?:(?:unit|单位)[:：] ?(?P<unit>{QUOTED}|[^\[\]]+)|± ?(?P<tolerance>{NUMBER})"
    r"|(?P<case_sensitive>case-sensitive|区分大小写)|(?P<exact>exact|精确匹配)"
    rf"|(?:form|形式)[:：] ?(?P<form>{'|'.join([*FORMS_IN_CHINESE, *FORMS_IN_CHINESE.values()])}))\]$"
)
WITH_TOLERANCE = re.compile(rf"([-−]?{NUMBER}) ?[(（]?(?:±|\+/-) ?({NUMBER})[)）]?")
BLANK_SEPARATORS = (
    r"[|｜]",
    r"\n",
    r"[;；]",
    r"[，、]|,(?!\d{3}\b)",
    ",",
    r"\s{2,}|[\t\u3000]",
    r" and ",
    r"\s+",
)
NUMBERED_PART = re.compile(r"(?:^|(?<=[\s;；,，]))[(（]\d{1,2}[)）][.．]?|[①-⑳][.．]?")
EITHER = re.compile(
    r" or |[(（]?或者?(?![许])[:：]?|(?<=[^\W\d]{2}) / (?=[^\W\d]{2})"
    r"|(?<=[^\W\d]{2})/(?=[a-zA-Z]{3}|[\u4e00-\u9fff]{2})"
)
SLASHED_DECIMALS = re.compile(r"\d{1,9}\.\d{1,9}(?: ?/ ?\d{1,9}(?:\.\d{1,9})?){2,9}")  # one slash divides
VARIANT = re.compile(  # `grey (or gray)`, `oxygen (O₂)`
    r"(?P<main>(?:[a-zA-Z][a-z -]{1,40}[a-z](?= )|[\u4e00-\u9fff]{1,20})) ?[(（]"
    r"(?:(?:or|accept)[: ] ?(?P<other>[^()（）]{1,40})"
    r"|(?P<formula>(?:[A-Z][a-z]?[0-9₀-₉]{0,2}){2,8}|[A-Z][a-z]?[2-9₂-₉]))"
    r"[)）]"
)
LETTER_LIST = re.compile(
    r"(?:故?选|options? |choices? )?([(\[]?[A-Z][)\].]?(?:(?:[\s,;、|/&+和]"
    r"|and)*+[(\[]?[A-Z][)\].]?)*+)[.。;]?",
    re.I,
)
LETTER_THEN_WORDS = re.compile(
    r"(?:故?选|[Oo]ption )?\(?([A-Z]{1,8}|[a-z](?=[.)]| [(–—-]))(?:[.)、:,;。]+\s*|\s*[-–—]\s+|\s*(?=[(【])"
    r"|\s+|(?=[\u4e00-\u9fff]))(.+)",
    re.DOTALL,
)


def blanks_from_text(text: str, stem: str, passage: str = "") -> tuple[Blank, ...]:
    """With several gaps in the stem, the first separator that gives an answer for each is the one meant."""
    gaps = count_gaps(stem)
    # Other questions may share the passage's gaps, so only bars show that this one answers them all.
    if not gaps and len(parts := split_key(text, BLANK_SEPARATORS[0])) == count_gaps(passage):
        return tuple(map(blank_from_text, parts))
    if gaps < 2:
        return (blank_from_text(text),)
    numbered = [part.strip(" \n\t\u3000;；,，") for part in NUMBERED_PART.split(text)]
    splits = [
        numbered[1:] if not numbered[0] else [],
        *(split_key(text, pattern) for pattern in BLANK_SEPARATORS),
    ]
    by_bar = splits[1]
    parts = by_bar if len(by_bar) > 1 else next((parts for parts in splits if len(parts) == gaps), by_bar)
    return tuple(blank_from_text(part) for part in parts)


def blank_from_text(text: str) -> Blank:
    blank, text = Blank(()), text.strip()
    while (match := SETTING.search(text, max(0, len(text) - 500))) and match.start():
        text = text[: match.start()].rstrip()
        if match["unit"]:
            blank = replace(blank, unit=unquoted(match["unit"].strip()))
        elif match["tolerance"]:
            blank = replace(blank, tolerance=Decimal(match["tolerance"]))
        elif form := match["form"]:
            blank = replace(blank, form=next(one[0] for one in FORMS_IN_CHINESE.items() if form in one))
        else:
            blank = (
                replace(blank, case_sensitive=True) if match["case_sensitive"] else replace(blank, exact=True)
            )
    if match := WITH_TOLERANCE.fullmatch(text):
        return replace(blank, answers=(match[1],), tolerance=Decimal(match[2]))
    answers = (answer for part in split_key(text, r"[;；|｜]") for answer in _alternatives(part))
    return replace(blank, answers=tuple(answers))


def keyed_options(key: str, letters: Sequence[str], texts: Sequence[str]) -> tuple[set[int], str]:
    """The positions that a key names, by letter or by an option's own words, and any words after the key."""
    plain = narrow(key).strip("*_ ")
    same_words = {at for at, text in enumerate(texts) if _comparable(text) == _comparable(key)}
    if len(same_words) > 1:
        same_words = {at for at in same_words if texts[at] == key}
    listed = LETTER_LIST.fullmatch(plain)
    by_letter = _positions(re.sub(r"(?i)and|[^A-Z]", "", listed[1]).upper(), letters) if listed else set()
    if by_letter and not (same_words and plain.isalpha() and len(plain) > 1 and not plain.isupper()):
        return by_letter, ""
    if len(same_words) == 1:
        return same_words, ""
    truth = truth_of("×" if plain in ("x", "X") else plain)
    if truth is not None and (agreeing := {at for at, text in enumerate(texts) if truth_of(text) is truth}):
        return agreeing, ""
    for separator in (r"[|｜;；\n]", r"[,，、]| and "):
        parts = [_comparable(part) for part in split_key(key, separator)]
        named = {at for at, text in enumerate(texts) if _comparable(text) in parts}
        if len(named) == len(parts) > 1:
            return named, ""
    if found := _letters_then_words(key, letters, texts):
        return found
    raise CannotCarry(_("The key “{key}” names no option.").format(key=excerpt(key)))


def _letters_then_words(
    key: str, letters: Sequence[str], texts: Sequence[str]
) -> tuple[set[int], str] | None:
    """`B. Paris`, `A) frog, C) newt` or `B, because…`."""
    narrowed = "".join(narrow(sign) if "！" <= sign <= "～" else sign for sign in key.strip("* "))
    repeated = {
        at
        for at, (name, text) in enumerate(zip(letters, texts, strict=True))
        if text
        and re.search(rf"(?i)(?<![a-z]){name}[.)、:]\s*{re.escape(narrow(text))}(?:$|[,;、\s])", narrow(key))
    }
    if len(repeated) > 1 and len(key) < sum(len(texts[at]) + 10 for at in repeated):
        return repeated, ""
    listed = re.match(
        r"([A-Z](?:(?:,? and | ?[,、&和] ?)[A-Z](?![A-Za-z]))++)[.。,;:\s]*(.+)", narrowed, re.DOTALL
    )
    if not (match := listed or LETTER_THEN_WORDS.fullmatch(narrowed)):
        return None
    positions = _positions(re.sub("and|[^A-Za-z]", "", match[1]).upper(), letters)
    words = key.strip("* ")[match.start(2) :].strip()
    named = {at for at, text in enumerate(texts) if _comparable(text) == _comparable(words.strip("()（）"))}
    is_article = re.match(r"A (?!because|is |and [A-Z]\b)[a-z]", narrowed) and not named
    if (
        not positions
        or is_article
        or (named and not named & positions)
        or re.match(r"(?:or |and |或|和)[A-Z]\b", words)
    ):
        return None
    return positions, "" if named else words


def _positions(named: str, letters: Sequence[str]) -> set[int]:
    if len(set(named)) < len(named) or any(letters.count(name) != 1 for name in named):
        return set()
    return {letters.index(name) for name in named}


def _comparable(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".。")


def split_key(text: str, separator: str) -> list[str]:
    """Splits outside maths, code and quotes. An empty part shows that the sign wasn't a separator: `|x|`."""
    if not re.search(separator, text):
        return [text.strip()]
    masked = re.sub(rf"(?:^|(?<=[\s;|：])){QUOTED}", lambda match: "_" * len(match[0]), text)
    masked = "".join(
        span.source if span.kind == "prose" else "_" * len(span.source) for span in split_spans(masked)
    )
    cuts = [
        0,
        *(edge for match in re.finditer(separator, masked.rstrip("；")) for edge in match.span()),
        len(masked.rstrip("；")),
    ]
    parts = [text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    return parts if all(parts) else [text.strip()]


def _alternatives(text: str) -> list[str]:
    """`colour or color` and `0.5或1/2` offer a choice. `x = 1 or x = 2` and `2或-2` are one answer."""
    if SLASHED_DECIMALS.fullmatch(text):
        return [part.strip() for part in text.split("/")]
    if (variant := VARIANT.fullmatch(text)) and not re.fullmatch("[IVX]+", variant["formula"] or ""):
        return [variant["main"], variant["other"] or variant["formula"]]
    if re.fullmatch(QUOTED, text) or not EITHER.search(text) or re.search(r"[=<>≤≥$\\]", text):
        return [unquoted(text)]
    parts = [
        part.strip() for part in EITHER.split(text.rstrip(")）") if re.search("[(（]或", text) else text)
    ]
    numbers = [part for part in parts if re.fullmatch(rf"[-−]?{NUMBER}(?:/[1-9]\d{{0,20}})?", part)]
    try:
        values = {Fraction(number.replace("−", "-")) for number in numbers}
    except ValueError:
        return [text]
    is_measure = not numbers and re.search(r"\d", text)
    is_phrase = any(len(part.split()) > 3 for part in parts)
    return [text] if len(values) > 1 or is_measure or is_phrase or not all(parts) else parts


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(QUOTED, text) else text
