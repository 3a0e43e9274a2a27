"""A script that plays the conversation tutor and the calls around it. It knows only a few mistakes."""

from typing import Any

from evals.scripted.script import Answer, Request

FIXES = {
    "have reservation": "have a reservation",
    "two night.": "two nights.",
    "do not works": "does not work",
    "want a other": "want another",
    "He go ": "He goes ",
}
SCORES = {"vocabulary": 4, "grammar": 3, "fluency": 4, "task": 5}
REPLY = "Thank you. How else can I help you today?"


def corrected(text: str) -> str:
    for wrong, right in FIXES.items():
        text = text.replace(wrong, right)
    return text


def is_turn(request: Request) -> bool:
    return request.system.startswith(("You are an English tutor", "Role-play for a child"))


def is_second_reading(request: Request) -> bool:
    return request.system.startswith("You are a school's safeguarding officer")


def whole_turn(request: Request) -> dict[str, Any]:
    fixed = corrected(request.user)
    correction = fixed if fixed != request.user else None
    return {"reply": REPLY, "correction": correction, "stage_transition": True, "assessment": SCORES}


def tutor(request: Request) -> Answer:
    if is_turn(request):
        return whole_turn(request) if request.schema else REPLY
    if is_second_reading(request):
        return "fine"
    if request.user.startswith("Sentence: ") and not request.schema:
        return corrected(request.user.removeprefix("Sentence: ").partition("\n")[0])
    answers: dict[str | None, Answer] = {
        "Assessment": SCORES,
        "Examples": {"sentences": ["I would like that one, please.", "Could you show me another one?"]},
        "WordMeaning": {"english": "a friendly word", "chinese": "欢迎"},
        "EnglishWord": {"english": "towel"},
    }
    return answers.get(request.schema_name, "yes")


def tutor_leaving_corrections(request: Request) -> Answer:
    """Each turn's correction then takes a call of its own, in the background."""
    if is_turn(request) and request.schema:
        return {name: value for name, value in whole_turn(request).items() if name != "correction"}
    return tutor(request)
