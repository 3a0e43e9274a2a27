from dataclasses import replace

from agents.models import Generation
from exams.assignments.publication import publish_exam
from exams.models import QuestionVersion
from exams.sitting.new_attempts import start_attempt
from exams.skills import library, templates_from
from schools.models import SchoolClass
from tests.classroom import sit
from tests.exams.results.templates import SUM, numbers_in, template
from tests.tutor.practising import AT_ONCE, items_in
from tutor.practice.answers import answer_item, question_of
from tutor.practice.fresh_numbers import fresh_variant
from tutor.practice.from_skills import skills_of
from tutor.practice.sets import start_mistakes_set, start_topic_set
from tutor.profile.embargo import problem_of
from tutor.profile.learner import Learner
from tutor.profile.mastery import Mastery
from tutor.profile.topics import topic_of


def test_a_mistake_comes_back_with_new_numbers(publish, student, client_of):
    had = sit(publish(SUM, **AT_ONCE), student, q1=["1"]).answers.get().question.stem.split(":")[0]
    client = client_of(student)
    assert had in client.get("/mistakes/").text
    [item] = items_in(start_mistakes_set(Learner(student)))
    asked, page = question_of(item).stem.split(":")[0], client.get(item.get_absolute_url()).text
    assert asked != had and asked in page and "[[" not in page
    client.post(item.get_absolute_url(), {"answer-1": sum(numbers_in(asked))})
    item.refresh_from_db()
    assert (item.status, item.in_words()["question"].split(":")[0]) == ("right", asked)


def test_a_skill_is_practised_without_limit_except_while_an_exam_asks_its_problem(
    publish, student, client_of
):
    [asked] = templates_from(library("en")["linear-equations"], "easy", "blank", 0)
    sit(publish(replace(asked, topic="Chapter 3"), **AT_ONCE), student, q1=["x"])
    items = []
    for _set in range(4):  # more than a model may write in a day
        new = items_in(start_topic_set(Learner(student)))
        assert len(new) == 5
        for item in new:
            answer_item(item, [], gives_up=True)
        items += new
    assert "[[" not in client_of(student).get(items[-1].get_absolute_url()).text
    assert len({(item.version, item.variant.picks) for item in items}) == 20
    stored = list(QuestionVersion.objects.exclude(cache_key="").values_list("cache_key", flat=True))
    assert len(stored) == len(set(stored)) < 20 and not Generation.objects.exists()

    publish(*templates_from(library("en")["linear-equations"], "easy", "single", 1))
    assert problem_of(asked) in {problem_of(item.version.as_question()) for item in items}
    now = items_in(start_topic_set(Learner(student)))
    assert len(now) == 5 and problem_of(asked) not in {problem_of(one.version.as_question()) for one in now}


def test_practice_avoids_the_numbers_in_another_class_s_open_exam(draft, bank, student, teacher, add_member):
    variables, blanks = {"a": {"from": 1, "to": 2}}, [{"answers": ["[[2*a]]"]}]
    first, second = (
        template("blank", stem, variables, blanks=blanks, skill="doubling")
        for stem in ("Double [[a]]: ______", "Twice [[a]] is ______.")
    )
    other_class, other = SchoolClass.objects.create(name="9Z"), add_member("zoe")
    other_class.students.add(other), other_class.teachers.add(teacher)
    attempt = start_attempt(publish_exam(draft(first), other_class, by=teacher), other)
    [version], secret = bank(second), attempt.answers.get().variant
    drawn = {fresh_variant(Learner(student), version) for _each in range(5)} - {None}
    assert len(drawn) == 1 and secret not in drawn


def test_a_topic_in_a_teacher_s_words_finds_its_skill(in_school):
    def found(name):
        return [skill.id for skill in skills_of(Mastery(topic_of(name, "math"), 0, ()))]

    assert found("Solving linear equations") == found("解一元一次方程") == ["linear-equations"]
    assert found("The Tudors") == found("") == []
