import json
from pathlib import Path

import pytest

from exams.formats.exam_json import question_from_json
from exams.question_types import mark_scheme, type_of
from tests.classroom import fresh, sit
from tests.tutor.practising import AT_ONCE
from textio.errors import BadInput
from tutor.models import PracticeSet
from tutor.practice.answers import answer_item, variant_of

FILES = sorted((Path(__file__).parents[2] / "question_types").glob("*/samples.json"))
SAMPLES = {one["question"]["type"]: one["question"] for file in FILES for one in json.loads(file.read_text())}
KEYED = [name for name, one in SAMPLES.items() if mark_scheme(question_from_json(one)) is None]


@pytest.mark.parametrize("name", KEYED)
def test_a_missed_question_is_practised(publish, student, client_of, name):
    assignment = publish(question_from_json(SAMPLES[name]), **AT_ONCE)
    sit(assignment, student)
    own = PracticeSet.objects.create(student=student)
    item = own.items.create(version=assignment.items.get().version, position=0)
    question, variant, client = item.version.as_question(), variant_of(item), client_of(student)
    page = client.get(item.get_absolute_url()).text
    assert 'name="answer-1"' in page
    assert "Right answer" not in page
    assert "Answer first" in client.post(item.get_absolute_url(), {"answer-1": []}).text
    with pytest.raises(BadInput):
        answer_item(item, ["unknown"] * 30)

    answer_item(item, type_of(question).key(question, variant))
    assert (fresh(item).share, fresh(item).variant) == (1, variant)
    assert "Right answer" in client.get(item.get_absolute_url()).text
