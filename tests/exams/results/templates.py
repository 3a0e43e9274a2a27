"""A paper of templates, one of each type, and students who work from the numbers that they are served."""

import re

from exams.formats.exam_json import question_from_json

VARIABLES = {"a": {"from": 11, "to": 500}, "b": {"from": 1001, "to": 9000}}


def template(kind, stem, variables=VARIABLES, **fields):
    return question_from_json({"type": kind, "stem": stem, "variables": variables} | fields)


ADDED, SUBTRACTED = "Added instead", "Subtracted instead"
BAR = {"points": {"A": [0, 0], "B": [4, 0]}, "segments": [{"points": "A B", "label": "[[a]] cm"}]}
PRODUCT = template(
    "single",
    "Multiply [[a]] by [[b]].",
    options=[{"text": "[[a*b]]", "correct": True}, {"text": "[[a+b]]"}, {"text": "[[b-a]]"}],
    mistakes=[{"answer": "[[a+b]]", "name": ADDED}],
    images=[{"figure": {"kind": "geometry"} | BAR}],
    explanation="It makes [[a*b]].",
)
SUM = template(
    "blank",
    "Add [[a]] to [[b]]: ______",
    blanks=[{"answers": ["[[a+b]]"]}],
    mistakes=[{"answer": "[[b-a]]", "name": SUBTRACTED}],
)
ORDER = template("ordering", "Order [[a]], [[b]] and their sum.", items=["[[a]]", "[[b]]", "[[a+b]]"])
DOUBLES = template(
    "matching",
    "Double [[a]] and [[b]].",
    pairs=[{"left": "[[a]]", "right": "[[2*a]]"}, {"left": "[[b]]", "right": "[[2*b]]"}],
)
SHOP = {"passage": "A shop has [[a]] pens and [[b]] pins."}
TOTAL = template("blank", "In all: ______", blanks=[{"answers": ["[[a+b]]"]}], part="(1)", **SHOP)
WHY = template(
    "written",
    "How many more pins?",
    model_answer="There are [[b-a]] more.",
    rubric=[{"text": "Takes away [[a]]", "points": 1}],
    part="(2)",
    **SHOP,
)
PAPER = (PRODUCT, SUM, ORDER, DOUBLES, TOTAL, WHY)


def numbers_in(text):
    return tuple(map(int, re.findall(r"\d+", text)))


def sit_by_api(api, assignment, *solvers):
    """Each solver gives the texts of an answer from a question's a and b. Returns the marked attempt."""
    paper = api.post(f"/api/v1/assignments/{assignment.pk}/attempts/").json()
    assert not re.search(r"\[\[[a-z2]|variables|instead", str(paper))
    for question, solve in zip(paper["questions"], solvers, strict=True):
        ids = {option["text"]: option["id"] for option in question.get("options", ())}
        texts = map(str, solve(*numbers_in(question.get("passage") or question["stem"])))
        sent = {"value": [ids[text] if ids else text for text in texts], "revision": 1}
        saved = api.put(f"/api/v1/attempts/{paper['id']}/answers/{question['id']}/", sent, format="json")
        assert saved.status_code == 200
    api.post(f"/api/v1/attempts/{paper['id']}/submit/")
    return assignment.attempts.get(pk=paper["id"])
