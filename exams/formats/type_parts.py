"""What Markdown, spreadsheets, Word and Aiken ask of a question type: its module `text_formats`.

    heading(question, language) -> str                      the type's name, above a question in Markdown
    in_markdown(question, language) -> list[tuple[str, str]]    each line's marker and text
    in_sheet(question, language) -> Layout
    in_word(question, language) -> Layout
    in_aiken(question) -> Layout                            optional
    EXAMPLES: dict[str, tuple[Question, ...]]               for the spreadsheet template, by language

`language` is the file's, `en` or `zh`. Each function may raise CannotCarry.
"""

from dataclasses import dataclass

from exams.questions import Option

PART = "text_formats"


@dataclass(frozen=True)
class Layout:
    """A question's body, as a row or a page shows it."""

    type_name: str  # empty where the rest shows it
    key: str
    lettered: tuple[Option, ...] = ()
    hint: str = ""  # for a student: how to answer
    answer_line: str = ""  # for a student to write on
