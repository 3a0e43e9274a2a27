"""One of everything that an address can name, all in one school and all marked as its own."""

from django.utils import timezone

from agents.generation.actions import start_generation
from agents.generation.request import read_request
from agents.models import Change, Conversation, Turn
from evals.catalogue import suite_named
from evals.models import Measurement, SuiteRun, UploadedSuite
from exams.assignments.hand_in import submit_attempt
from exams.assignments.publication import publish_exam
from exams.authoring.edits import create_exam
from exams.exchange.background import start_reading
from exams.exchange.files import Upload
from exams.formats.exam_json import question_from_json
from exams.formats.pictures import with_pictures
from exams.models import AnswerPhoto, SchoolSkill
from exams.models.scan import ScannedPage
from exams.questions import ExamContent, Section
from exams.sitting.new_attempts import start_attempt
from sources.library import add_to_library
from telemetry.archives.workflow import start_export
from telemetry.models import Alert, Step, ToolCall
from tests.classroom import blank
from tests.exams.authoring.test_skills import RUGS
from tests.exams.formats.outlines import picture
from tests.lms.rows import linked_course
from tutor.conversation.lifecycle import start_conversation
from tutor.models import PracticeItem, PracticeSet, SafetyAlert, ScenarioAssignment, Word
from tutor.teaching.drafts import start_draft

SECRET = "Zq7private"


def build_world(school, teacher, student, school_class, text=SECRET, wording=None):
    """Gives the value for each name in an address; `NAME@PREFIX` is for addresses that start so.

    `wording` tells the teacher's exams from what the whole staff may see.
    """
    wording = wording or text
    for row in (student, school_class):
        row.name = text
        row.save()
    image = picture()
    essay = {
        "type": "written",
        "stem": wording,
        "model_answer": text,
        "rubric": [{"text": text, "points": 2}],
    }
    questions = (
        blank(f"{wording} is ______.", "x", images=(image,)),
        question_from_json(essay | {"section": "a", "passage": text}),
    )
    content = ExamContent(
        questions, wording, subject=wording, instructions=wording, sections=(Section("a", text, text),)
    )
    exam = create_exam(content, by=teacher)
    item = exam.items.first()
    assignment = publish_exam(exam, school_class, by=teacher, minutes=30, attempts_allowed=2)
    pinned, pinned_essay = assignment.items.all()
    earlier = start_attempt(assignment, student)
    earlier.answers.filter(item=pinned_essay).update(value=[text])
    submit_attempt(earlier)
    attempt = start_attempt(assignment, student)
    generation = start_generation(
        read_request(subject=text, grade=4, count=1, topics=[wording]), started_by=teacher
    )
    workflow = generation.workflow
    now = {"started_at": timezone.now()}
    step = Step.objects.create(workflow=workflow, name=text, **now)
    call = ToolCall.objects.create(workflow=workflow, step=step, name=text, **now)
    assistant = Conversation.objects.create(teacher=teacher, title=text)
    turn = Turn.objects.create(conversation=assistant, text=text)
    practice = PracticeSet.objects.create(student=student, topic=text)
    content = suite_named("simple_qa").model_dump(mode="json")
    run = SuiteRun.objects.create(
        suite=text, kind="assistant", content=content, case_count=1, model="m", roles={}, settings={}
    )
    talk = start_conversation(student, "hotel_checkin")
    said = talk.turns.create(number=1, text=text, stage=talk.stage, stage_after=talk.stage)
    typed = with_pictures(f"1. {text}?", (image,), "\n") + f"\nA. {text}\nB. No\n"
    draft = start_reading(Upload.of([(typed.encode(), f"{text}.txt")]), teacher)
    scanned = {"assignment": assignment, "student": student, "place": text, "data": image.data}
    scanned |= {"version": "A", "number": 1, "page_count": 1}
    ScannedPage.objects.create(spare="1", **scanned)  # one that waits
    launch = linked_course(assignment, school_class, teacher, student, text)
    rows = {
        "launch_id": launch,
        "course_id": launch.course,
        "platform_id": launch.platform,
        "registration": launch.platform,
        "exam_id": exam,
        "item_id": item,
        "item_id@admin/assignments/": pinned,
        "item_id@admin/assignments/<uuid:assignment_id>/marking/": pinned_essay,
        "item_id@admin/assignments/<uuid:assignment_id>/suggestions/": pinned_essay,
        "own_id": SchoolSkill.objects.create(title=text, text=RUGS),
        "answer_id": earlier.answers.get(item=pinned_essay),
        "photo_id": AnswerPhoto.objects.create(answer=attempt.answers.last(), digest="x", data=image.data),
        "page_id": ScannedPage.objects.create(attempt=earlier, **scanned),
        "item_id@practice/": PracticeItem.objects.create(
            practice_set=practice, version=item.version, position=1
        ),
        "question_id@admin/bank/": item.version.question,
        "assignment_id": assignment,
        "attempt_id": attempt,
        "class_id": school_class,
        "person_id": student,
        "colleague_id": teacher,
        "student_id": student,
        "source_id": add_to_library(
            school, f"{text} is a word.".encode(), f"{text}.txt", uploaded_by=teacher
        ),
        "generation_id": generation,
        "exam_id@admin/exams/<uuid:exam_id>/cancel/": generation.exam,
        "workflow_id": workflow,
        "object_id@admin/telemetry/": workflow,
        "object_id": school,
        "workflow_id@admin/school/archive/": start_export(teacher),
        "draft_id": draft,
        "entry_id": draft.entries.first(),
        "row_id": call,
        "alert_id": Alert.objects.create(kind=text, detail=text),
        "conversation_id@admin/assistant/": assistant,
        "turn_id": turn,
        "change_id": Change.objects.create(turn=turn, kind="check", summary=text),
        "conversation_id": talk,
        "alert_id@admin/tutor/": SafetyAlert.objects.create(conversation=talk, turn=said, category="abuse"),
        "assignment_id@admin/tutor/": ScenarioAssignment.objects.create(
            school_class=school_class, scenario_id="hotel_checkin"
        ),
        "workflow_id@admin/tutor/": start_draft(text, "A2", 3, teacher),
        "set_id": practice,
        "word_id": Word.objects.create(student=student, text=text, folded=text.lower()),
        "run_id": run,
        "earlier_id": run,
        "measurement_id": Measurement.objects.create(role="judge", model=f"openai:{SECRET}"),
    }
    suite = UploadedSuite.objects.create(name=SECRET, content=content | {"name": SECRET, "description": text})
    return {name: str(row.pk) for name, row in rows.items()} | {
        "question_id": item.label,
        "skill_id": "linear-equations",
        "username": student.user.username,
        "name@admin/evaluations/": suite.name,
        "name@api/v1/evaluations/": suite.name,
        "name@admin/exports/": "report.json",
        "name": "json",
        "digest": image.digest,
        "extension": "csv",
        "format": "csv",
        "product": "canvas",
        "role": "judge",
        "school_id": str(school.pk),
        "uidb64": "nobody",
        "token": "none",
        "version": "A",
        "position": "0",
        "scenario_id": "hotel_checkin",
        "app_label": "telemetry",
        "content_type_id": "1",
        "url": "nowhere/",
    }
