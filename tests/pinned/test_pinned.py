"""What Examgen gives for one varied exam. After a change that is meant, run with PIN=1 and read the diff."""

import io
import json
import os
import re
import zipfile
from pathlib import Path

import pytest
from django.core.management import call_command

from exams.formats import FORMATS, read_exam, write_exam
from exams.formats.exam_json import exam_to_json

HERE = Path(__file__).parent
EXAM = HERE / "exam.json"
# The parts of an Office file that are ours, and not a library's.
OURS = re.compile(
    r"word/document\.xml|xl/(worksheets/sheet\d|sharedStrings)\.xml|(?!word/|xl/|docProps/).*\.xml"
)
TYPED = {
    "sum": ["$\\frac{3}{4}$"],
    "primes": ["2", "11"],
    "queens": ["Two"],
    "home": ["hive"],
    "speed": ["12.5 m/s"],
    "capitals": ["paris", "Rome"],
    "simplest": ["6/8"],
    "诗": ["疑是地上霜"],
}


def assert_pinned(name, text):
    file = HERE / "outputs" / name
    if os.environ.get("PIN"):
        file.write_text(text, encoding="utf-8", newline="")
    assert text == file.read_bytes().decode()


def as_json(value):
    return json.dumps(value, ensure_ascii=False, indent=1) + "\n"


def printed(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=io.StringIO())
    return json.loads(out.getvalue())


@pytest.mark.parametrize("name", [name for name, entry in FORMATS.items() if entry.writes])
def test_each_export(name):
    written = write_exam(read_exam(EXAM.read_bytes(), EXAM.name).exam, name)
    if zipfile.is_zipfile(file := io.BytesIO(written.data)):
        archive = zipfile.ZipFile(file)
        parts = [
            f"== {part}\n{archive.read(part).decode()}" for part in archive.namelist() if OURS.fullmatch(part)
        ]
    elif name == "html":  # without its copy of the site's scripts and styles
        parts = [re.sub(r"(?s)<(script|style)\b.*?</\1>|<meta [^>]*>", "", written.data.decode())]
        parts = [re.sub(r"\s+", " ", parts[0])]
    else:
        parts = [written.data.decode()]
    parts.append(f"== problems\n{as_json([str(problem) for problem in written.problems])}")
    if FORMATS[name].reads:
        back = read_exam(written.data, f"exam.{written.extension}")
        parts.append(f"== read back\n{json.dumps(exam_to_json(back.exam), ensure_ascii=False)}\n")
    assert_pinned(f"export-{name}.txt", re.sub("g[0-9a-f]{32}", "DIGEST", "\n".join(parts)))


def test_marks():
    rules = ("all_or_nothing", "right_minus_wrong", "subset")
    marks = [printed("mark", EXAM, HERE / "responses.csv", "--rule", rule) for rule in rules]
    assert_pinned("marks.txt", "".join(json.dumps(one, ensure_ascii=False) + "\n" for one in marks))


def test_api_replies(teacher, student, school_class, api_of):
    staff, child, replies = api_of(teacher), api_of(student), []

    def call(client, method, address, body=None):
        reply = getattr(client, method)(f"/api/v1/{address}/", body)
        replies.append(
            f"{method} {address} {reply.status_code} {json.dumps(reply.json(), ensure_ascii=False)}\n"
        )
        return reply.json()

    exam = call(staff, "post", "exams", json.loads(EXAM.read_bytes()))["id"]
    call(staff, "post", f"exams/{exam}/questions/wrong/approve")
    settings = {"class": school_class.pk, "marking_rule": "subset", "shuffle_options": False}
    settings |= {"shuffle_questions": False, "release_keys": "on_submit", "release_explanations": "on_submit"}
    assignment = call(staff, "post", f"exams/{exam}/assignments", settings)["id"]
    attempt = call(child, "post", f"assignments/{assignment}/attempts")
    for question in attempt["questions"]:
        ids = {option["text"]: option["id"] for option in question["options"]}
        value = [ids.get(text, text) for text in TYPED.get(question["id"], [])]
        address = f"attempts/{attempt['id']}/answers/{question['id']}"
        call(child, "put", address, {"value": value, "revision": 1})
    for question, value in (("sum", ["none"]), ("home", ["a", "b"]), ("home", "a")):
        call(child, "put", f"attempts/{attempt['id']}/answers/{question}", {"value": value, "revision": 2})
    call(child, "post", f"attempts/{attempt['id']}/submit")
    call(child, "get", "assignments")
    call(staff, "get", f"assignments/{assignment}/results")

    names = {}
    random = r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|(?<=\")[0-9a-f]{12}(?=\")"
    text = re.sub(random, lambda found: names.setdefault(found[0], f"ID{len(names)}"), "".join(replies))
    assert_pinned("api.txt", re.sub(r"\d{4}-\d\d-\d\dT[^\"]+", "TIME", text))
