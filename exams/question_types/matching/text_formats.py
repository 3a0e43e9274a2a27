"""Matching in Markdown, spreadsheets and Word. See `exams.formats.type_parts`.

A list's line or a row's option holds one pair, `kite -> 4`, or a right that matches nothing, `Extra: 5`.
Word numbers the lefts and letters the scrambled rights, and its key joins the two: `1-C, 2-A`.
"""

import re
from contextlib import suppress

from django.utils.translation import gettext as _

from exams.formats.key_text import QUOTED, quoted, split_key, unquoted
from exams.formats.markdown.syntax import is_structure
from exams.formats.problems import CannotCarry, excerpt
from exams.formats.type_parts import Found, Layout
from exams.formats.typed.lines import prose_only
from exams.formats.vocabulary import narrow
from exams.question_types.entries import entry_id, served
from exams.question_types.matching import MATCHING, Pair, Pairs
from exams.question_types.protocol import first_seed
from exams.questions import GAP, Option, Question

NAMED = re.compile(r"matching|连线|匹配|配对|^mat$")
WORDS = {
    "en": {"type": "Matching", "extra": "Extra: ", "unused": " (extra: {})",
        "hint": "Write a letter for each number. A letter may be used once, more than once or not at all."},
    "zh": {"type": "匹配题", "extra": "干扰项：", "unused": "（干扰项：{}）",
        "hint": "为每个序号选一个字母，字母可以重复使用，也可以不用"},
}  # fmt: skip
EXTRA_LABEL = r"(?:extra|distractor|干扰项|多余项?)\s*+[:：]"
EXTRA = re.compile(rf"(?:{EXTRA_LABEL}|->|→)\s*+(.*)", re.IGNORECASE | re.DOTALL)
# The one that splits the most lines is the one meant, and of those the first.
SEPARATORS = ("-{1,2}>", "[→⟶⇒↔]|=>", "[|｜\t]", "—{1,2}| [-–] ", "[=＝]", "[:：]")
LINK = re.compile(r"\b([a-z]) ?(?:->|[-–—→=:]) ?\(?([ivx]{1,4}|\d{1,2})\b")
RIGHT_LABEL = re.compile(r"(?i)(?<=\s)[(（]?([ivx]{1,4}|\d{1,2})(?:[.)]\s|[．、）])")
LEFT_LABELS = (r"(?m)^\((\d{1,2})\)\t", r"(?m)^[ \t]*+[(（]?(\d{1,2})(?:[)）、．]|\.(?!\d))")


def heading(question: Question[Pairs], language: str) -> str:
    return WORDS[language]["type"]


def in_markdown(question: Question[Pairs], language: str) -> list[tuple[str, str]]:
    return [("- ", line) for line in _lines(question.body, language)]


def in_sheet(question: Question[Pairs], language: str) -> Layout:
    return Layout(
        heading(question, language).lower(), "", tuple(map(Option, _lines(question.body, language)))
    )


def in_word(question: Question[Pairs], language: str) -> Layout:
    body, words = question.body, WORDS[language]
    rights = served(body.rights, MATCHING.variant(question, first_seed(question), shuffle=False))
    letters = {right.id: right.letter for right in rights}
    key = ", ".join(f"{number}-{letters[entry_id(pair.right)]}" for number, pair in enumerate(body.pairs, 1))
    if body.extra:
        key += words["unused"].format(", ".join(letters[entry_id(text)] for text in body.extra))
    return Layout(
        words["type"].lower(),
        key,
        tuple(Option(right.text) for right in rights),
        numbered=tuple(pair.left for pair in body.pairs),
        hint=words["hint"],
        answer_line="  ".join(f"({number})\xa0{GAP}" for number in range(1, len(body.pairs) + 1)),
    )


def read(found: Found) -> Question[Pairs]:
    if found.key and found.entries:
        return _from_letters(found.stem, found.entries, found.key)
    lines = list(found.entries.values())
    if found.key:  # all the pairs in a row's Answer cell
        splits = (split_key(found.key, sign) for sign in (r"\n", "[|｜]", "[;；]", "[,，]"))
        lines = next((parts for parts in splits if len(parts) > 1), [found.key])
    return Question(MATCHING.name, found.stem, _from_lines(lines))


def read_implied(found: Found, several_keys: bool) -> Question[Pairs] | None:
    """Two columns, as in `a. nucleus   i. makes proteins`, with a key such as `a-ii, b-i`."""
    key = narrow(found.key or "")
    is_asked = re.search(r"(?i)\bmatch\b|连线|连一连|连起来|匹配|配对", f"{found.type_name} {found.stem}")
    if not key:
        return _without_key(found) if is_asked else None
    if len(re.findall(r"\d\W{0,4}[A-Za-z]\b", key)) > 1 or (is_asked and len(re.findall("[A-Z]", key)) > 1):
        with suppress(CannotCarry):
            return _from_letters(found.stem, found.entries, key)
    links = dict(LINK.findall(narrow(found.key or "").lower()))
    if list(links) != [name.lower() for name in found.entries]:
        return None
    lefts, rights = [], dict[str, str]()
    for text in found.entries.values():
        left, *others = RIGHT_LABEL.split(text)
        lefts.append(left.strip())
        rights |= {name.lower(): right.strip() for name, right in zip(others[::2], others[1::2], strict=True)}
    if not set(links.values()) <= rights.keys():
        return None
    pairs = tuple(Pair(left, rights[name]) for left, name in zip(lefts, links.values(), strict=True))
    extra = tuple(text for name, text in rights.items() if name not in links.values())
    return Question(MATCHING.name, found.stem, Pairs(pairs, extra))


def _without_key(found: Found) -> Question[Pairs] | None:
    with suppress(CannotCarry):
        if 1 < (count := len(_take_lefts(found.stem)[1])) <= len(found.entries):
            found.note(_("It has no key, so its pairs stand as they were printed. Put them right."))
            return _from_letters(found.stem, found.entries, " ".join(list(found.entries)[:count]))
    return None


def _lines(body: Pairs, language: str) -> list[str]:
    """A text that would be misread goes in double quotes."""
    lines = []
    for pair in body.pairs:
        left, right = pair.left.strip(), pair.right.strip()
        line = f"{left} -> {right}"
        is_clear = _pair(line, SEPARATORS[0]) == Pair(left, right) and not EXTRA.match(line)
        lines.append(
            line if is_clear and not is_structure(f"- {line}") else f"{quoted(left)} -> {quoted(right)}"
        )
    extra = (text if unquoted(text) == text else quoted(text) for text in map(str.strip, body.extra))
    return lines + [WORDS[language]["extra"] + text for text in extra]


def _from_lines(lines: list[str]) -> Pairs:
    extra = tuple(unquoted(match[1]) for line in lines if (match := EXTRA.fullmatch(line)))
    lines = [line for line in lines if not EXTRA.fullmatch(line)]
    separator = max(SEPARATORS, key=lambda sign: sum(bool(_pair(line, sign)) for line in lines))
    pairs = []
    for line in lines:
        if not (pair := _pair(line, separator)):
            cause = _("“{text}” isn't one pair. Write “left -> right”, or “Extra: right”.")
            raise CannotCarry(cause.format(text=excerpt(line)))
        pairs.append(pair)
    return Pairs(tuple(pairs), extra)


def _pair(line: str, separator: str) -> Pair | None:
    """None unless the separator stands once, outside maths, code and quotes."""
    in_quotes = re.match(rf"{QUOTED}(?=\s*+(?:{separator}))", line)
    start = in_quotes.end() if in_quotes else 0
    if not (cut := re.search(separator, prose_only(line[start:]))):
        return None
    left, right = line[: start + cut.start()].strip(), line[start + cut.end() :].strip()
    if unquoted(right) == right and re.search(separator, prose_only(right)):
        return None
    return Pair(unquoted(left), unquoted(right))


def _from_letters(stem: str, rights: dict[str, str], key: str) -> Question[Pairs]:
    stem, lefts = _take_lefts(stem)
    given, *unused = re.split(EXTRA_LABEL, narrow(key), maxsplit=1, flags=re.IGNORECASE)
    given = given.upper()
    letters, numbers = re.findall(r"[^\W\d]", given), [int(one) for one in re.findall(r"\d{1,3}", given)]
    numbers = numbers or list(range(1, len(letters) + 1))
    if (
        sorted(numbers) != list(range(1, len(lefts) + 1))
        or len(letters) != len(lefts)
        or not set(letters) <= rights.keys()
    ):
        cause = _("The key “{key}” must give one of its letters for each numbered line, as in “1-C, 2-A”.")
        raise CannotCarry(cause.format(key=excerpt(key)))
    letter_of = dict(zip(numbers, letters, strict=True))
    pairs = tuple(Pair(left, rights[letter_of[number]]) for number, left in enumerate(lefts, 1))
    others = dict.fromkeys([*"".join(unused), *rights])
    extra = tuple(rights[name] for name in others if name in rights and name not in letters)
    return Question(MATCHING.name, stem, Pairs(pairs, extra))


def _take_lefts(stem: str) -> tuple[str, list[str]]:
    """The stem without the numbered lines that end it, and their texts."""
    for pattern in LEFT_LABELS:
        labels = list(re.finditer(pattern, stem))
        if firsts := [at for at, label in enumerate(labels) if int(label[1]) == 1]:
            labels = labels[firsts[-1] :]
            if [int(label[1]) for label in labels] != list(range(1, len(labels) + 1)):
                raise CannotCarry(
                    _("Its list isn't numbered in order. Put the lines in order, and number them again.")
                )
            ends = [label.start() for label in labels[1:]] + [len(stem)]
            lefts = [stem[label.end() : end].strip() for label, end in zip(labels, ends, strict=True)]
            return stem[: labels[0].start()].strip(), lefts
    return stem, []


EXAMPLES: dict[str, tuple[Question, ...]] = {
    "en": (
        Question(
            MATCHING.name,
            "Match each shape with its number of sides.",
            Pairs((Pair("triangle", "3"), Pair("kite", "4"), Pair("hexagon", "6")), ("5",)),
        ),
    ),
    "zh": (
        Question(
            MATCHING.name,
            "把作品和作者连起来。",
            Pairs((Pair("静夜思", "李白"), Pair("春望", "杜甫"), Pair("相思", "王维")), ("白居易",)),
        ),
    ),
}
