"""Slips of format that code can mend without asking the writer again."""

import re
from collections.abc import Sequence

from agents.generation.keys import without_labels
from exams.marking import normal_form, read_number
from exams.questions import GAP, GAP_PATTERN, Blank
from textio.spans import split_spans

_THOUGHTS = re.compile(r"<(think|thinking|reasoning)>(?:(?!<\1>).)*?</\1>", re.DOTALL | re.IGNORECASE)
_HEADING = re.compile(
    r"\A(?:#+ .*\n+|\**(?i:question|q) ?\d* ?[:.]\** +|\d{1,3}[.)] +(?=[^\W\d])|\d{1,3}[、．](?!\d)"
    r"|(?:题目|问题) ?\d*[:：] *|[【\[（(](?:单选|多选|填空)题?[】\]）)] *)+"
)
_KEY_LINE = re.compile(
    r"(?i)\**(?:(?:correct )?answers?|key|explanation|(?:正确)?答案|解析)\**[:：](?!.*[_＿]{3}).+"
)
_TICK = re.compile(
    r"(?i)\A(?:- )?[(\[][x ][)\]] +(?=\w{2})"
    r"|(?:(?<!\s)\s++)?(?:[(（](?:(?:in)?correct(?: answer)?|正确(?:答案)?)[)）]|[✓✔✅])\Z"
)
_OTHER_GAP = re.compile(
    r"(?i)(?:\\_){3,}|[\[{<(](?:blank|gap) ?\d?[\]}>)]|[(（][ \u3000]+[)）]|（）|(?<!\w)__(?!\w)"
)
_GAP_ENDING_MATHS = re.compile(
    r"(?:(?<!\s)\s++)?(?:\\underline\{(?:\\(?:hspace|phantom)\{[^{}]*\}|\\q?quad|\\ |[ ~])*\}"
    r"|(?:\\text\{)?(?:\\?_){3,200}+\}?)\s*\Z"
)
_ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1, "一": 0, "二": 1, "三": 2, "四": 3}
_BY_ORDINAL = re.compile(r"(?i:the (first|second|third|fourth|last) (?:option|choice))|第([一二三四])个选项")
_LETTERS = r"\(?[A-F]\)?(?:(?:, ?| and | or |, and |[、和与或])?\(?[A-F]\)?){0,7}(?![A-Za-z0-9'’°])"
_NAMED_LETTERS = re.compile(
    rf"(?i:\b(?:options?|choices?) )({_LETTERS})|选项 ?({_LETTERS})|(?<![A-Za-z])({_LETTERS}) ?选?项"
    rf"|(?:(?<=选)|(?<=选 )|(?<=答案[是为：])|(?<=答案[是为] )"
    r"|(?<=[Aa]nswer is )|(?<=[Aa]nswers are )|(?<=[Aa]nswer: ))"
    rf"({_LETTERS})"
)
_ANY_LETTERS = re.compile(
    rf"{_NAMED_LETTERS.pattern}"
    r"|(?:^|(?<=[.,;] )|(?<=[。，；\n故而以此])|(?<=\bso )|(?<=but )|(?<=and )|(?<=while )|(?<=[Oo]nly ))"
    rf"({_LETTERS})(?= (?:is|are) |[:：]| ?[都均]?(?:正确|错|不|对|是))"
    r"|(?<!\w)(\([A-F]\))"
)


def tidy_text(text: str) -> str:
    return _THOUGHTS.sub("", text).strip()


def tidy_options(options: Sequence[str]) -> list[str]:
    return without_labels([_TICK.sub("", tidy_text(option)) for option in options])


def tidy_stem(stem: str, options: Sequence[str] = ()) -> str:
    """Without a number before it, or its options and key listed after it."""
    lines = _HEADING.sub("", tidy_text(stem)).split("\n")
    while len(lines) > 1 and (not lines[-1].strip() or _KEY_LINE.fullmatch(lines[-1].strip())):
        lines.pop()
    if 0 < len(options) < len(lines):
        listed = tidy_options([line.strip().removeprefix("- ") for line in lines[-len(options) :]])
        if list(map(normal_form, listed)) == list(map(normal_form, options)):
            del lines[-len(options) :]
    return "\n".join(lines).strip()


def with_gaps(stem: str) -> str:
    """Every way of drawing a gap becomes the one way. A gap that ends a formula moves out of it."""
    pieces = []
    for span in split_spans(stem):
        if span.kind == "maths" and _GAP_ENDING_MATHS.search(span.text):
            formula = _GAP_ENDING_MATHS.sub("", span.text).strip()
            pieces.append(f"${formula}$ {GAP}" if formula else GAP)
        elif span.kind == "prose" and not GAP_PATTERN.search(stem):
            pieces.append(_OTHER_GAP.sub(GAP, span.source))
        else:
            pieces.append(span.source)
    return GAP_PATTERN.sub(GAP, "".join(pieces))


def tidy_blank(answers: Sequence[str], unit: str, case_sensitive: bool = False) -> Blank:
    unit = unit.strip()
    distinct: dict[str, str] = {}
    for answer in filter(None, map(tidy_text, answers)):
        if unit and read_number(number := answer.removesuffix(unit).strip()) is not None:
            answer = number
        distinct.setdefault(normal_form(answer, case_sensitive=case_sensitive), answer)
    return Blank(tuple(distinct.values()), unit, case_sensitive=case_sensitive)


def without_letters(explanation: str, stem: str, options: Sequence[str]) -> str:
    """Options are moved and shuffled, so an explanation quotes them. `options` is in the writer's order."""

    def by_letter(match: re.Match[str]) -> str:
        named = next(group for group in match.groups() if group)
        positions = [ord(each) - ord("A") for each in re.findall("[A-F]", named)]
        if max(positions) >= len(options):
            return match[0]
        unpaired = ")" * (named.count(")") - named.count("("))
        return ", ".join(f"“{options[at]}”" for at in positions) + unpaired

    def by_ordinal(match: re.Match[str]) -> str:
        position = _ORDINALS[(match[1] or match[2]).lower()]
        return f"“{options[position]}”" if position < len(options) else match[0]

    # Point A, vitamin C and blood group B are not options.
    letters_mean_more = re.search(r"(?<![A-Za-z°])(?:[B-F]|A(?! [a-z]))(?![a-z])", " ".join([stem, *options]))
    pattern = _NAMED_LETTERS if letters_mean_more else _ANY_LETTERS
    return "".join(
        _BY_ORDINAL.sub(by_ordinal, pattern.sub(by_letter, span.source))
        if span.kind == "prose"
        else span.source
        for span in split_spans(tidy_text(explanation))
    )
