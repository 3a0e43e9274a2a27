"""What the lines ahead say about the one being read. Every look is bounded, so reading stays linear."""

import re
from collections.abc import Iterator

from exams.formats.scheme_text import POINTS
from exams.formats.typed.lines import KIND_HEADING, LineKind, Token
from exams.formats.typed.options import options_of, split_stem
from exams.formats.vocabulary import kind_named, narrow, split_label
from exams.questions import GAP_PATTERN

REACH = 40  # lines with a number, letter, label or heading


class Lookahead:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self._settle_doubts()
        self._next = [len(tokens) - 1] * len(tokens)
        for at in range(len(tokens) - 2, -1, -1):
            self._next[at] = self._next[at + 1] if tokens[at + 1].kind == LineKind.TEXT else at + 1

    def after(self, at: int) -> Token:
        return self.tokens[min(at + 1, len(self.tokens) - 1)]

    def mark_at(self, at: int) -> int:
        """The position of the next line that isn't plain text."""
        return self._next[at]

    def mark(self, at: int) -> Token:
        return self.tokens[self._next[at]]

    def marks(self, at: int) -> Iterator[Token]:
        for _step in range(REACH):
            at = self._next[at]
            yield self.tokens[at]

    def begins_options(self, at: int) -> bool:
        """An `A` is an option only if a `B` follows: `A、B两地相距…` and `A. Lincoln said…` are stems."""
        token = self.tokens[at]
        if not token.is_option("A") or (self.after(at).is_option("A") and not token.is_verbatim):
            return False
        following = self.mark(at)
        if token.is_verbatim or following.is_option("BC") or len(options_of(token, following)) > 1:
            return True
        return following.is_key() and following.rest == "A"

    def options_follow(self, at: int) -> bool:
        token = self.tokens[at]
        on_its_line = split_stem(token, token.rest or token.text, self.mark(at))[1]
        return bool(on_its_line) or self.begins_options(self.mark_at(at))

    def is_answered(self, at: int) -> bool:
        """Whether options or a key come before the next number of the same style, past any inner list."""
        if self.options_follow(at):
            return True
        style, inner = self.tokens[at].style, 0
        for token in self.marks(at):
            if token.kind == LineKind.NUMBER and token.style != style and token.number == inner + 1:
                inner += 1
            elif token.kind != LineKind.HEADING or not token.doubtful:
                return token.is_key() or (token.is_option("A") and bool(inner or token is not self.mark(at)))
        return False

    def key_follows_options(self, at: int) -> bool:
        for token in [self.tokens[at], *self.marks(at)]:
            if token.kind != LineKind.OPTION or token.before or token.rest.endswith("*"):
                return token.kind == LineKind.OPTION or token.is_key()
        return False

    def _settle_doubts(self) -> None:
        """`3.5 kg`, `12 apples` and `A train` are plain text unless their neighbours continue the series."""
        for at, token in enumerate(self.tokens):
            above_a_question = (
                token.kind == self.after(at).kind == LineKind.NUMBER and self.after(at).number == 1
            )
            if (
                above_a_question
                and not token.is_verbatim
                and KIND_HEADING.fullmatch(narrow(token.rest[:100]))
            ):
                token.kind = LineKind.HEADING  # "2、多选题"
            if token.kind == LineKind.KEY_HEADING and self._heads_a_rubric(at):
                token.kind, token.name = LineKind.LABEL, "rubric"
        numbers = [(at, token) for at, token in enumerate(self.tokens) if token.kind == LineKind.NUMBER]
        for position, (at, token) in enumerate(numbers):
            if token.doubtful and not self._is_in_series(at, position, numbers):
                token.kind = LineKind.TEXT
        for at, token in enumerate(self.tokens):
            if token.kind != LineKind.OPTION or token.is_verbatim:
                continue
            if (token.doubtful and not self._is_among_letters(at)) or self._is_speaker(at):
                token.kind = LineKind.TEXT
            elif self._is_lettered_heading(at):
                token.kind = LineKind.HEADING

    def _heads_a_rubric(self, at: int) -> bool:
        """`Mark scheme:` above one question's points, not above the keys of the whole paper."""
        following = self.after(at)
        labelled = split_label(self.tokens[at].text.rstrip(":：") + ":")
        is_line = following.text.startswith(("- ", "• ", "* ")) or POINTS.search(following.text[-40:])
        return labelled == ("rubric", "") and following.kind == LineKind.TEXT and bool(is_line)

    def parts_have_options(self, at: int) -> bool:
        """Of the list that starts here. Options under only its last line may be the whole question's."""
        if self.options_follow(at):
            return True
        last, has_options = self.tokens[at], False
        for token in self.marks(at):
            if token.kind == LineKind.NUMBER and (token.style, token.number) == (last.style, last.number + 1):
                if has_options:
                    return True
                last = token
            elif token.kind == LineKind.OPTION:
                has_options = True
            else:
                return has_options and token.is_key() and bool(re.match(r"\(1\).+\(2\)", narrow(token.rest)))
        return False

    def _is_among_letters(self, at: int) -> bool:
        token = self.tokens[at]
        step = 1 if token.rest else 2  # A letter alone on its line has its text on the next.
        before, after = self.tokens[max(at - step, -1)], self.after(at + step - 1)
        if not token.rest and self.after(at).kind not in (LineKind.TEXT, LineKind.OPTION):
            return False
        if token.name == "A":
            return after.is_option("BC") or len(options_of(token, after)) > 2
        furthest = 4 if before.doubtful else 1
        return before.kind == LineKind.OPTION and 0 < ord(token.name) - ord(before.name) <= furthest

    def _is_speaker(self, at: int) -> bool:
        """`A: Hello.` and `B: ____` are a dialogue if they hold a gap, or if the real options come after."""
        if self.tokens[at].style != ":" or self.tokens[at].name not in "AB":
            return False
        for token in self.tokens[at : at + 12]:
            if token.kind not in (LineKind.TEXT, LineKind.OPTION) or (
                token.style == ":" and token.name not in "AB"
            ):
                break
            if (token.style == ":" and GAP_PATTERN.search(token.rest)) or (
                token.is_option("A") and token.style not in ": "
            ):
                return True
        before = self.tokens[at - 1]
        return before.kind == LineKind.TEXT and before.style == ":"

    def _is_lettered_heading(self, at: int) -> bool:
        """`B. Fill in the blanks`, above a question."""
        token = self.tokens[at]
        stands_apart = self.after(at).kind == LineKind.NUMBER and (
            self.tokens[at - 1].kind != LineKind.OPTION or token.name < self.tokens[at - 1].name
        )
        return (
            stands_apart
            and len(token.rest) < 80
            and bool(kind_named(token.rest))
            and len(options_of(token, self.tokens[-1])) == 1
        )

    def _is_in_series(self, at: int, position: int, numbers: list[tuple[int, Token]]) -> bool:
        token = self.tokens[at]
        alike = [
            other
            for _at, other in numbers[max(0, position - 12) : position + 13]
            if other.style == token.style and other.kind == LineKind.NUMBER
        ]
        here = next(index for index, other in enumerate(alike) if other is token)
        earlier = [other.number for other in alike[:here]][-1:]
        later = [
            other for other in alike[here + 1 :] if not other.doubtful or other.number == token.number + 1
        ][:1]
        if later and later[0].number == token.number:
            return False
        in_series = earlier == [token.number - 1] or (
            bool(later) and later[0].number == token.number + 1 and earlier != [token.number]
        )
        if token.style != " " or not in_series or token.rest.endswith(("?", "？")):
            return in_series
        answers = (other for other in self.tokens[at + 1 : at + 6] if other.kind != LineKind.TEXT)
        following = next(answers, self.tokens[-1])
        sure = [other for _at, other in numbers[max(0, position - 2) : position] if not other.doubtful]
        return not sure and (
            following.is_option("A")
            or following.is_key()
            or "___" in token.rest
            or "\t" in token.line.text[:8]
        )
