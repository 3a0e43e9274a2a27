"""Questions and exams for the tests of the teacher's pages."""

import io
from html.parser import HTMLParser

from PIL import Image as Pillow

from exams.authoring.edits import add_question, create_exam
from exams.authoring.versions import Provenance
from exams.models import Origin
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import SINGLE, Choice
from exams.questions import Blank, Check, ExamContent, Option, Question, Verdict


def choice(stem, key, *others, **fields):
    return Question(SINGLE.name, stem, Choice((Option(key, True), *map(Option, others))), **fields)


PLANET = choice("Which planet is closest to the Sun?", "Mercury", "Venus", "Mars", topic="Planets")
RIVER = choice("中国最长的河流是哪一条？", "长江", "黄河", "珠江")
PERIMETER = Question(
    BLANK.name,
    "A square with 6 cm sides has a perimeter of ______ cm.",
    Blanks((Blank(("24",), "cm"),)),
)
WRONG_SUM = choice("What is 7 + 5?", "13", "12", "11")
KEYLESS = Question(SINGLE.name, "Which is a mammal?", Choice((Option("Whale"), Option("Shark"))))
DOUBT = Check(Verdict.NEEDS_REVIEW, ("The solver chose Venus.",))


def exam_of(*questions, by=None, title="Quiz", **heading):
    return create_exam(ExamContent(questions, title, **heading), by=by)


def generated(exam, question, check, **provenance):
    return add_question(exam, question, provenance=Provenance(Origin.GENERATED, **provenance), check=check)


def png(colour="red"):
    file = io.BytesIO()
    Pillow.new("RGB", (120, 60), colour).save(file, "PNG")
    return file.getvalue()


def form_data(response):
    """What a browser would post from the page's last form with a text box, if nothing were touched."""
    parser = _Forms()
    parser.feed(response.content.decode())
    return parser.chosen


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.current, self.chosen, self.select, self.textarea = {}, {}, None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.current = {}
        elif tag == "select":
            self.select = given["name"]
        elif tag == "option" and ("selected" in given or self.select not in self.current):
            self.current[self.select] = [given["value"]]
        elif tag == "textarea":
            self.chosen, self.textarea = self.current, given["name"]
        elif tag == "input" and given.get("type") != "file":
            is_box = given.get("type") in ("checkbox", "radio")
            if "checked" in given or not is_box:
                self.current.setdefault(given["name"], []).append(given.get("value", "on" if is_box else ""))

    def handle_data(self, text):
        if self.textarea:
            self.current[self.textarea] = [text.removeprefix("\n").replace("\n", "\r\n")]
            self.textarea = None
