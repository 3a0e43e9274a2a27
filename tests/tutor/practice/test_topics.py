import pytest

from exams.assignments.publication import publish_exam
from exams.models import Exam
from tests.classroom import sit
from tests.tutor.practising import AT_ONCE, choose, doubling, items_in, percents, stems
from tutor.models import PracticeItem, PracticeSet
from tutor.practice.sets import start_mistakes_set, start_topic_set
from tutor.profile.learner import Learner


@pytest.fixture
def answer(draft, school_class, teacher, student):
    def in_subject(subject, number, text):
        exam = draft(doubling(number, "Cells"), subject=subject)
        sit(publish_exam(exam, school_class, by=teacher, **AT_ONCE), student, q1=[text])

    return in_subject


@pytest.fixture
def two_subjects(answer, bank):
    answer("physics", 1, "2")
    answer("biology", 2, "0")
    bank(doubling(3, "Cells"), subject="physics")
    bank(doubling(4, "Cells"), subject="biology")


def test_one_name_in_two_subjects_is_two_topics(two_subjects, school_class, teacher, student, client_of):
    assert percents(student) == {"Cells · Biology": 0, "Cells · Physics": 100}
    advice = client_of(student).get("/practice/next/").text
    assert "Cells · Biology" in advice
    assert "Physics" not in advice
    client, base = client_of(teacher), f"/admin/classes/{school_class.pk}"
    topics = client.get(f"{base}/mastery/").context["map"].topics
    assert [(str(one.topic), one.percent) for one in topics] == list(percents(student).items())
    client.post(f"{base}/remedial/", {"students": student.pk})
    remedial = Exam.objects.get(title="Catching up: Cells")
    assert (remedial.subject, str(remedial.items.get().version)) == ("biology", "What is double 4?")


def test_practice_counts_towards_the_subject_that_was_practised(two_subjects, bank, student):
    bank(doubling(5, "Cells"))
    biology, physics = (start_topic_set(Learner(student), one.topic.key) for one in Learner(student).mastery)
    assert sorted(stems(physics)) == ["What is double 3?", "What is double 5?"]
    assert sorted(stems(biology)) == [f"What is double {number}?" for number in (2, 4, 5)]
    choose(next(one for one in items_in(biology) if "5" in str(one.version)), "10")
    assert percents(student) == {"Cells · Biology": 53, "Cells · Physics": 100}


def test_a_name_without_a_subject_joins_the_only_subject_that_has_it(answer, student):
    answer("", 1, "2")
    answer("Biology", 2, "4")
    answer("biology", 3, "6")
    assert [(str(one.topic), one.answers) for one in Learner(student).mastery] == [("Cells", 3)]


def test_practice_stored_without_subjects_counts_towards_its_questions(two_subjects, student, client_of):
    (item,) = items_in(start_mistakes_set(Learner(student)))
    choose(item, "4")
    unfinished = start_topic_set(Learner(student))
    PracticeItem.objects.update(subject=None)
    PracticeSet.objects.filter(pk=unfinished.pk).update(topic_key="topic:cells", subject="")
    assert percents(student) == {"Cells · Biology": 53, "Cells · Physics": 100}
    assert "double 4" in client_of(student).get(unfinished.get_absolute_url(), follow=True).text
