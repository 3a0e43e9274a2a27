"""The documents and exams that a suite brings with it, and putting them into a sandbox."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from evals.cases import Flaw, Shape, Text, Words
from evals.sandbox import Sandbox
from exams.authoring.edits import create_exam
from exams.formats import read_exam
from exams.limits import MAX_SUBJECT
from exams.models import Exam
from exams.questions import ExamContent
from sources.documents import Document
from sources.extract import extract_document
from sources.library import add_to_library
from textio.errors import BadInput

Grade = Annotated[int, Field(ge=1, le=12)]


class SuiteDocument(Shape):
    name: Words
    text: Text

    def read(self) -> Document:
        return extract_document(self.text.encode(), self.name)

    def repeats(self, other: "SuiteDocument") -> bool:
        return self.name == other.name or self.text.split() == other.text.split()

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        try:
            self.name = self.read().name
        except BadInput as error:
            raise Flaw(str(error), "text") from error
        return self


class SuiteExam(Shape):
    title: Words
    subject: Annotated[Words, Field(max_length=MAX_SUBJECT)]
    grade: Grade
    language: Literal["en", "zh"] = "en"
    questions: Text  # exam Markdown, or any other exam format that is text

    def read(self) -> ExamContent:
        exam = read_exam(self.questions.encode(), self.title).exam
        return replace(exam, title=self.title, subject=self.subject, grade=self.grade, language=self.language)

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        try:
            self.read()
        except BadInput as error:
            raise Flaw(str(error), "questions") from error
        return self


def furnish(box: Sandbox, documents: Sequence[SuiteDocument], exams: Sequence[SuiteExam]) -> dict[str, Exam]:
    """Gives the exams by title. Their questions are the sandbox's bank."""
    from sources.indexer import index_source

    for document in documents:
        with box.held():
            source = add_to_library(box.school, document.text.encode(), document.name, enqueue=False)
        index_source(box.run_of(source.workflow))
    with box.held():
        return {exam.title: create_exam(exam.read(), by=box.person) for exam in exams}
