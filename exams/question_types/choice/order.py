"""The order in which one student sees a question's options."""

import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache

from exams.maths import plain
from exams.question_types.letters import NAMED_OPTION, bare, lone_letters, names_an_option
from exams.questions import Option, Question, letter

_ABOUT_THE_REST = re.compile(
    r"^(?:all|none|both|neither|any|either)(?: of)? (?:the )?(?:above|these|them|those|others?|(?:\w+ )?"
    r"(?:options|choices|answers))\b|^(?:all|none|both|neither)(?: (?:are|is) (?:correct|true|right))?\W*$"
    r"|^(?:以上|上述|前面|前述).{0,8}[都均皆全]|^(?:全部?|都|均)不?(?:是|对|正确|错误?|可以?)\W*$",
    re.IGNORECASE,
)
_ABOUT_POSITION = re.compile(
    r"\b(?:all|none|both|neither) of the (?:below|following)\b"
    r"|^(?:以下|下列).{0,6}[都均皆]|^[前后][两二三][项个者]"
    r"|\b(?:first|last) (?:two|three) (?:options|choices|answers)\b",
    re.IGNORECASE,
)
_JOINING_WORDS = re.compile(
    r"(?i)\b(?:both|and|or|neither|nor|either|only|but|not|all|of|are|is|correct|true|right|wrong|answers?)\b"
    r"|[和与及或都均皆是不对错]|正确|只有|两[项者]|[\s,.&()+/]"
)


def keeps_place(option: Option) -> bool:
    """Options such as "none of the above" stay where the author put them."""
    return option.fixed or bool(_ABOUT_THE_REST.search(plain(option.text)))


def can_shuffle(question: Question) -> bool:
    """False when moving the options would change what one of them, or the stem, means."""
    return _can_shuffle(question.stem, question.body.options)


def _can_shuffle(stem: str, options: Sequence[Option]) -> bool:
    texts = [plain(option.text) for option in options]
    letters = [letter(position) for position in range(len(texts))]
    if len(texts) < 2 or texts == letters or NAMED_OPTION.search(stem):
        return False
    # In the middle of the list, "all of the above" means only the options before it.
    last_movable = max((at for at, option in enumerate(options) if not keeps_place(option)), default=0)
    if any(
        re.search("(?i)of the above|^(?:以上|上述).{0,8}[都均皆全]", text) for text in texts[:last_movable]
    ):
        return False
    return not any(_names_others(text, letters) for text in texts)


def option_order(question: Question, seed: str | int) -> tuple[int, ...]:
    """The options' stored positions, in the order to show. One seed gives one order, on any machine.

    Papers were printed in these orders before orders were stored, so add new rules to order_on_screen.
    """
    positions = range(len(question.body.options))
    movable = _movable(question.stem, tuple((option.text, option.fixed) for option in question.body.options))

    def rank(position: int) -> bytes:
        # The question is in it so that one seed doesn't move every question's key the same way.
        return hashlib.sha256(f"{seed}\n{question.id or question.stem}\n{position}".encode()).digest()

    shuffled = iter(sorted(movable, key=rank))
    return tuple(next(shuffled) if position in movable else position for position in positions)


def order_on_screen(question: Question, seed: str | int) -> tuple[int, ...]:
    """Students read every text beside their own letters, so one that may name an option keeps the order."""
    texts = tuple(option.text for option in question.body.options)
    if _may_name_options(question.stem, question.explanation, texts):
        return tuple(range(len(texts)))
    return option_order(question, seed)


@lru_cache(maxsize=4096)
def _may_name_options(stem: str, explanation: str, options: tuple[str, ...]) -> bool:
    """A lone letter in a stem is mostly a label, as in "point A", and its options may use that label too."""
    count, labels = len(options), lone_letters(bare(stem))
    return count > 1 and (
        names_an_option(explanation, count)
        or names_an_option(stem, 0)
        or any(names_an_option(text, count, labels) for text in options if len(text) > 2)
    )


@lru_cache(maxsize=4096)  # the same for each student of a class
def _movable(stem: str, texts: tuple[tuple[str, bool], ...]) -> tuple[int, ...]:
    options = tuple(Option(text, correct=False, fixed=fixed) for text, fixed in texts)
    if not _can_shuffle(stem, options):
        return ()
    return tuple(position for position, option in enumerate(options) if not keeps_place(option))


def _names_others(text: str, letters: list[str]) -> bool:
    if NAMED_OPTION.search(text) or _ABOUT_POSITION.search(text):
        return True
    # "Both A and B", "A、C都对": nothing is left but the letters of options.
    rest = _JOINING_WORDS.sub(" ", text)
    if rest == text or re.search("[a-z]{2}", rest):
        return False
    named = set(rest.upper().replace(" ", ""))
    return bool(named) and named <= set(letters) and (len(named) > 1 or len(text) > 3)
