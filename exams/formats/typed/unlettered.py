"""Options without letters: bulleted, numbered, or each on a line of its own."""

import re

from django.utils.translation import gettext as _

from exams.formats.essays import ASKS_FOR_PROSE, IS_ABOUT_A_TASK
from exams.formats.typed.audit import ASKS_TO_CHOOSE
from exams.formats.typed.banks import MATCH
from exams.formats.typed.choices import TICKED
from exams.formats.typed.drafts import Draft
from exams.formats.typed.options import DraftOption
from exams.formats.vocabulary import narrow
from exams.questions import GAP_PATTERN, letter

LIST_ITEM = re.compile(
    r"\s*(?P<star>\*(?=\S))?(?:[-•○◯□☐●*]\s+|[(（]?(?P<number>\d|i{1,3}|iv|v)[.)）、]\s*)(?P<text>\S.*)"
)
PROMPT = re.compile(r"(?i)[?？:：]$|[(（]\s*[)）]$|___|^(?:select|choose) ")


def listed_options(stem: str, keys: list[str], draft: Draft, kind: str) -> tuple[str, list[DraftOption]]:
    """Only a key, a line that stands out or the stem's own words show that they are options."""
    lines, items = _bulleted(stem.split("\n"))
    numbers = [item["number"] for item in items]
    options = [DraftOption(letter(at), [item["text"]], bool(item["star"])) for at, item in enumerate(items)]
    if not items:
        lines, options = _plain(stem.split("\n"), draft.marked, draft.plain_options)
    if len(options) < 2 or any(GAP_PATTERN.search(option.lines[0]) for option in options):
        return stem, []
    rest, key = "\n".join(lines).strip(), narrow(keys[0]).strip("().") if keys else ""
    if key in numbers and not re.search("(?i)how many|几", stem):
        if any(item["text"].strip() == key != item["number"] for item in items):
            draft.doubts.append(_("Its key may be an option's label or another's text."))
        keys[0] = letter(numbers.index(key))
        return rest, options
    is_asked = kind in ("one_key", "several_keys", "choice") or bool(ASKS_TO_CHOOSE.search(rest[-500:]))
    are_answers = (all(numbers) or len(items) > 2) and not any(
        IS_ABOUT_A_TASK.search(item["text"]) or ASKS_FOR_PROSE.search(item["text"]) for item in items
    )
    is_asked = is_asked or bool(draft.plain_options or (items and are_answers and rest.endswith(("?", "？"))))
    is_asked = is_asked and not MATCH.match(rest)
    is_shown = any(
        option.starred or TICKED.search(option.lines[0]) or key in (option.letter, narrow(option.lines[0]))
        for option in options
    )
    stands_out = len(options) > 2 and sum(bool(option.marked) for option in options) == 1
    is_listed = bool(items) or len(options) > 2
    return (
        (rest, options) if is_shown or (not key and (stands_out or (is_asked and is_listed))) else (stem, [])
    )


def _bulleted(lines: list[str]) -> tuple[list[str], list[re.Match[str]]]:
    items: list[re.Match[str]] = []
    while len(lines) > 1 and len(items) < 26 and (item := LIST_ITEM.fullmatch(lines[-1])):
        items.insert(0, item)
        lines.pop()
    return lines, items


def _plain(lines: list[str], marked: set[str], count: int) -> tuple[list[str], list[DraftOption]]:
    """Up to six lines under the last one that asks."""
    texts: list[str] = []
    while len(lines) > 1 and (
        len(texts) < count or (count < 1 and len(texts) < 6 and not PROMPT.search(lines[-1].strip()))
    ):
        texts[:0] = filter(None, [lines.pop().strip()])
    if not (count > 0 or PROMPT.search(lines[-1].strip())) or any(
        text.startswith(("|", "```", "$$", "}")) for text in texts
    ):
        return lines, []
    return lines, [
        DraftOption(letter(at), [text], marked=(text,) * (text in marked)) for at, text in enumerate(texts)
    ]
