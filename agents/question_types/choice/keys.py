"""Which options a model means, however loosely it names them in a key or an explanation."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from django.utils.translation import gettext as _

from agents.generation.brief import Unusable
from agents.generation.replies import LABEL, letter_of, tidy_text
from agents.generation.words import shortened
from exams.marking import normal_form, same_answer
from textio.spans import split_spans

_LETTER = re.compile(r"(?i)(?:option|choice|answer|选项|选)?[ :]*[(\[]?([A-H])[)\].、]?(?:选?项)?")
_BETWEEN = re.compile(r"(?:(?<!\s)\s++)?(?:[,;、|&]|\band\b|和)\s*")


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


def key_positions(names: Sequence[str], options: Sequence[str]) -> set[int]:
    """Never a guess: a key that names no option, or two, is refused."""
    positions: set[int] = set()
    for name in names:
        if (position := _position(name, options)) is not None:
            positions.add(position)
            continue
        several = [_position(part, options) for part in _parts(name)]
        if len(several) < 2 or None in several:
            raise Unusable(_("The key “{key}” is none of the options.").format(key=shortened(name, 80)))
        positions.update(position for position in several if position is not None)
    return positions


def _parts(name: str) -> list[str]:
    name = unicodedata.normalize("NFKC", name).strip()
    if re.fullmatch(r"[A-H](?: ?[A-H])+", name):
        return list(name.replace(" ", ""))
    return [part for part in _BETWEEN.split(name) if part]


def _position(name: str, options: Sequence[str]) -> int | None:
    likenesses: list[Callable[[str], bool]] = [
        lambda option: option.strip() == name.strip(),
        lambda option: normal_form(option, case_sensitive=True) == normal_form(name, case_sensitive=True),
    ]
    for alike in likenesses:
        if found := [at for at, option in enumerate(options) if alike(option)]:
            return found[0]  # twins are for the checks to name
    if named := _LETTER.fullmatch(unicodedata.normalize("NFKC", name).strip()):
        position = ord(named[1].upper()) - ord("A")
        return position if position < len(options) else None
    if label := LABEL.match(name):  # "B. 5": the letter and the text must agree
        meant = _position(name[label.end() :], options)
        return meant if meant == ord(letter_of(label)) - ord("A") else None
    found = [at for at, same in enumerate(map(partial(same_answer, name), options)) if same]
    return found[0] if len(found) == 1 else None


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
