"""What was read, held against what the paper says of itself. Each mismatch is a doubt on a draft."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from django.utils.translation import gettext as _

from exams.formats.essays import ASKS_FOR_PROSE, IS_ABOUT_A_TASK
from exams.formats.pictures import PICTURE
from exams.formats.problems import excerpt
from exams.formats.typed.drafts import Draft
from exams.formats.typed.lines import prose_only
from exams.formats.typed.paper import Paper
from exams.questions import GAP_PATTERN

ASKS_TO_CHOOSE = re.compile(
    r"(?i)\bwhich (?:one )?of (?:the following|these)\b|\b(?:select|choose) (?:only )?(?:one|all)\b"
    r"|all that apply|(?:正确|错误|不对)的(?:一项)?是\s*+(?:[(（]\s*+[)）])?[。.]?$"
)
LETTERED = re.compile(r"(?<![A-Za-z])(?:([AB])[.．、)）]|(C)[.．)）])")
KEY_INSIDE = re.compile(
    r"(?i)(?:答案|\banswer|\bans)\W{0,3}(?:is|是|为)?\W{0,3}[:：】]\W{0,4}\w|[(（](?:true|false)[)）]$"
)


def audit(drafts: list[Draft], paper: Paper) -> None:
    """Call it before parts and banks are worked out, while each draft is as it was numbered."""
    wholes = list({id(draft.parent or draft): draft.parent or draft for draft in drafts}.values())
    for above, below in pairwise(wholes):
        _check_numbers(above, below)
    for above, middle, below in zip(wholes, wholes[1:], wholes[2:], strict=False):
        if above.number and not middle.number and above.section == middle.section == below.section:
            for draft in (above, middle):
                draft.doubts.append(
                    _("A question here has no number, so it may be part of the one above it.")
                )
    _note_listed_options(drafts)
    for name, neighbours in groupby(drafts, lambda draft: draft.section.id):
        run = list(neighbours)
        _check_option_counts(run)
        found = len({id(draft.parent or draft) for draft in run})
        if (stated := paper.counts.get(name)) and stated not in (found, len(run), _part_count(run)):
            cause = _("Its section's heading says {stated} questions, but {found} were found.")
            for draft in run:
                draft.doubts.append(cause.format(stated=stated, found=found))
    for draft in drafts:
        if not draft.verbatim:
            draft.doubts += [*(draft.parent.doubts if draft.parent else ()), *_misplaced(draft)]


def _check_numbers(above: Draft, below: Draft) -> None:
    if above.verbatim or below.verbatim or not above.number or not below.number:
        return
    is_new_run = above.section != below.section or above.passage != below.passage or below.asks_something
    if below.number == above.number + 1 or (below.number == 1 and (is_new_run or above.number == 1)):
        return
    cause = _("Question {number} is followed by question {next}.").format(
        number=above.number, next=below.number
    )
    above.doubts.append(cause)
    if below.number <= above.number:
        below.doubts.append(cause)


def _note_listed_options(drafts: list[Draft]) -> None:
    """Where most stems end in a short list, those lists are options, though nothing letters them."""
    bare = [draft for draft in drafts if not draft.options and not draft.verbatim]
    shapes = [_list_shape(list(filter(str.strip, draft.stem))) for draft in bare]
    for shape, count in Counter(filter(None, shapes)).most_common(1):
        if count >= max(4, len(bare) / 2):
            for draft, own in zip(bare, shapes, strict=True):
                draft.plain_options = shape if own == shape else 0


def _list_shape(lines: list[str]) -> int:
    """-1 for a numbered or bulleted list, or how many plain lines stand under the first."""
    if re.search("[?？]$|___", lines[-1] if lines else "?") or ASKS_FOR_PROSE.search(lines[-1]):
        return 0
    if len(lines) > 2 and re.match(r"\s*+(?:[2-9][.)、]|[-•○])\s", lines[-1]):
        return -1 if not IS_ABOUT_A_TASK.search(lines[-1].strip()[2:].strip()) else 0
    is_plain = not any(re.match(r"\s*+(?:[(（]\w[)）]|[-*|`①-⑳])", line) for line in lines[1:])
    return len(lines) - 1 if 3 < len(lines) < 7 and is_plain else 0


def _part_count(run: list[Draft]) -> int:
    return sum(len(re.findall(r"(?m)^[^\S\n]*+[(（]\d+[)）]", "\n".join(draft.stem))) or 1 for draft in run)


def _check_option_counts(run: list[Draft]) -> None:
    choices = [draft for draft in run if len(draft.options) > 2 and not (draft.verbatim or draft.parent)]
    for usual, count in Counter(len(draft.options) for draft in choices).most_common(1):
        for draft in choices if count >= max(5, 0.9 * len(choices)) else ():
            if len(draft.options) != usual:
                cause = _("It has {found} options, but the questions around it have {usual}.")
                draft.doubts.append(cause.format(found=len(draft.options), usual=usual))


def _misplaced(draft: Draft) -> Iterator[str]:
    """Signs that a stem or an option holds something else."""
    options = [" ".join(option.lines) for option in draft.options]
    stem = prose_only("\n".join(draft.stem))[-5000:]
    if draft.options:
        beyond = chr(ord(max(option.letter for option in draft.options)) + 1)
        if any(re.search(rf"\s{beyond}[.．、)）]\s*+\S", prose_only(text)) for text in options):
            yield _("Two of its options may have been read as one.")
        if sum(bool(GAP_PATTERN.search(text)) for text in re.split("[①-⑳]", stem)[1:]) > 1:
            yield _("It may be several questions, of which only one has options.")
    if not draft.number and sum(line.rstrip().endswith(("?", "？")) for line in draft.stem) > 2:
        yield _("It may be several questions without numbers.")
    for text in [stem, *map(prose_only, options)]:
        if match := KEY_INSIDE.search(text):
            yield _("“{text}” looks like a key, and students would see it.").format(
                text=excerpt(text[match.start() :])
            )
    if any(map(_has_picture_in_a_sentence, [*draft.stem, *options])):
        yield _("A picture stood inside a sentence, and is now under it. If it is a formula, type it.")


def _has_picture_in_a_sentence(line: str) -> bool:
    pieces = PICTURE.sub("\0", line).strip("\0 \t").split("\0") if "![" in line else []
    return sum(bool(re.search(r"\w", piece)) for piece in pieces) > 1


def may_hold_its_answer(stem: str) -> bool:
    """Of a question without a key: after the words that ask stand words that ask nothing."""
    *asked, rest = re.split(r"[?？]\**", prose_only(stem)[-3000:])
    last = rest.rpartition("\n")[2].strip()
    is_words = (
        bool(re.match(r"(?i)(?!hint|note|use |take |assume|show|提示|注|请)[-\w\[]", last))
        and "___" not in rest
    )
    is_apart = "\n" in rest or len(rest.encode()) > 60
    return (
        bool(asked)
        and is_words
        and is_apart
        and not (ASKS_FOR_PROSE.search(rest) or IS_ABOUT_A_TASK.search(rest.strip()))
    )


def lacks_its_options(stem: str, key: str, kind: str) -> bool:
    """Of a question in which no options were found."""
    is_letter = bool(re.fullmatch("[A-D]{1,4}", key)) and not re.search(rf"(?<![A-Za-z]){key[0]}", stem)
    is_letter = is_letter and kind != "gaps" and not GAP_PATTERN.search(stem)
    words = prose_only(stem)[-3000:]
    asks = not key and (kind in ("one_key", "several_keys", "choice") or bool(ASKS_TO_CHOOSE.search(words)))
    return is_letter or asks or "ABC" in "".join(map("".join, LETTERED.findall(words)))
