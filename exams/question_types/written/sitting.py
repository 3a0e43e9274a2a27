"""Written answers on a student's pages."""

from collections.abc import Sequence

from exams.display import AnswerFields
from exams.question_types.written import WRITTEN, with_plain_newlines


def keep_both(saved: list[str], sent: list[str]) -> list[str]:
    """The stored text, and after it the lines that only the other has."""
    old, new = "".join(saved), "".join(sent)
    if old.startswith(new) or new.startswith(old):
        return [max(old, new, key=len)]
    known = set(old.split("\n"))
    added = "\n".join(line for line in new.split("\n") if not line or line not in known).strip("\n")
    before, newline, last = old.rpartition("\n")
    if added.startswith(last):  # that line was still being typed
        return [before + newline + added]
    return [f"{old}\n\n{added}" if added else old]


class Fields(AnswerFields):
    takes_photos = True
    merge = staticmethod(keep_both)
    longest = WRITTEN.longest_text

    @property
    def text(self) -> str:
        """What the box holds, even if it couldn't be saved."""
        return "".join(self.question.posted or self.question.value)

    def read(self, posted: Sequence[str]) -> list[str]:
        return [with_plain_newlines(text) for text in posted if text]

    def untouched(self) -> Sequence[str]:
        return self.read(self.question.value)
