from exams.authoring.edits import add_question
from exams.models import Exam
from schools.archive.layout import school_restored
from schools.models import School
from telemetry.models import Workflow
from tests.drafts import PLANET, exam_of


def test_older_exams_get_their_workflows_and_stay_for_some(in_school, school, teacher):
    remedial, other = add_question(exam_of(), PLANET).exam, exam_of()
    remedial.meant_for.add(teacher)
    remedial.workflows.clear()

    for _ in range(2):
        school_restored.send(School, school=school, removed={})

    assert Exam.objects.get(for_some=True) == remedial
    assert (remedial.workflows.get(), other.workflows.count()) == (Workflow.objects.get(), 0)
