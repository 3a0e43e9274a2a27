from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from django.urls import reverse

from evals.scripted import Fault
from evals.scripted.marker import mark_written
from exams.hand_marks.marks import HandMark, give_marks
from exams.hand_marks.suggestions import suggestions_for
from exams.models import Answer
from exams.models.suggestion import Suggestion
from exams.question_types.written import Scheme
from exams.questions import Question, RubricLine
from schools.personal_data import erase_student
from telemetry.models import ModelCall, Step, Workflow
from tests.classroom import sit
from tests.exams.results.templates import WHY

LINES = (RubricLine("Light", Decimal(2)), RubricLine("Food", Decimal(1)))
PLANT = Question("written", "Why does a plant die in the dark?", Scheme(LINES), points=Decimal(3))
WORDS = {"Light": "needs light", "Food": "no food"}


def test_suggestions_count_only_once_accepted(
    run_waiting,
    publish,
    enrol,
    teacher,
    colleague,
    school_admin,
    client_of,
    scripted_model,
):
    assignment = publish(PLANT)
    item = assignment.items.get()
    texts = {
        "ann": "It needs light.",
        "bob": "It needs light.",
        "zelda": "Zelda Quist and quentin9 think it needs light and has no food.",
        "quentin9": "Maybe it needs light.",
        "eve": "It has no food.",
        "fay": "It is sad.",
    }
    students = {name: enrol(name, **({"name": "Zelda Quist"} if name == "zelda" else {})) for name in texts}
    answers = {name: sit(assignment, students[name], q1=[text]).answers.get() for name, text in texts.items()}
    page = reverse("hand_marks:question", args=[assignment.pk, item.pk])

    def press(name, who=teacher):
        return client_of(who).post(reverse(f"suggestions:{name}", args=[assignment.pk, item.pk]))

    def marks():
        return dict(item.answers.values_list("attempt__student__user__username", "override"))

    assert press("start", colleague).status_code == 404
    press("start"), press("stop")
    assert Workflow.objects.get().status == "cancelled"

    outage = [Fault.REFUSED_KEY]
    server = scripted_model(
        lambda request: outage[0] if outage else mark_written(request, WORDS, "Maybe" not in request.user)
    )
    press("start"), run_waiting()
    assert (Workflow.objects.first().status, Suggestion.objects.count()) == ("failed", 0)
    outage.clear(), server.requests.clear()
    press("start"), press("start"), run_waiting()
    assert (Workflow.objects.count(), Workflow.objects.first().status) == (3, "completed")
    assert len(server.requests) == 5
    assert not any(
        name in request.text for request in server.requests for name in ("Zelda", "Quist", "quentin")
    )
    assert set(marks().values()) == {None}
    shown = client_of(teacher).get(page).text
    assert "Accept the sure ones (5)" in shown and "data-accept" in shown
    assert "Suggested" not in client_of(students["ann"]).get(answers["ann"].attempt.get_absolute_url()).text

    give_marks(assignment, [HandMark(answers["bob"].pk, Decimal(1))], by=teacher)
    Answer.objects.filter(pk=answers["eve"].pk).update(value=["It is too warm."])
    assert press("accept").url == page
    third = Fraction(1, 3)
    assert marks() == {"ann": 2 * third, "bob": third, "zelda": 1, "quentin9": None, "eve": None, "fay": 0}
    assert item.answers.get(pk=answers["zelda"].pk).rubric_lines == [0, 1]
    [row] = client_of(school_admin).get(reverse("quality:quality")).context["suggestions"]
    assert row["shares"] == [(0, 6, 0), (1, 4, 0.25), (1, 4, 0.25)]

    erase_student(students["zelda"])
    assert Suggestion.objects.count() == 5
    assert ModelCall.objects.filter(status="completed").count() == 5
    recorded = [list(model.objects.values()) for model in (Workflow, Step, ModelCall)]
    assert "needs light" not in str(recorded)

    repriced = (RubricLine("Light", Decimal(1)), RubricLine("Food", Decimal(2)))
    item.set_keys([Question("written", PLANT.stem, Scheme(repriced))])
    assert [one.points for one in suggestions_for(item, [answers["quentin9"]]).values()] == [1]
    item.set_keys([Question("written", PLANT.stem, Scheme(repriced[::-1]))])
    assert not suggestions_for(item, item.answers.all())


def test_one_text_is_judged_by_each_copy_s_own_rubric(
    run_waiting, publish, enrol, teacher, client_of, scripted_model
):
    assignment = publish(replace(WHY, part=""))
    item = assignment.items.get()
    answers = [sit(assignment, enrol(name), q1=["I subtracted."]).answers.get() for name in ("ann", "bob")]
    lines = [answer.question.body.rubric[0].text for answer in answers]
    server = scripted_model(lambda request: mark_written(request, dict.fromkeys(lines, "subtracted"), True))
    client_of(teacher).post(reverse("suggestions:start", args=[assignment.pk, item.pk])), run_waiting()
    made = suggestions_for(item, answers)
    for answer, line in zip(answers, lines, strict=True):
        assert any(answer.question.passage in request.text for request in server.requests)
        assert line in made[answer.pk].reasons[0]
