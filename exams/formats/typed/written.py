"""Finishing a question without options."""

import re
from functools import partial

from django.utils.translation import gettext as _

from exams.formats.essays import ESSAY, needs_a_teacher
from exams.formats.key_text import blank_from_text, blanks_from_text
from exams.formats.problems import CannotCarry
from exams.formats.type_parts import Found, read_named
from exams.formats.typed import stems
from exams.formats.typed.audit import lacks_its_options, may_hold_its_answer
from exams.formats.typed.drafts import EMPTY_BRACKETS
from exams.formats.typed.finisher import Finisher
from exams.formats.typed.lines import prose_only
from exams.formats.vocabulary import true_false_options, truth_of
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import SINGLE, Choice
from exams.questions import GAP, GAP_PATTERN, Question

# These say true or false only where the question is known to be of that kind.
_SHORT_TRUTHS = dict.fromkeys(("yes", "y", "v", "是"), True) | dict.fromkeys(("no", "n", "x", "否"), False)
# Words after a key: `oxygen - plants give it out`, `12 (three rows of four)`.
REMARK = re.compile(
    r"(?<=\S)(?: [-–—] (?=[A-Za-z]{2,} [a-z]+ |[\u4e00-\u9fff]{4})|。(?=\S)"
    r"| ?[(（](?!or |或|accept)(?=[A-Za-z]{2,} [a-z]+ [a-z]+ |[\u4e00-\u9fff，]{8})"
    r"|（(?!或)(?=[^（）]*+）$)(?=.*(?:=|[\u4e00-\u9fff]{4}|[\u4e00-\u9fff]{2}.{8}))"
    r"|(?<=\S) \((?=[^()]*=[^()]*\)$))"
)
ASKS_FOR_SEVERAL = re.compile(
    r"(?is)[?？].+[?？]|\b(?:name|list|state|give) (?:two|three|four|five)\b|分别|哪[些两三四几]"
)
TRUTH_LINES = re.compile(r"(?i)\n\W{0,9}+(?:true|正确)[^\n]{0,5}\n\W{0,9}+(?:false|错误)[^\n]{0,5}$")
LONG_ANSWER = 54  # bytes: about nine words, or 18 Chinese characters


class WrittenFinisher(Finisher):
    """No options: a blank, a true/false statement, or something that only a person can mark."""

    def question(self) -> Question:
        key = re.sub("[\ue004\ue005]", "", self.keys[0]).strip() if self.keys else ""
        if self.draft.verbatim:
            if not key:
                self.problems.incomplete(self.place, _("It has no key."))
            blanks = blanks_from_text(key, self.stem, self.draft.passage) if key else ()
            return Question(BLANK.name, self.stem, Blanks(blanks))
        self.stem = stems.with_plain_gaps(self.stem)
        if lacks_its_options(self.stem, key, self.kind) and truth_of(key) is None:
            self.draft.doubts.append(_("It seems to be a choice, but its options weren't found."))
        elif not key and may_hold_its_answer(stems.without_answer_lines(self.stem)):
            self.draft.doubts.append(
                _("The text under the question may be its answer, and students would see it.")
            )
        if not self.stem:
            raise CannotCarry(_("It has no stem."))
        if self.kind == "unsupported" and not (len(key) > 1 and GAP_PATTERN.search(self.stem)):
            raise CannotCarry(_("This type of question isn't supported."))
        if own := TRUTH_LINES.search(self.stem, max(0, len(self.stem) - 60)):
            self.stem, self.kind = self.stem[: own.start()].rstrip(), "true_false"
        if question := self.true_false(key):
            return question
        if self.is_essay(key):
            return self.essay(key)
        if len(set(self.keys)) > 1:
            self.problems.incomplete(self.place, _("It is given two different keys. The first was taken."))
        if self.kind in ("one_key", "several_keys", "choice") and re.fullmatch("[A-H]+", key):
            raise CannotCarry(_("Its key is a letter, but its options weren't found."))
        return self.blank(key)

    @property
    def is_called_an_essay(self) -> bool:
        return self.kind == ESSAY or self.draft.has_model_answer or "rubric" in self.details

    def is_essay(self, key: str) -> bool:
        stem = stems.without_answer_lines(self.stem)
        if not key and stems.take_filled_gaps(stem, brackets=self.kind == "gaps")[1] and self.kind != ESSAY:
            return False
        if (
            ASKS_FOR_SEVERAL.search(stem[-300:])
            and re.search("[;；]", key)
            and not (GAP_PATTERN.search(stem) or EMPTY_BRACKETS.search(stem))
        ):
            return True  # Its key lists things to give, not answers to choose among.
        has_room = not key and (stem != self.stem or self.draft.part)
        kind = ESSAY if self.is_called_an_essay else "short" if has_room else self.kind
        return needs_a_teacher(EMPTY_BRACKETS.sub(GAP, stem), key, kind)

    def essay(self, key: str) -> Question:
        if key.endswith((":", "：")):
            key = f"{key}\n{self.details.pop('explanation', '')}".strip()
        note = partial(self.problems.changed, self.place)
        if not self.is_called_an_essay:
            note(_("It has no key to compare answers with, so a teacher will mark it."))
        return read_named(Found(ESSAY, stems.without_answer_lines(self.stem), {}, key, note))

    def true_false(self, key: str) -> Question | None:
        stem, written = stems.take_written_key(self.stem)
        written = self.draft.before.strip("(（）)_ \t\u3000") or written
        prompt = stems.TRUE_FALSE_PROMPT.search(stem, max(0, len(stem) - 30))
        announced = (
            self.kind == "true_false" or bool(prompt) or bool(re.match(r"(?i)true or false|判断", stem))
        )
        word, _gap, words = (
            [*re.split(r"([.,，。:：(（]|\s+-?)", key or written, maxsplit=1), "", ""][:3]
            if announced
            else (key or written, "", "")
        )
        truth = truth_of(word or key)
        if announced and truth is None:
            truth = _SHORT_TRUTHS.get(word.lower())
        is_symbol = (len(word) == 1 and word.isascii()) or (
            word == "×" and not EMPTY_BRACKETS.search(stem[-8:])
        )
        if not announced and (
            truth is None
            or self.kind == "gaps"
            or GAP_PATTERN.search(stem)
            or (is_symbol and stem.endswith(("?", "？")))
        ):
            return None
        if truth is None:
            if key:
                return None
            self.problems.incomplete(self.place, _("It has no key."))
        if words.strip():
            self.add_to_explanation(words.strip())
        stem = stem if truth_of(written) is not None or written in ("x", "X") else self.stem
        if prompt and "\n" in prompt[0]:
            stem = stem[: prompt.start()]
        return Question(SINGLE.name, stem, Choice(true_false_options(stem, truth)))

    def blank(self, key: str) -> Question:
        stem = self.stem
        if not key:
            stem, answers = stems.take_filled_gaps(stem, brackets=self.kind == "gaps")
            if answers:
                if len(stem) > 500:
                    self.draft.doubts.append(_("Its underlined words may not be a key."))
                self.problems.changed(
                    self.place,
                    _("No key is given, so the words written into its gaps were taken as the key."),
                )
                return Question(BLANK.name, stem, Blanks(tuple(map(blank_from_text, answers))))
        if not GAP_PATTERN.search(stem):
            for match in reversed(list(EMPTY_BRACKETS.finditer(prose_only(stem)))):
                stem = stem[: match.start()] + GAP + stem[match.end() :]
        if key and not GAP_PATTERN.search(stem):
            stem = stems.GAP_AS_MATHS.sub(GAP, stem)
        has_gap = bool(GAP_PATTERN.search(stem))
        if not has_gap and not key and stem.endswith(("=", "＝")):
            stem += f" {GAP}"
        elif not has_gap and not key and self.draft.among_questions and self.draft.number:
            self.problems.incomplete(self.place, _("It has no options, no gap and no key."))
            return self.essay("")
        elif not has_gap and not key:
            raise CannotCarry(_("It has no options, no gap and no key."))
        if not key:
            self.problems.incomplete(self.place, _("It has no key."))
            return Question(BLANK.name, stem, Blanks(()))
        key = stems.take_tags(key)[0] or key
        if (remark := REMARK.search(key[:300])) and len(GAP_PATTERN.findall(stem)) < 2:
            self.add_to_explanation(key[remark.start() :].lstrip(" -–—。"))
            key = key[: remark.start()].strip()
        blanks = blanks_from_text(key.rstrip("。"), stem)
        if any(len(answer.encode()) > LONG_ANSWER for blank in blanks for answer in blank.answers):
            self.draft.doubts.append(_("Its key is long, and only those very words would be marked right."))
        elif not has_gap and len(blanks) == 1 and len(re.findall("[?？]", stem)) > 1:
            self.draft.doubts.append(_("It asks several things, but has one key."))
        if has_gap and len(blanks) != len(GAP_PATTERN.findall(stem)):
            self.problems.incomplete(self.place, _("Its key doesn't give one answer for each gap."))
        return Question(BLANK.name, stem, Blanks(blanks))
