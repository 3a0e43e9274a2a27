"""Finishing a question whose `Type:` line or key shows a type that is neither a choice nor a blank."""

import re
from functools import partial

from django.utils.translation import gettext as _

from exams.formats.essays import ESSAY
from exams.formats.key_text import keyed_options
from exams.formats.problems import CannotCarry
from exams.formats.type_parts import Found, is_read_by_name, read_implied, read_named
from exams.formats.typed import stems
from exams.formats.typed.choices import TICKED
from exams.formats.typed.finisher import Finisher
from exams.questions import Question


class NamedFinisher(Finisher):
    @property
    def texts(self) -> dict[str, str]:
        join = "\n" if self.draft.verbatim else " "
        options = sorted(self.draft.options, key=lambda option: option.letter)
        return {option.letter: join.join(map(str.strip, option.lines)) for option in options}

    def applies(self) -> bool:
        """Teachers also call it ordering when one option among several orders is the key."""
        if not is_read_by_name(self.details.get("type", "")):
            return False
        if self.draft.verbatim:
            return True
        if not self.keys or not self.draft.options:
            return False
        try:
            right, words = keyed_options(self.keys[0], list(self.texts), list(self.texts.values()))
        except CannotCarry:
            return True
        return len(right) > 1 or bool(re.match(r"\W*[A-Z]\b", words))

    def implied(self) -> Question | None:
        stem, key = (self.stem, self.keys[0]) if self.keys else stems.take_written_key(self.stem)
        is_clear = len(set(self.keys)) < 2 and len(self.texts) == len(self.draft.options) > 1
        is_shown = any(one.starred or one.marked or TICKED.search(one.lines[0]) for one in self.draft.options)
        if (
            self.draft.verbatim
            or not is_clear
            or (not key and (is_shown or "explanation" in self.draft.details))
        ):
            return None
        heading = self.details.get("type") or self.draft.section.heading
        note = partial(self.problems.changed if key else self.problems.incomplete, self.place)
        found = Found(heading, stem, self.texts, key, note)
        return read_implied(found, self.kind == "several_keys" or bool(stems.SEVERAL_KEYS.search(stem)))

    def question(self) -> Question:
        if not self.keys and self.kind != ESSAY:
            raise CannotCarry(_("It has no key."))
        if len(set(self.keys)) > 1:
            raise CannotCarry(_("It is given two different keys, so it has none."))
        if len(self.texts) < len(self.draft.options):
            raise CannotCarry(_("Two of its lines have the same letter."))
        note = partial(self.problems.changed, self.place)
        return read_named(Found(self.details["type"], self.stem, self.texts, "".join(self.keys[:1]), note))
