"""Finishing a question with options: finding its key, wherever that was given or shown."""

import re

from django.utils.translation import gettext as _

from exams.formats.key_text import keyed_options
from exams.formats.pictures import take_pictures
from exams.formats.problems import CannotCarry
from exams.formats.typed import stems
from exams.formats.typed.finisher import Finisher
from exams.formats.typed.lines import OPTION, STAR, prose_only
from exams.formats.typed.options import DraftOption
from exams.formats.typed.solutions import chosen_in, plain_letters
from exams.formats.vocabulary import narrow
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import GAP, Option, Question, letter

TICKED = re.compile(
    rf"^{STAR}\s*(?=[^*]+$)|(?<![*\s])\s*(?:{STAR}\ufe0f?|[(（\[【]\s*(?:correct(?: answer)?|正确答案"
    rf"|正确|答案|{STAR})\s*[)）\]】]|(?:<-+|←) ?correct(?: answer)?)$",
    re.IGNORECASE,
)


class ChoiceFinisher(Finisher):
    def question(self) -> Question:
        drafts = self.draft.options
        if len({option.letter for option in drafts}) == len(drafts):
            drafts.sort(key=lambda option: option.letter)  # Columns are typed across and read down.
        self.letters = [option.letter for option in drafts]
        join = "\n" if self.draft.verbatim else " "
        pictured = [
            take_pictures(join.join(map(str.strip, option.lines)), self.place, self.problems)
            for option in drafts
        ]
        self.texts = [text for text, _images in pictured]
        if self.letters != [letter(at) for at in range(len(drafts))]:
            self.problems.doubtful(
                self.place,
                _("Its options were lettered {letters}. Check that none is missing.").format(
                    letters=", ".join(self.letters)
                ),
            )
        right = self.right_options()
        several = self.kind == "several_keys" or (
            not self.draft.verbatim and bool(stems.SEVERAL_KEYS.search(self.stem))
        )
        if len(right) > 1 and self.kind == "one_key" and not self.draft.verbatim:
            self.problems.doubtful(self.place, _("It has several keys, so it is now a multiple choice."))
        several = several or (len(right) > 1 and not (self.kind == "one_key" and self.draft.verbatim))
        options = tuple(Option(self.texts[at], at in right, pictured[at][1]) for at in range(len(drafts)))
        stem = self.stem
        if not stem.strip("()（） _") and self.draft.passage and not self.draft.verbatim:
            stem = f"({self.draft.number}) {GAP}"
        elif not stem and not self.draft.verbatim and "![" not in "".join(self.draft.stem):
            self.problems.doubtful(self.place, _("It has no stem."))
        return Question(MULTIPLE.name if several else SINGLE.name, stem, Choice(options))

    def right_options(self) -> set[int]:
        try:
            concluded = chosen_in("\n".join([*self.keys, self.details.get("explanation", "")]))
            given = [self.named_by(key) for key in self.keys if not self.is_working(key, concluded)]
            if not self.draft.verbatim:
                given += self.shown_in_the_question(given)
            if not given:
                given = [self.named_by(key) for key in concluded]
            elif len(concluded) == 1 and not self.draft.verbatim:
                self.check_conclusion(min(concluded), given[0])
            if not given and (marked := self.marked()):
                self.problems.changed(
                    self.place,
                    _(
                        "No key is given, so the option that stands out in bold or colour was taken as "
                        "the key."
                    ),
                )
                return marked
            if not given:
                raise CannotCarry(_("It has no key."))
            if any(key != given[0] for key in given):
                raise CannotCarry(_("It is given two different keys, so it has none."))
        except CannotCarry as error:
            if self.kind in ("essay", "unsupported") and not self.draft.bank:
                raise CannotCarry(_("This type of question isn't supported.")) from error
            self.problems.incomplete(self.place, str(error))
            return set()
        return given[0]

    def is_working(self, key: str, concluded: set[str]) -> bool:
        """Words in the key's place that name no option, but lead to one, join the explanation."""
        if not concluded or self.draft.verbatim or re.match(r"\W*[A-Za-z]{1,8}\W*$", plain_letters(key)):
            return False
        try:
            keyed_options(plain_letters(key), self.letters, self.texts)
        except CannotCarry:
            self.add_to_explanation(key)
            return True
        return False

    def check_conclusion(self, letters: str, right: set[int]) -> None:
        if set(letters) != {self.letters[at] for at in right}:
            cause = _("Its explanation chooses {letters}, which isn't its key.")
            self.problems.doubtful(self.place, cause.format(letters=letters))

    def named_by(self, key: str) -> set[int]:
        if (letters := plain_letters(key)) != key and not self.draft.verbatim:
            if key in self.texts and self.letters[self.texts.index(key)] != letters:
                self.problems.doubtful(self.place, _("Its key may be an option's label or another's text."))
            key = key if key in self.texts or not re.match(r"[A-H ,、]++(?:$|[.。(（])", letters) else letters
        right, words = keyed_options(re.sub("[\ue004\ue005]", "", key).strip(), self.letters, self.texts)
        if words:
            self.add_to_explanation(words)
        return right

    def shown_in_the_question(self, given: list[set[int]]) -> list[set[int]]:
        """Stars and bracketed letters. Against a stated key, only a star before the letter counts: `int*`."""
        shown = []
        starred = {at for at, option in enumerate(self.draft.options) if option.starred}
        if all(option.bulleted for option in self.draft.options):
            starred = set()
        if starred:
            shown.append(starred)
        ticked = {
            at
            for at, text in enumerate(self.texts)
            if len(text) > 1 and TICKED.search(prose_only(text)) and not re.fullmatch(r"\*.+\*", text)
        }
        if ticked and not starred and (not given or ticked == given[0]):
            self.texts = [
                TICKED.sub("", text).strip() if at in ticked else text for at, text in enumerate(self.texts)
            ]
            shown.append(ticked)
        stem, key = stems.take_written_key(self.stem)
        key = self.draft.before.strip("(（）)_ \t\u3000") or key
        try:
            written = keyed_options(key, self.letters, self.texts)[0] if key else set()
        except CannotCarry:
            return shown
        if written and (not given + shown or written == (given + shown)[0] or stem.endswith("（ ）")):
            self.stem = stem
            shown.append(written)
        return shown

    def marked(self) -> set[int]:
        whole = [re.fullmatch(r"\*\*(.+)\*\*|\ue004([^\ue004]+)\ue005", text) for text in self.texts]
        marked = {
            at
            for at, option in enumerate(self.draft.options)
            if whole[at] or any(self.covers(stretch, option) for stretch in option.marked)
        }
        if len(marked) == len(self.texts):
            return set()
        self.texts = [
            (match[1] or match[2]) if match else text for match, text in zip(whole, self.texts, strict=True)
        ]
        return marked

    @staticmethod
    def covers(stretch: str, option: DraftOption) -> bool:
        label = OPTION.match(stretch)
        if label and narrow(label["letter"] or label["enclosed"]).upper() != option.letter:
            return False
        return (stretch[label.end() :] if label else stretch).strip() == option.lines[0]
