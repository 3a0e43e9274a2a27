"""Naming a mistake and giving its reason.

Code reads both off the edit. A small model's own explanations are often wrong, and this way they cost no
tokens and exist in each of the interface's languages.
"""

from dataclasses import dataclass

from django.db import models
from django.utils.translation import gettext_lazy as _

from tutor.language import word_classes as classes
from tutor.language.chinese import HAN
from tutor.language.diffs import Edit, stretches
from tutor.language.lexicon import bases, irregular_forms, parts_of_speech
from tutor.language.resemblance import misspelt, same_family, same_word

MOST_REASONS = 2


class MistakeKind(models.TextChoices):
    ARTICLE = "article", _("Articles")
    TENSE = "tense", _("Tense")
    VERB_FORM = "verb_form", _("Verb form")
    AGREEMENT = "agreement", _("Subject and verb")
    PLURAL = "plural", _("Singular and plural")
    PREPOSITION = "preposition", _("Prepositions")
    PRONOUN = "pronoun", _("Pronouns")
    WORD_ORDER = "word_order", _("Word order")
    WORD_FORM = "word_form", _("Word form")
    WORD_CHOICE = "word_choice", _("Word choice")
    MISSING_WORD = "missing_word", _("Missing word")
    EXTRA_WORD = "extra_word", _("Extra word")
    SPELLING = "spelling", _("Spelling")
    OTHER = "other", _("Other mistakes")


_REPLACE = {
    MistakeKind.ARTICLE: _("This noun takes “{new}” here, not “{old}”."),
    MistakeKind.TENSE: _("The verb has to show when it happens: “{new}”, not “{old}”."),
    MistakeKind.VERB_FORM: _("The verb needs another form here: “{new}”, not “{old}”."),
    MistakeKind.AGREEMENT: _("The verb has to match its subject: “{new}”, not “{old}”."),
    MistakeKind.PLURAL: _("Think whether it is one, many or uncountable: “{new}”, not “{old}”."),
    MistakeKind.PREPOSITION: _("The preposition here is “{new}”, not “{old}”."),
    MistakeKind.PRONOUN: _("The pronoun here is “{new}”, not “{old}”."),
    MistakeKind.WORD_FORM: _("This place needs another form of the word: “{new}”, not “{old}”."),
    MistakeKind.SPELLING: _("It is spelled “{new}”, not “{old}”."),
}
_SAY = _("In English we say “{new}” here, not “{old}”.")
_ADD = _("Add “{new}” before “{after}”.")
_ADD_LAST = _("Add “{new}” at the end.")
_ADD_ARTICLE = _("The noun needs an article: add “{new}” before “{after}”.")
_REMOVE = _("Leave out “{old}”: it isn't needed here.")
_MOVE = _("English puts “{new}” in another place in the sentence.")
_A_OR_AN = _("Use “an” before a vowel sound and “a” before other sounds: “{new} {after}”.")
_AGREEING = ({"am", "is", "are"}, {"was", "were"}, {"have", "has"}, {"do", "does"})
_BEFORE_A_PLAIN_VERB = classes.MODALS | {"to", "do", "does", "did", "not"}


@dataclass(frozen=True)
class Mistake:
    kind: MistakeKind
    old: str
    new: str
    word_after: str = ""

    @property
    def reason(self) -> str:
        """In the active language."""
        if self.kind == MistakeKind.WORD_ORDER:
            wording = _MOVE
        elif not self.new:
            wording = _REMOVE
        elif not self.old:
            wording = (
                (_ADD_ARTICLE if self.kind == MistakeKind.ARTICLE else _ADD) if self.word_after else _ADD_LAST
            )
        elif {self.old.lower(), self.new.lower()} == {"a", "an"}:
            wording = _A_OR_AN
        else:
            wording = _REPLACE.get(self.kind, _SAY)
        return wording.format(old=self.old, new=self.new, after=self.word_after)


def mistakes_in(original: str, corrected: str) -> list[Mistake]:
    """In the order of the sentence."""
    edits = [part for edit in stretches(original, corrected) if edit.changes_words for part in _split(edit)]
    taken_out = [edit.old_words for edit in edits if edit.old_words and not edit.new_words]
    put_in = [edit.new_words for edit in edits if edit.new_words and not edit.old_words]
    mistakes = []
    for edit in edits:
        if not edit.new_words and any(_moved(edit.old_words, words) for words in put_in):
            continue
        moved = not edit.old_words and any(_moved(words, edit.new_words) for words in taken_out)
        after = "I" if edit.word_after == "i" else edit.word_after
        mistakes.append(
            Mistake(MistakeKind.WORD_ORDER if moved else _kind(edit), _bare(edit.old), _bare(edit.new), after)
        )
    return mistakes


def explain(original: str, corrected: str) -> str:
    """A short reason in the active language. The diff shows whatever it leaves out."""
    reasons = dict.fromkeys(mistake.reason for mistake in mistakes_in(original, corrected))
    return " ".join(list(reasons)[:MOST_REASONS])


def _bare(text: str) -> str:
    return text.strip(' \t\n.,!?;:"“”，。！？')


def _moved(taken_out: list[str], put_in: list[str]) -> bool:
    return set(taken_out) <= set(put_in) and not classes.ARTICLES.issuperset(taken_out)


def _split(edit: Edit) -> list[Edit]:
    """Neighbouring words that were each mended are mistakes of their own."""
    old, new = edit.old.split(), edit.new.split()
    if len(old) != len(new) or not all(same_word(_bare(a), _bare(b)) for a, b in zip(old, new, strict=True)):
        return [edit]
    around = [edit.word_before, *(_bare(word).lower() for word in new), edit.word_after]
    parts = (Edit(old[at], new[at], around[at], around[at + 2]) for at in range(len(old)))
    return [part for part in parts if part.changes_words]


def _kind(edit: Edit) -> MistakeKind:
    if HAN.search(edit.old):
        return MistakeKind.WORD_CHOICE
    if "".join(edit.old_words) in ("".join(edit.new_words), _bare(edit.new).lower().replace("'", "")):
        return MistakeKind.SPELLING
    old = [word for word in edit.old_words if word not in edit.new_words]
    new = [word for word in edit.new_words if word not in edit.old_words]
    changed = {*old, *new}
    if not changed:
        return MistakeKind.WORD_ORDER
    if changed <= classes.ARTICLES:
        return MistakeKind.ARTICLE
    if changed == {"to"} and parts_of_speech(edit.word_after) & {"verb"} and edit.word_before not in _GOING:
        return MistakeKind.VERB_FORM
    if changed <= classes.PREPOSITIONS | classes.ARTICLES:
        return MistakeKind.PREPOSITION
    if not old or not new:
        return MistakeKind.MISSING_WORD if new else MistakeKind.EXTRA_WORD
    if changed <= classes.PRONOUNS:
        return MistakeKind.PRONOUN
    if len(old) == len(new) == 1:
        return _kind_of_swap(old[0], new[0], edit.word_before)
    if all(
        "verb" in parts_of_speech(word) or word in classes.MODALS | classes.PREPOSITIONS for word in changed
    ):
        return MistakeKind.VERB_FORM if same_word(old[-1], new[-1]) else MistakeKind.WORD_CHOICE
    return MistakeKind.OTHER


_GOING = {"go", "goes", "went", "going", "come", "came", "get", "got", "back", "walk", "listen"}


def _kind_of_swap(old: str, new: str, before: str) -> MistakeKind:
    if "'" in old + new and same_word(old, new):
        return MistakeKind.WORD_FORM
    if any({old, new} <= forms for forms in _AGREEING):
        return MistakeKind.AGREEMENT
    if {old, new} in ({"this", "these"}, {"that", "those"}, {"much", "many"}):
        return MistakeKind.PLURAL
    if {old, new} <= classes.AUXILIARIES and {old, new} & {"will", "would", "could"}:
        return MistakeKind.TENSE if {old, new} != {"will", "would"} else MistakeKind.VERB_FORM
    if same_word(old, new):
        return _kind_of_inflection(old, new, before)
    if not bases(old) and misspelt(old, new):
        return MistakeKind.SPELLING
    return MistakeKind.WORD_FORM if same_family(old, new) else MistakeKind.WORD_CHOICE


def _kind_of_inflection(old: str, new: str, before: str) -> MistakeKind:
    shared = set(bases(old)) & set(bases(new))
    parts = {part for base in shared for part in parts_of_speech(base)}
    irregular = {part for word in (old, new) for _base, part in irregular_forms().get(word, ())}
    differs_by_s = all(word in shared or word.endswith("s") for word in (old, new)) and "be" not in shared
    if "noun" in irregular:
        return MistakeKind.PLURAL
    if differs_by_s and not _follows_subject(before, parts):
        return MistakeKind.PLURAL
    if "verb" not in parts or all(
        word.endswith(("ed", "ing")) and word in bases(word) for word in (old, new)
    ):
        return MistakeKind.WORD_FORM
    if before in _BEFORE_A_PLAIN_VERB | classes.AUXILIARIES or "ing" in (old[-3:], new[-3:]):
        return MistakeKind.VERB_FORM
    if differs_by_s:
        return MistakeKind.AGREEMENT
    # "buyed" has the right tense, wrongly made.
    return (
        MistakeKind.VERB_FORM
        if old.endswith("ed") and new not in shared and new[-1] != "s"
        else MistakeKind.TENSE
    )


def _follows_subject(before: str, parts: set[str]) -> bool:
    """Whether a word such as "work" is a verb here."""
    if "verb" not in parts or "noun" not in parts:
        return "verb" in parts
    if before in classes.SUBJECTS | _BEFORE_A_PLAIN_VERB:
        return True
    counts = before.isdigit() or parts_of_speech(before) & {
        "determiner",
        "number",
        "adjective",
        "preposition",
    }
    return bool(before) and not counts and before not in classes.AUXILIARIES
