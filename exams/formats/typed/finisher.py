"""What is known of a draft when its type and key come to be worked out."""

from dataclasses import dataclass

from exams.formats.problems import Problems
from exams.formats.typed.drafts import Draft


@dataclass
class Finisher:
    draft: Draft
    stem: str
    keys: list[str]
    kind: str  # as its section or a tag names it
    details: dict[str, str]
    place: str
    problems: Problems

    def add_to_explanation(self, words: str) -> None:
        self.details["explanation"] = f"{words}\n{self.details.get('explanation', '')}".strip()
