"""What the replies of every type share: they are read loosely, and code repairs their format."""

import re
import unicodedata
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

from exams.marking import normal_form
from exams.questions import Question, letter

LABEL = re.compile(
    r"\A\s*(?:[(（\[]([A-Ha-hＡ-Ｈ])[)）\]]|([A-Ha-hＡ-Ｈ])(?:[)）、．:：]|\.(?![a-z]\.)))\s*(?=\S)"
)
_NUMBERED = re.compile(r"(?i)\A(?:step |[(（])?(\d{1,2})(?:[)）、：]|[.．:](?!\d))\s*(?=\S)")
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
_OTHER_NAMES = {
    "stem": ("question", "question_text", "text"),
    "options": ("choices",),
    "key": ("keys", "answer", "answers", "correct", "correct_answer", "correct_answers", "correct_option"),
    "explanation": ("rationale",),
}


def renamed(data: dict[str, Any]) -> dict[str, Any]:
    data = {name: value for name, value in data.items() if value is not None}
    for name, others in _OTHER_NAMES.items():
        if name not in data and (other := next((each for each in others if each in data), None)):
            data[name] = data[other]
    return data


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


class Reply(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    # First, so that thinking has a place to go other than the stem. It is thrown away.
    working: str = ""
    quote: str = ""
    passage: str = ""
    show_source: bool = False
    stem: str

    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, data: Any) -> Any:
        return cls.reshaped(renamed(data)) if isinstance(data, dict) else data

    @classmethod
    def reshaped(cls, data: dict[str, Any]) -> dict[str, Any]:
        """For other shapes that models give the type's own fields."""
        return data

    @abstractmethod
    def as_question(self, kind: str) -> Question:
        """Raises Unusable if it can't be made into one."""


def tidy_text(text: str) -> str:
    return _THOUGHTS.sub("", text).strip()


def tidy_options(options: Sequence[str]) -> list[str]:
    return without_labels([_TICK.sub("", tidy_text(option)) for option in options])


def tidy_stem(stem: str, options: Sequence[str] = ()) -> str:
    """Without a number before it, or its options and key copied after it."""
    lines = _HEADING.sub("", tidy_text(stem)).split("\n")
    while len(lines) > 1 and (not lines[-1].strip() or _KEY_LINE.fullmatch(lines[-1].strip())):
        lines.pop()
    if 0 < len(options) < len(lines):
        copied = tidy_options([line.strip().removeprefix("- ") for line in lines[-len(options) :]])
        if list(map(normal_form, copied)) == list(map(normal_form, options)):
            del lines[-len(options) :]
    return "\n".join(lines).strip()


def without_labels(options: Sequence[str]) -> list[str]:
    """Only a full run of A, B, C is labels: "A. Lincoln" may be an answer."""
    labels = [LABEL.match(option) for option in options]
    if all(label and letter_of(label) == letter(at) for at, label in enumerate(labels)):
        return [LABEL.sub("", option, count=1) for option in options]
    return list(options)


def letter_of(label: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", label[1] or label[2]).upper()


def tidy_entries(entries: Sequence[str]) -> list[str]:
    """Texts that will be shuffled, without the letters or numbers that would give their order away."""
    texts = tidy_options(entries)
    numbers = [_NUMBERED.match(text) for text in texts]
    if all(number and int(number[1]) == at for at, number in enumerate(numbers, 1)):
        return [_NUMBERED.sub("", text) for text in texts]
    return texts
