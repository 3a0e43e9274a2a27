"""The limits that a question from any file must meet before the rest of the program sees it."""

from dataclasses import replace
from itertools import count

from django.utils.translation import gettext as _

from exams import limits
from exams.formats.exam_json import question_from_json, question_to_json, with_ids
from exams.formats.losses import name_empty_sections
from exams.formats.problems import Problems, at_question, at_section
from exams.formats.scheme_text import scheme_text, with_scheme
from exams.formats.vocabulary import language_of
from exams.outline import runs
from exams.question_types import MarkScheme, mark_scheme, points_fault
from exams.questions import ExamContent, Question, Section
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
        if len(question.part) > limits.MAX_PART:
            problems.changed(at_question(number, question), _("Its part's label was shortened."))
            question = replace(question, part=question.part[: limits.MAX_PART])
        if (fault := points_fault(question)) and (scheme := mark_scheme(question)):
            cause = _("The rubric is now part of the model answer.")
            problems.incomplete(at_question(number, question), f"{fault} {cause}")
            question = with_scheme(question, MarkScheme(scheme_text(scheme, language_of(exam))))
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
    if (target := exam.target_points) and target > limits.MAX_TOTAL:
        problems.changed(_("The exam"), _("Its target is too large, so it has none."))
        target = None
    return replace(
        _with_sound_sections(replace(exam, questions=with_ids(admitted)), problems),
        instructions=_instructions(exam.instructions, _("The exam"), problems),
        target_points=target,
        title=exam.title[: limits.MAX_NAME],
        subject=exam.subject[: limits.MAX_SUBJECT],
    )


def _with_sound_sections(exam: ExamContent, problems: Problems) -> ExamContent:
    """A section for each run of questions, which draws no more than are left in it."""
    found = runs(exam.questions, exam.sections)
    if sum(bool(run.section) for run in found) > limits.MAX_SECTIONS:
        cause = _("It has more than {limit} sections, so its questions come in without them.")
        problems.incomplete(_("The exam"), cause.format(limit=limits.MAX_SECTIONS))
        found = runs(exam.questions)
    sections: dict[str, Section] = {}
    questions = []
    for run in found:
        name = ""
        if section := run.section:
            place, name = at_section(section), section.id
            if name in sections:
                problems.changed(place, _("Its questions are apart, so it is now several sections."))
            free = (f"s{number}" for number in count(len(sections) + 1))
            while name in sections or len(name) > limits.MAX_ID:
                name = next(free)
            if section.draw > len(run.numbered):
                cause = _("It draws {draw} questions, but has only {count}. All of them are used.")
                problems.incomplete(place, cause.format(draw=section.draw, count=len(run.numbered)))
            if len(section.title) > limits.MAX_NAME:
                problems.changed(place, _("Its title was shortened."))
            sections[name] = Section(
                name,
                section.title[: limits.MAX_NAME],
                _instructions(section.instructions, place, problems),
                section.draw if section.draw <= len(run.numbered) else 0,
            )
        questions += [replace(exam.questions[at], section=name) for at in run.places]
    name_empty_sections(exam, problems)
    return replace(exam, questions=tuple(questions), sections=tuple(sections.values()))


def _instructions(text: str, place: str, problems: Problems) -> str:
    if len(text) > limits.MAX_TEXT:
        problems.incomplete(place, _("Its instructions were shortened."))
    return text[: limits.MAX_TEXT]
