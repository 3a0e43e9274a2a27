"""Which options a model means, however loosely it names them."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from django.utils.translation import gettext as _

from agents.generation.brief import Unusable
from agents.generation.wording import shortened
from exams.marking import normal_form, same_answer
from exams.questions import letter

_LABEL = re.compile(
    r"\A\s*(?:[(（\[]([A-Ha-hＡ-Ｈ])[)）\]]|([A-Ha-hＡ-Ｈ])(?:[)）、．:：]|\.(?![a-z]\.)))\s*(?=\S)"
)
_LETTER = re.compile(r"(?i)(?:option|choice|answer|选项|选)?[ :]*[(\[]?([A-H])[)\].、]?(?:选?项)?")
_BETWEEN = re.compile(r"(?:(?<!\s)\s++)?(?:[,;、|&]|\band\b|和)\s*")


def without_labels(options: Sequence[str]) -> list[str]:
    """Only a full run of A, B, C is labels: "A. Lincoln" may be an answer."""
    labels = [_LABEL.match(option) for option in options]
    if all(label and _letter_of(label) == letter(at) for at, label in enumerate(labels)):
        return [_LABEL.sub("", option, count=1) for option in options]
    return list(options)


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
    if label := _LABEL.match(name):  # "B. 5": the letter and the text must agree
        meant = _position(name[label.end() :], options)
        return meant if meant == ord(_letter_of(label)) - ord("A") else None
    found = [at for at, same in enumerate(map(partial(same_answer, name), options)) if same]
    return found[0] if len(found) == 1 else None


def _letter_of(label: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", label[1] or label[2]).upper()
