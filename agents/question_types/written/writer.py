"""What a capable model replies for a written question, and what code requires of any draft of one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.replies import Reply, tidy_stem, tidy_text
from agents.generation.type_writers import TypeWriter
from exams.limits import MAX_POINTS
from exams.question_types.written import WRITTEN, Scheme
from exams.questions import Question, RubricLine

STEPS = (Decimal(1), Decimal("0.5"))  # in which points are shared out


class WrittenLine(BaseModel):
    text: str
    points: float = Field(allow_inf_nan=False)


class WrittenQuestion(Reply):
    model_answer: str
    rubric: list[WrittenLine]
    explanation: str = ""

    def as_question(self, kind: str) -> Question[Scheme]:
        rubric = tuple(
            RubricLine(tidy_text(line.text), min(Decimal(f"{line.points:.2f}"), MAX_POINTS))
            for line in self.rubric
            if line.points > 0
        )
        return Question(
            kind,
            tidy_stem(self.stem),
            Scheme(rubric, tidy_text(self.model_answer)),
            passage=tidy_text(self.passage),
            explanation=tidy_text(self.explanation),
        )


class WrittenWriter(TypeWriter[Scheme]):
    question_type = WRITTEN
    spellings = ("writtenanswer", "shortanswer", "解答", "解答题", "简答", "简答题", "问答题")
    tool_name = "generate_written_question"
    reply = WrittenQuestion
    example = Question(WRITTEN.name, "Why does ice float?", Scheme((), "It is less dense than water."))
    called = "a written-answer"
    legend = "= gives the model answer, and + each line of the rubric"
    demands: Mapping[str, str] = {
        "easy": "one thing to explain or work out",
        "medium": "two or three linked steps",
        "hard": "an argument or a working of several steps",
    }
    needs_approval = True

    def lines(self, body: Scheme) -> list[str]:
        return [f"= {body.model_answer}", *(f"+{line.points:g} {line.text}" for line in body.rubric)]

    def answers(self, body: Scheme) -> list[str]:
        return [body.model_answer]

    def shown(self, body: Scheme) -> list[str]:
        return []

    def faults(self, question: Question[Scheme]) -> Iterator[str]:
        if not (question.body.model_answer and question.body.rubric):
            yield _("The question needs a model answer and a rubric.")

    def worth(self, question: Question[Scheme], points: Decimal) -> Question[Scheme]:
        """A rubric that adds up to something else is scaled. With too few points, it becomes one line."""
        rubric = question.body.rubric
        if rubric and sum(line.points for line in rubric) != points:
            rubric = _scaled(rubric, points) or (RubricLine("; ".join(each.text for each in rubric), points),)
        return replace(question, body=replace(question.body, rubric=rubric), points=points)


def _scaled(rubric: tuple[RubricLine, ...], points: Decimal) -> tuple[RubricLine, ...]:
    """Each line gets one step, and each further step goes to the line that is furthest below its share."""
    step = next((each for each in STEPS if points >= each * len(rubric)), None)
    if step is None:
        return ()
    total, given = sum(line.points for line in rubric), [step] * len(rubric)
    while left := points - sum(given):
        at = max(range(len(rubric)), key=lambda at: rubric[at].points * points - given[at] * total)
        given[at] += min(step, left)
    return tuple(RubricLine(line.text, each) for line, each in zip(rubric, given, strict=True))


WRITERS = (WrittenWriter(),)
