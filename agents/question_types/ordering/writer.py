"""What a capable model replies for an ordering, and what code requires of any draft of one."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _

from agents.generation.replies import Reply, tidy_entries, tidy_stem, tidy_text
from agents.generation.type_writers import TypeWriter
from exams.question_types.ordering import ORDERING, Items
from exams.questions import Question

FEWEST_ITEMS, MOST_ITEMS = 3, 8


class OrderingQuestion(Reply):
    items: list[str]
    explanation: str = ""

    def as_question(self, kind: str) -> Question[Items]:
        items = tidy_entries(self.items)
        return Question(
            kind,
            tidy_stem(self.stem, items),
            Items(tuple(items)),
            passage=tidy_text(self.passage),
            explanation=tidy_text(self.explanation),
        )


class OrderingWriter(TypeWriter[Items]):
    question_type = ORDERING
    spellings = ("order", "sequence", "排序", "排序题")
    tool_name = "generate_ordering_question"
    reply = OrderingQuestion
    example = Question(ORDERING.name, "Order these, lightest first.", Items(("Ant", "Cat", "Whale")))
    called = "an ordering"
    legend = "the items are in the right order, and students get them shuffled"
    demands: Mapping[str, str] = {
        "easy": "three or four items that are far apart",
        "medium": "four or five items",
        "hard": "five or six items, some of them easily swapped",
    }

    def lines(self, body: Items) -> list[str]:
        return [f"- {item}" for item in body.items]

    def faults(self, question: Question[Items]) -> Iterator[str]:
        if not FEWEST_ITEMS <= len(question.body.items) <= MOST_ITEMS:
            message = _("The question needs from {fewest} to {most} items.")
            yield message.format(fewest=FEWEST_ITEMS, most=MOST_ITEMS)


WRITERS = (OrderingWriter(),)
