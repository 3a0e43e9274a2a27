"""The model proposes a rewrite, and code keeps only the edits that fix a mistake."""

import re
from collections import Counter
from collections.abc import Sequence

from tutor.language import word_classes as classes
from tutor.language.chinese import HAN
from tutor.language.diffs import Edit, stretches, words_of
from tutor.language.lexicon import bases, entries, parts_of_speech
from tutor.language.placeholders import PLACEHOLDER
from tutor.language.resemblance import misspells_some_word, misspelt, plainly_misspelt, same_family, same_word

# With more of its words reworded than this, what is left of a rewrite can't be trusted to fit together.
MOST_RESTYLED = 0.4
_PLAIN_WORD = re.compile(r"(?<![\w'’\[])[a-z]{4,}(?![\w'’])")
# "dont" denies as much as "don't" does.
_BARE_DENIAL = re.compile(r"(?i)\b(do|does|did|is|are|was|were|ca|wo|could|would|should|ha[sd]|have)nt\b")
_FACT = re.compile(rf"{PLACEHOLDER.pattern}|\d+")


def vetted(original: str, rewrite: str) -> str | None:
    """The sentence with the rewrite's real corrections, or None if it has none or says something else."""
    if not words_of(rewrite):
        return None
    edits = [*stretches(original, rewrite)]
    corrected = _without_restyling(original, rewrite, edits) or _respelt(edits)
    if words_of(corrected) == words_of(original) or _changes_meaning(original, corrected):
        return None
    return corrected


def _without_restyling(original: str, rewrite: str, edits: Sequence[Edit]) -> str:
    """Empty where the rest wouldn't fit together."""
    if _changes_meaning(original, rewrite):
        return ""
    removed = [word for edit in edits if edit.changes_words for word in edit.old_words]
    added = [word for edit in edits if edit.changes_words for word in edit.new_words]
    restyled = [edit for edit in edits if edit.changes_words and _restyles(edit, removed, added)]
    reworded = sum(max(len(edit.old_words), len(edit.new_words)) for edit in restyled)
    if reworded > MOST_RESTYLED * len(words_of(original)):
        return ""
    restyled += _leaning_on(restyled, edits)
    # Half of a move would lose a word, or say it twice.
    moved = (set(removed) & set(added)) - classes.GRAMMAR_WORDS
    if any(moved & (set(edit.old_words) ^ set(edit.new_words)) for edit in restyled):
        return ""
    return _joined([edit.old if edit in restyled else edit.new for edit in edits])


def _respelt(edits: Sequence[Edit]) -> str:
    """Spelling needs no context, so it can be taken even from a rewrite that is refused."""
    offered = [word for edit in edits if edit.changes_words for word in edit.new_words if bases(word)]

    def mended(match: re.Match[str]) -> str:
        return next((word for word in offered if plainly_misspelt(match[0], word)), match[0])

    return _joined([_PLAIN_WORD.sub(mended, edit.old) if edit.changes_words else edit.old for edit in edits])


def _leaning_on(restyled: Sequence[Edit], edits: Sequence[Edit]) -> list[Edit]:
    """An article dropped for the sake of a refused edit: "not the right way" to "not right"."""
    return [
        edit
        for edit, between, later in zip(edits, edits[1:], edits[2:], strict=False)
        if later in restyled and len(between.old_words) == 1 and classes.ARTICLES & {*edit.old_words}
    ]


def _changes_meaning(original: str, rewrite: str) -> bool:
    if sorted(_FACT.findall(original)) != sorted(_FACT.findall(rewrite)):
        return True
    old, new = (set(words_of(_BARE_DENIAL.sub(r"\1 not", text))) for text in (original, rewrite))
    if bool(old & classes.NEGATIONS) != bool(new & classes.NEGATIONS):
        return True
    # A model that answers the sentence, instead of correcting it, swaps the speakers.
    return any(
        old & one and not new & one and new & other and not old & other
        for one, other in ((classes.SPEAKER, classes.LISTENER), (classes.LISTENER, classes.SPEAKER))
    )


def _restyles(edit: Edit, removed: Sequence[str], added: Sequence[str]) -> bool:
    old, new = edit.old_words, edit.new_words
    if HAN.search(edit.new):
        return True
    if HAN.search(edit.old):
        return not new
    if "".join(old) == "".join(new):  # "alot", "every day"
        return False
    if _is_optional(old, new) or _renames(edit):
        return True
    if len(old) == len(new) == 1 and misspells_some_word(edit.old.strip()) and bases(new[0]):
        return False  # whatever replaces it, a correction mustn't keep it
    lost = [word for word in old if not any(_mends(word, other) for other in new) and word not in added]
    gained = [word for word in new if not any(_mends(other, word) for other in old) and word not in removed]
    return not classes.GRAMMAR_WORDS.issuperset(lost + gained)


def _is_optional(old: list[str], new: list[str]) -> bool:
    lost, gained = (
        list((Counter(old) - Counter(new)).elements()),
        list((Counter(new) - Counter(old)).elements()),
    )
    if (lost, gained) == (["can"], ["could"]) and "not" in new:  # politer in a request, but here a tense
        return False
    if lost + gained in (["that"], ["then"], ["also"]):
        return True
    return 0 < len(lost) == len(gained) and all(map(_equally_right, lost, gained))


def _equally_right(old: str, new: str) -> bool:
    other_spellings = {spelling for base in bases(old) for spelling in entries()[base].spellings} - {
        *bases(old)
    }
    return bool(other_spellings & {*bases(new)}) or any(
        {old, new} <= pair for pair in classes.INTERCHANGEABLE
    )


def _renames(edit: Edit) -> bool:
    """A name that the word list lacks is not a misspelling, unless the fix is a word that it has."""
    unknown = [word for word in edit.old.split() if word.istitle() and word.isalpha() and not bases(word)]
    return bool(unknown and edit.word_before) and not all(map(bases, edit.new_words))


def _mends(wrong: str, right: str) -> bool:
    if "number" in parts_of_speech(wrong) & parts_of_speech(right):
        return wrong == right
    if same_word(wrong, right) or same_family(wrong, right) or misspelt(wrong, right):
        return True
    return any(
        group.intersection(bases(wrong)) and group.intersection(bases(right)) for group in classes.CONFUSED
    )


def _joined(pieces: Sequence[str]) -> str:
    """A piece that began one of the two sentences has no space of its own."""
    text = ""
    for piece in pieces:
        text += f" {piece}" if text[-1:].isalnum() and piece[:1].isalnum() else piece
    return text.strip()
