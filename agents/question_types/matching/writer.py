"""What a capable model replies for a matching, and what code requires of any draft of one."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, model_validator

from agents.generation.replies import Reply, tidy_entries, tidy_stem, tidy_text
from agents.generation.type_writers import TypeWriter
from exams.question_types.entries import by_id
from exams.question_types.matching import MATCHING, Pair, Pairs
from exams.questions import Question

FEWEST_PAIRS, MOST_PAIRS = 3, 8


class WrittenPair(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    left: str
    right: str

    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, data: Any) -> Any:
        return {"left": data[0], "right": data[1]} if isinstance(data, list) and len(data) == 2 else data


class MatchingQuestion(Reply):
    pairs: list[WrittenPair]
    extra: list[str] = []
    explanation: str = ""

    @classmethod
    def reshaped(cls, data: dict[str, Any]) -> dict[str, Any]:
        if isinstance(pairs := data.get("pairs"), dict):
            data["pairs"] = [list(pair) for pair in pairs.items()]
        return data

    def as_question(self, kind: str) -> Question[Pairs]:
        lefts, count = tidy_entries([pair.left for pair in self.pairs]), len(self.pairs)
        texts = tidy_entries([*(pair.right for pair in self.pairs), *self.extra])
        rights = tidy_entries(texts[:count])  # they may have labels though the extras have none
        extra = tuple(
            text for name, text in by_id(texts[count:]).items() if text and name not in by_id(rights)
        )
        return Question(
            kind,
            tidy_stem(self.stem),
            Pairs(tuple(map(Pair, lefts, rights)), extra),
            passage=tidy_text(self.passage),
            explanation=tidy_text(self.explanation),
        )


class MatchingWriter(TypeWriter[Pairs]):
    question_type = MATCHING
    spellings = ("match", "匹配", "匹配题", "配对", "配对题", "连线", "连线题")
    tool_name = "generate_matching_question"
    reply = MatchingQuestion
    example = Question(MATCHING.name, "Match these.", Pairs((Pair("Cow", "Calf"), Pair("Hen", "Chick"))))
    called = "a matching"
    legend = "→ joins each left to its right, and students get the rights shuffled"
    demands: Mapping[str, str] = {
        "easy": "three or four pairs that are plainly unlike",
        "medium": "four or five pairs, and one extra right",
        "hard": "five or six pairs that are easily confused, and two extra rights",
    }

    def lines(self, body: Pairs) -> list[str]:
        pairs = [f"{pair.left} → {pair.right}" for pair in body.pairs]
        return pairs + [f"(no left) → {text}" for text in body.extra]

    def answers(self, body: Pairs) -> list[str]:
        return [text for pair in body.pairs for text in (pair.left, pair.right)]

    def faults(self, question: Question[Pairs]) -> Iterator[str]:
        if not FEWEST_PAIRS <= len(question.body.pairs) <= MOST_PAIRS:
            message = _("The question needs from {fewest} to {most} pairs.")
            yield message.format(fewest=FEWEST_PAIRS, most=MOST_PAIRS)


WRITERS = (MatchingWriter(),)
