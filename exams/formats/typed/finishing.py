"""A draft to a question: its type, its key wherever that was given, and its details."""

import re
import textwrap
from dataclasses import replace

from django.utils.translation import gettext as _

from exams.formats.key_text import blank_from_text, blanks_from_text, keyed_options
from exams.formats.limits import MAX_TEXT
from exams.formats.pictures import PICTURE, take_pictures
from exams.formats.problems import CannotCarry, Problems
from exams.formats.typed import stems
from exams.formats.typed.lines import OPTION, STAR, UNDERLINE_START, prose_only
from exams.formats.typed.options import DraftOption
from exams.formats.typed.paper import EMPTY_BRACKETS, Draft
from exams.formats.vocabulary import CHINESE, kind_named, narrow, true_false_options, truth_of, with_details
from exams.questions import GAP, GAP_PATTERN, Option, Question, QuestionType, letter

TICKED = re.compile(
    rf"^{STAR}\s*(?=[^*]+$)|(?<![*\s])\s*(?:{STAR}\ufe0f?|[(（\[【]\s*(?:correct(?: answer)?|正确答案|正确|答案|{STAR})\s*[)）\]】]|(?:<-+|←) ?correct(?: answer)?)$",
    re.IGNORECASE,
)
CONCLUSION = re.compile(
    r"(?:故选|答案[为是选]|故答案为|[Tt]he (?:correct )?answer is)\s*[:：]?\s*\(?([A-H]{1,8})(?![A-Za-z项])"
)
LIST_ITEM = re.compile(
    r"\s*(?P<star>\*(?=\S))?(?:[-•○◯□☐●*]\s+|[(（]?(?P<number>\d)[.)）、]\s*)(?P<text>\S.*)"
)
NO_KEY = re.compile(
    r"(?i)略|见解析|答案不唯一.*|(?:answers? (?:will|may) var(?:y|ies)|open[- ]ended|see .*|n/?a)"
)
LONGEST_SHORT_ANSWER = 80  # a Chinese character counts as three


def finish(draft: Draft, place: str, problems: Problems) -> Question:
    details = {field: "\n".join(lines).strip() for field, lines in draft.details.items()}
    keys = [key for lines in draft.keys if (key := "\n".join(lines).strip())]
    stem, images = take_pictures(_block(draft.stem, draft.verbatim), place, problems)
    stem, tags = (stem, {}) if draft.verbatim else stems.take_tags(stem)
    kind = kind_named(details.get("type", "")) or tags.get("kind") or draft.section.kind
    details["points"] = details.get("points") or tags.get("points") or draft.section.points
    if not draft.options and not draft.verbatim:
        stem, draft.options = _listed_options(stem, keys)
    if not draft.verbatim and (figure := _figure_below_options(draft.options)):
        images += take_pictures(figure, place, problems)[1]
    reader = _Choice if draft.options or (draft.verbatim and kind in ("single", "multiple")) else _Written
    question = reader(draft, stem, keys, kind, details, place, problems).question()
    if UNDERLINE_START in question.stem + draft.passage + "".join(option.text for option in question.options):
        problems.changed(place, _("Its underlined words are now bold."))
    if len(details.get("explanation", "")) > MAX_TEXT and PICTURE.search(details["explanation"]):
        details["explanation"] = PICTURE.sub("", details["explanation"])
        problems.incomplete(place, _("The pictures in its explanation are too large to keep there."))
    details["explanation"] = stems.with_underlining_shown(details.get("explanation", ""))
    passage, passage_images = take_pictures(draft.passage, place, problems)
    question = replace(
        question,
        stem=stems.with_underlining_shown(question.stem),
        options=tuple(
            replace(option, text=stems.with_underlining_shown(option.text)) for option in question.options
        ),
        passage=stems.with_underlining_shown(passage),
        images=passage_images + images,
    )
    return with_details(question, details, place, problems)


def _block(lines: list[str], verbatim: bool) -> str:
    return "\n".join(lines if verbatim else [lines[0], textwrap.dedent("\n".join(lines[1:]))]).strip()


def _figure_below_options(options: list[DraftOption]) -> str:
    """A picture on a line of its own under plain options belongs to the question, not to the last option."""
    lines = [line for option in options for line in option.lines]
    if (
        len(lines) > len(options)
        and options[-1].lines[0]
        and PICTURE.match(lines[-1].strip())
        and not any("![" in line for line in lines[:-1])
        and not PICTURE.sub("", lines[-1]).strip()
    ):
        return options[-1].lines.pop()
    return ""


def _listed_options(stem: str, keys: list[str]) -> tuple[str, list[DraftOption]]:
    """Options with bullets or numbers instead of letters. Only a key shows that they are options."""
    lines = stem.split("\n")
    items: list[re.Match[str]] = []
    while len(lines) > 1 and len(items) < 26 and (item := LIST_ITEM.fullmatch(lines[-1])):
        items.insert(0, item)
        lines.pop()
    options = [DraftOption(letter(at), [item["text"]], bool(item["star"])) for at, item in enumerate(items)]
    if len(items) < 2 or any(GAP_PATTERN.search(item[0]) for item in items):
        return stem, []
    key = narrow(keys[0]).strip("().") if keys else ""
    if key in [item["number"] for item in items] and not re.search("(?i)how many|几", stem):
        keys[0] = letter([item["number"] for item in items].index(key))
    elif not any(
        option.starred or TICKED.search(option.lines[0]) or key in (option.letter, narrow(option.lines[0]))
        for option in options
    ):
        return stem, []
    return "\n".join(lines).strip(), options


class _Reader:
    def __init__(
        self,
        draft: Draft,
        stem: str,
        keys: list[str],
        kind: str,
        details: dict[str, str],
        place: str,
        problems: Problems,
    ) -> None:
        self.draft, self.stem, self.keys, self.kind = draft, stem, keys, kind
        self.details, self.place, self.problems = details, place, problems

    def add_to_explanation(self, words: str) -> None:
        self.details["explanation"] = f"{words}\n{self.details.get('explanation', '')}".strip()


class _Choice(_Reader):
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
            self.problems.changed(
                self.place,
                _("Its options were lettered {letters}. Check that none is missing.").format(
                    letters=", ".join(self.letters)
                ),
            )
        right = self.right_options()
        several = self.kind == "multiple" or (
            not self.draft.verbatim and bool(stems.SEVERAL_KEYS.search(self.stem))
        )
        if len(right) > 1 and self.kind == "single" and not self.draft.verbatim:
            self.problems.changed(self.place, _("It has several keys, so it is now a multiple choice."))
        several = several or (len(right) > 1 and not (self.kind == "single" and self.draft.verbatim))
        options = tuple(Option(self.texts[at], at in right, pictured[at][1]) for at in range(len(drafts)))
        stem = self.stem or (
            f"({self.draft.number}) {GAP}" if self.draft.passage and not self.draft.verbatim else ""
        )
        return Question(QuestionType.MULTIPLE if several else QuestionType.SINGLE, stem, options)

    def right_options(self) -> set[int]:
        try:
            given = [self.named_by(key) for key in self.keys]
            if not self.draft.verbatim:
                given += self.shown_in_the_question(given)
            if not given and (concluded := set(CONCLUSION.findall(self.details.get("explanation", "")))):
                given = [self.named_by(key) for key in concluded]
            if not given and (marked := self.marked()):
                self.problems.changed(
                    self.place,
                    _(
                        "No key is given, so the option that stands out in bold or colour was taken as the key."
                    ),
                )
                return marked
            if not given:
                raise CannotCarry(_("It has no key."))
            if any(key != given[0] for key in given):
                raise CannotCarry(_("It is given two different keys, so it has none."))
        except CannotCarry as error:
            if self.kind == "unsupported":
                raise CannotCarry(_("This type of question isn't supported.")) from error
            self.problems.incomplete(self.place, str(error))
            return set()
        return given[0]

    def named_by(self, key: str) -> set[int]:
        right, words = keyed_options(re.sub("[\ue004\ue005]", "", key).strip(), self.letters, self.texts)
        if words:
            self.add_to_explanation(words)
        return right

    def shown_in_the_question(self, given: list[set[int]]) -> list[set[int]]:
        """Stars and bracketed letters. Against a stated key, only a star before the letter counts: `int*`."""
        shown = []
        if starred := {at for at, option in enumerate(self.draft.options) if option.starred}:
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


class _Written(_Reader):
    """No options: a blank, a true/false statement, or something that only a person can mark."""

    def question(self) -> Question:
        key = re.sub("[\ue004\ue005]", "", self.keys[0]).strip() if self.keys else ""
        if self.draft.verbatim:
            if not key:
                self.problems.incomplete(self.place, _("It has no key."))
            return Question(
                QuestionType.BLANK, self.stem, blanks=blanks_from_text(key, self.stem) if key else ()
            )
        if not self.stem:
            raise CannotCarry(_("It has no stem."))
        if self.kind == "unsupported":
            raise CannotCarry(_("This type of question isn't supported."))
        if question := self.true_false(key):
            return question
        if len(set(self.keys)) > 1:
            self.problems.incomplete(self.place, _("It is given two different keys. The first was taken."))
        if self.kind in ("single", "multiple", "choice") and re.fullmatch("[A-H]+", key):
            raise CannotCarry(_("Its key is a letter, but its options weren't found."))
        return self.blank("" if NO_KEY.fullmatch(key.rstrip(".。")) else key)

    def true_false(self, key: str) -> Question | None:
        stem, written = stems.take_written_key(self.stem)
        written = self.draft.before.strip("(（）)_ \t\u3000") or written
        prompt = stems.TRUE_FALSE_PROMPT.search(stem, max(0, len(stem) - 30))
        announced = (
            self.kind == "true_false" or bool(prompt) or bool(re.match(r"(?i)true or false|判断", stem))
        )
        word, _gap, words = (
            (re.split(r"([.,，。:：(（]|\s+-?)", key or written, maxsplit=1) + ["", ""])[:3]
            if announced
            else (key or written, "", "")
        )
        truth = truth_of(word or key)
        if announced and truth is None:
            truth = {
                "x": False,
                "no": False,
                "n": False,
                "否": False,
                "yes": True,
                "y": True,
                "是": True,
                "v": True,
            }.get(word.lower())
        is_symbol = len(word) == 1 and word.isascii() or word == "×" and not EMPTY_BRACKETS.search(stem[-8:])
        if not announced and (
            truth is None
            or self.kind == "blank"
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
        return Question(QuestionType.SINGLE, stem, true_false_options(stem, truth))

    def blank(self, key: str) -> Question:
        stem = self.stem
        if not key:
            stem, answers = stems.take_filled_gaps(stem, brackets=self.kind == "blank")
            if answers:
                self.problems.changed(
                    self.place,
                    _("No key is given, so the words written into its gaps were taken as the key."),
                )
                return Question(QuestionType.BLANK, stem, blanks=tuple(map(blank_from_text, answers)))
        if not GAP_PATTERN.search(stem):
            for match in reversed(list(EMPTY_BRACKETS.finditer(prose_only(stem)))):
                stem = stem[: match.start()] + GAP + stem[match.end() :]
        has_gap = bool(GAP_PATTERN.search(stem))
        if not has_gap and (
            not key or len(key) + 2 * len(CHINESE.findall(key)) > LONGEST_SHORT_ANSWER or "\n" in key
        ):
            raise CannotCarry(
                _("It has no options, no gap and no short key. Essay questions aren't supported.")
            )
        if not key:
            self.problems.incomplete(self.place, _("It has no key."))
            return Question(QuestionType.BLANK, stem)
        blanks = blanks_from_text(key.rstrip("。"), stem)
        if has_gap and len(blanks) != len(GAP_PATTERN.findall(stem)):
            self.problems.incomplete(self.place, _("Its key doesn't give one answer for each gap."))
        return Question(QuestionType.BLANK, stem, blanks=blanks)
