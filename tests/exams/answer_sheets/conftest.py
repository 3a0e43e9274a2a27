from pathlib import Path

import pytest

from exams.answer_sheets.files import paper_of_exam, whole_exam


@pytest.fixture(scope="session")
def exam_file():
    return Path(__file__).with_name("exam.json")


@pytest.fixture(scope="session")
def paper(exam_file):
    """Two pages, with every type of question."""
    return paper_of_exam(whole_exam(exam_file.read_bytes(), exam_file.name))
