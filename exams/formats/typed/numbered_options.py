"""Options numbered `(1)` to `(4)`, which only their key or their stem tells from a question's parts."""

import re

from django.utils.translation import gettext as _

from exams.formats.essays import ASKS_FOR_PROSE
from exams.formats.typed.audit import ASKS_TO_CHOOSE
from exams.formats.typed.drafts import EMPTY_BRACKETS, Draft
from exams.formats.typed.lines import prose_only
from exams.formats.typed.options import DraftOption
from exams.formats.vocabulary import narrow, without_bold
from exams.questions import GAP_PATTERN, letter

LABEL = re.compile(r"(?m)(?:^|(?<=\s))[(（]([1-9])[)）]|(?:^|(?<=\t)|(?<=  ))([1-9])[.)．、](?!\d)")
NUMBERS = re.compile(r"(?i)(?:options? ?)?(?:\([1-9]\)(?:[ ,、&和]|and)*+)+\.?|option [1-9]\.?")
NUMBER_THEN_WORDS = re.compile(r"(?i)(?:option )?\(?([1-9])[.)、]\s*+(.+)")
LEADS_TO_A_CHOICE = re.compile(r"(?i)\b(?:is|are|be) ?[:：]-?$")
CHOICES = ("one_key", "several_keys", "choice")


def take_numbered_options(draft: Draft) -> None:
    if draft.options or draft.verbatim or draft.bank or len(draft.keys) > 1:
        return
    lead, texts = _split("\n".join(draft.stem))
    if not lead or any(not one or GAP_PATTERN.search(one) or EMPTY_BRACKETS.search(one) for one in texts):
        return
    is_choice = draft.section.kind in CHOICES or bool(ASKS_TO_CHOOSE.search(lead[-500:]))
    if key := narrow(without_bold("\n".join(draft.keys[0]))).strip() if draft.keys else "":
        numbers = _named_by(key, texts)
        # All of them, or some out of turn, may be an order.
        if not numbers or numbers != sorted(set(numbers)) or (len(numbers) == len(texts) and not is_choice):
            return
        draft.keys = [["".join(letter(number - 1) for number in numbers)]]
    elif not (is_choice or LEADS_TO_A_CHOICE.search(lead[-20:])) or any(
        one.endswith(("?", "？")) or ASKS_FOR_PROSE.search(one) for one in texts
    ):
        return
    draft.stem[:] = lead.split("\n")
    draft.options = [
        DraftOption(letter(at), list(filter(str.strip, text.split("\n")))) for at, text in enumerate(texts)
    ]
    if any("![" in text for text in texts[:-1]) and not all("![" in text for text in texts):
        draft.doubts.append(_("Only some of its options have pictures. Check that each has its own."))


def _split(stem: str) -> tuple[str, list[str]]:
    """What stands above a list of three to six that ends the stem, and the list's texts."""
    labels: list[re.Match[str]] = []
    for match in LABEL.finditer(prose_only(stem)):
        number = int(match[1] or match[2])
        if number == 1:
            labels = [match]
        elif labels and number == len(labels) + 1 and match.lastindex == labels[0].lastindex:
            labels.append(match)
    if not 3 <= len(labels) <= 6:
        return "", []
    ends = [label.start() for label in labels[1:]] + [len(stem)]
    texts = [stem[label.end() : end].strip() for label, end in zip(labels, ends, strict=True)]
    return stem[: labels[0].start()].strip(), texts


def _named_by(key: str, texts: list[str]) -> list[int]:
    """`(1) and (3)`, or `(2)` with that option's own words."""
    if NUMBERS.fullmatch(key):
        numbers = [int(digit) for digit in re.findall("[1-9]", key)]
        return numbers if max(numbers) <= len(texts) else []
    if (match := NUMBER_THEN_WORDS.fullmatch(key)) and int(match[1]) <= len(texts):
        own = [narrow(line).rstrip(".").split() for line in texts[int(match[1]) - 1].split("\n")]
        return [int(match[1])] if match[2].rstrip(".").split() in own else []
    return []
