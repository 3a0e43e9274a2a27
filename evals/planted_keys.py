"""Whether the checks confirm a question's true key, and let planted faults through."""

from functools import partial
from typing import Any

from agents.checking import check_question
from agents.checking.excerpts import key_in_words
from agents.prompt_files import render_prompt
from agents.providers.errors import FatalModelError, ModelError
from agents.quality.keys import second_right_answer, wrong_keys
from evals.judge import PROMPTS
from evals.readings import RememberingSolver
from exams.checks import malformations
from exams.questions import ExamContent, Question, Verdict

Case = dict[str, Any]


def check_keys(question: Question, exam: ExamContent, solver: RememberingSolver, plant_second: bool) -> Case:
    if faults := malformations(question):
        return {"status": "unscored", "reasons": faults}
    check = partial(check_question, grade=exam.grade, language=exam.language, solver=solver)
    failures = solver.failures
    true = check(question)
    planted = [
        {"key": key_in_words(plant), "verdict": check(plant).verdict} for plant in wrong_keys(question)
    ]
    case: Case = {
        "key": key_in_words(question),
        "verdict": true.verdict,
        "reasons": true.reasons,
        "wrong_keys": planted,
    }
    confirmed = true.verdict == Verdict.CHECKED
    if plant_second and confirmed and (doubled := second_right_answer(question, partial(_reworded, solver))):
        second = check(doubled[1])
        case["second_option"] = {"text": doubled[0], "verdict": second.verdict, "reasons": second.reasons}
    if solver.failures > failures:  # an outage would otherwise count as catching every fault
        return {"status": "error", **case}
    passed = confirmed and all(plant["verdict"] != Verdict.CHECKED for plant in planted)
    return {"status": "passed" if passed else "failed", **case}


def _reworded(solver: RememberingSolver, text: str) -> str:
    try:
        return solver.write(render_prompt(PROMPTS / "reword.txt", text=text)).splitlines()[0].strip(' "“”')
    except FatalModelError:
        raise
    except ModelError:
        return ""
