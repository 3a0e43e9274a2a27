"""The limits that a question from any file must meet before the rest of the program sees it."""

from dataclasses import replace

from django.utils.translation import gettext as _

from exams import limits
from exams.formats.exam_json import question_from_json, question_to_json, with_ids
from exams.formats.problems import Problems, at_question
from exams.questions import ExamContent, Question
from textio.errors import BadInput


def admit(exam: ExamContent, problems: Problems) -> ExamContent:
    if len(exam.questions) > limits.MAX_QUESTIONS:
        raise BadInput(
            _("A file may hold at most {limit} questions. Split it.").format(limit=limits.MAX_QUESTIONS)
        )
    admitted: list[Question] = []
    ids: set[str] = set()
    for number, question in enumerate(exam.questions, 1):
        if question.id in ids or len(question.id) > limits.MAX_ID:
            problems.changed(
                at_question(number, question), _("Its id is repeated or too long, so it has a new one.")
            )
            question = replace(question, id="")
        if len(question.topic) > limits.MAX_NAME:
            problems.changed(at_question(number, question), _("Its topic was shortened."))
            question = replace(question, topic=question.topic[: limits.MAX_NAME])
        try:
            question_from_json(question_to_json(question, stored=True), stored=True)
        except BadInput as error:
            problems.left_out(at_question(number, question), str(error))
            continue
        admitted.append(question)
        if question.id:
            ids.add(question.id)
    if len(exam.title) > limits.MAX_NAME:
        problems.changed(_("The exam"), _("Its title was shortened."))
    return replace(
        exam,
        questions=with_ids(admitted),
        title=exam.title[: limits.MAX_NAME],
        subject=exam.subject[: limits.MAX_SUBJECT],
    )
