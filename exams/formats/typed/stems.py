"""What teachers write into a stem besides the question: its points, its type, and sometimes its key."""

import re

from exams.formats.typed.lines import UNDERLINE_END, UNDERLINE_START, prose_only
from exams.formats.vocabulary import CHINESE, kind_named, narrow, without_bold
from exams.questions import GAP
from textio.spans import split_spans

POINTS_TAG = (
    r"\*{0,2}[(（\[【]\s*(?:本小?题)?(?:满分|共)?(?P<points>\d{1,4}(?:\.\d{1,10})?)\s*(?:分|points?|pts?\.?"
    r"|marks?)\s*[)）\]】](?:\*{1,2}(?!\S))?"
)
KIND_TAG = (
    r"[(（\[【]\s*(?P<kind>(?:单选|多选|不定项|单项选择|多项选择|不定项选择|选择|判断|填空|简答)题?"
    r"|(?:single|multiple) (?:choice|answers?)|true ?(?:/|or) ?false|fill in the blanks?)\s*[)）\]】]"
)
LEADING_TAG = re.compile(rf"(?:{POINTS_TAG}|{KIND_TAG})\s*", re.IGNORECASE)
TRAILING_TAG = re.compile(rf"(?:{POINTS_TAG}|{KIND_TAG})$", re.IGNORECASE)
SEVERAL_KEYS = re.compile(
    r"all that apply|(?:select|choose|tick|pick) (?:all|two|three)\b|[(（【\[]多选|不定项", re.IGNORECASE
)
BRACKETED_KEY = re.compile(
    r"(?<![A-Za-z])(?P<open>[(（\[【])\s*(?P<key>[A-HＡ-Ｈ](?:[\s,，、]*[A-HＡ-Ｈ]){0,7}|[√✓✔×✗✘对错TFxX]|正确|错误|(?i:true|false))\s*(?P<close>[)）\]】])"
    r"|(?<!_)_{2,}+\s*(?P<filled>[A-H]{1,8})\s*_{2,}+"
    rf"|{UNDERLINE_START}\s*(?P<underlined>[A-H]{{1,8}})\s*{UNDERLINE_END}"
)
TRAILING_KEY = re.compile(r"(?<=[?？)）。])\s*([A-H]{1,8}|[√✓✔×✗✘])$")
FILLED_GAP = re.compile(
    rf"(?<!\w_)(?<![A-Za-z0-9_])_{{2,}}+ ?([^_\s][^_\n]{{0,60}}?) ?_{{2,}}+(?![A-Za-z0-9])"
    rf"|{UNDERLINE_START}([^{UNDERLINE_END}]{{1,60}}){UNDERLINE_END}"
)
DOTTED_GAP = re.compile(r"…{3,}+\.*+|\.{7,}+|[(（] ?_{2,}+ ?[)）]")
GAP_AS_MATHS = re.compile(r"(?<![A-Za-z0-9}$)])\$\\qquad\$")  # as OCR programs write one
BROKEN_GAP = re.compile(
    rf"{UNDERLINE_START}?(?<![A-Za-z_])_(?:[ {UNDERLINE_START}{UNDERLINE_END}]{{0,30}}+_)++{UNDERLINE_END}?"
)
FILLED_BRACKETS = re.compile(r"（\s*([^（）\s][^（）\n]{0,30}?)\s*）|\( +([^()\s][^()\n]{0,30}?) +\)")
TRUE_FALSE_PROMPT = re.compile(
    r"(?i)(?:(?<!\s)\s++|^)\(?(?:true(?:\s*+(?:/|or)\s*+|\s++)false|T ?/ ?F)\)?[?.]?$"
)
ANSWER_LINE = re.compile(r"(?i)(?:(?:answer|答案?|解|证明)[:：] ?)?(?:[_＿]{10}[_＿ ]*+[.。]?|[.…]{4,})?")
UNDERLINED = re.compile(f"{UNDERLINE_START}([^{UNDERLINE_START}{UNDERLINE_END}]*){UNDERLINE_END}")


def take_tags(stem: str) -> tuple[str, dict[str, str]]:
    """`(2 points)` and `【多选题】` at either end of a stem, as `points` and `kind`."""
    tags: dict[str, str] = {}
    stem = re.sub(r"^[(（](\w{2,4}题)[,，] ?([\d.]{1,6} ?分)[)）]", r"(\1)(\2)", stem)
    if (first := stem.partition("\n"))[1] and (
        own := TRAILING_TAG.search(first[0], max(0, len(first[0]) - 60))
    ):
        is_a_part = re.match(r"[(（]?(?:1|a)[)）]", first[0])
        if own["points"] and not is_a_part:  # at the end of the first line, above the rest
            tags["points"], stem = own["points"], f"{first[0][: own.start()].rstrip()}\n{first[2]}".strip()
    for _tag in range(4):
        if whole := re.fullmatch(r"\*\*([^*]+)\*\*", stem):
            stem = whole[1]
        match = LEADING_TAG.match(stem) or TRAILING_TAG.search(stem, max(0, len(stem) - 60))
        if not match:
            break
        tags.setdefault(
            *(("points", match["points"]) if match["points"] else ("kind", kind_named(match["kind"])))
        )
        stem = (stem[: match.start()] + stem[match.end() :]).strip()
    return stem, tags


def take_written_key(stem: str) -> tuple[str, str]:
    """`下列正确的是（B）` as the stem with empty brackets, and `B`. `P(A)` and `the current (A) is` stay."""
    found = list(BRACKETED_KEY.finditer(prose_only(stem)))
    if len(found) == 1:
        match = found[0]
        at_an_end = not stem[match.end() :].strip(" .。?？") or not match.start()
        if match["filled"] or match["underlined"]:
            return stem[: match.start()] + GAP + stem[match.end() :], match["filled"] or match["underlined"]
        if at_an_end or CHINESE.search(stem) or " " in match[0]:
            empty = f"{match['open']} {match['close']}" if CHINESE.search(stem) or not at_an_end else ""
            return (stem[: match.start()] + empty + stem[match.end() :]).strip(), narrow(match["key"])
    if trailing := TRAILING_KEY.search(stem, max(0, len(stem) - 30)):
        return stem[: trailing.start()], trailing[1]
    return stem, ""


def with_plain_gaps(stem: str) -> str:
    """Rows of dots, and underscores broken by spaces or underlining. `____ ____` stays two gaps."""

    def joined(match: re.Match[str]) -> str:
        pieces = re.findall("_+", match[0])
        return GAP if len(pieces) > 1 and min(map(len, pieces)) < 3 <= match[0].count("_") else match[0]

    spans = (
        BROKEN_GAP.sub(joined, DOTTED_GAP.sub(GAP, span.source)) if span.kind == "prose" else span.source
        for span in split_spans(stem)
    )
    return "".join(spans)


def take_filled_gaps(stem: str, *, brackets: bool) -> tuple[str, list[str]]:
    """`The capital is __Paris__` as the stem with a gap, and its answers."""
    for pattern in (FILLED_GAP, FILLED_BRACKETS)[: 1 + brackets]:
        found = list(pattern.finditer(prose_only(stem)))
        # In "a ____ and a ____" the words between two gaps are no answer.
        if (
            found
            and "___" not in pattern.sub("", prose_only(stem))
            and not any(_is_between_gaps(match) for match in found)
        ):
            answers = [stem[slice(*match.span(match.lastindex or 0))].strip() for match in found]
            for match in reversed(found):
                stem = stem[: match.start()] + GAP + stem[match.end() :]
            return stem, answers
    return stem, []


def _is_between_gaps(match: re.Match[str]) -> bool:
    return match[0].startswith("___") and (
        match[0].strip("_") != match[0].strip("_ ") or bool(re.search(r"[、，,。；和与及]", match[0]))
    )


def with_underlining_shown(text: str) -> str:
    """Our text has no underlining: words become bold, and letters inside a word are underlined as maths."""

    def shown(match: re.Match[str]) -> str:
        core, outside = (
            match[1].strip(),
            text[match.start() - 1 : match.start()] + text[match.end() : match.end() + 1],
        )
        if core.isdigit() and core != match[1]:
            return f"__{core}__"  # a numbered gap in a passage
        if re.search("[A-Za-z]", outside) and core.isalpha() and core == match[1]:
            return f"\\(\\underline{{\\text{{{core}}}}}\\)"
        return match[1].replace(core, f"**{core}**", 1)

    return (
        re.sub(f"[{UNDERLINE_START}{UNDERLINE_END}]", "", UNDERLINED.sub(shown, text))
        if UNDERLINE_START in text or UNDERLINE_END in text
        else text
    )


def without_answer_lines(stem: str) -> str:
    """Lines to write on, under a stem."""
    lines = stem.split("\n")
    while len(lines) > 1 and ANSWER_LINE.fullmatch(without_bold(lines[-1].strip())):
        lines.pop()
    return "\n".join(lines)
