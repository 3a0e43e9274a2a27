"""The skill pages, and a school's own skills."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from playwright.sync_api import expect

from exams.authoring import edits
from exams.authoring.readiness import publishing_obstacles
from exams.authoring.skills import read_own_skill, skills_for
from exams.models import Exam
from exams.models.skill import SchoolSkill
from tests.browser import assert_accessible
from tests.drafts import choice, exam_of, form_data
from textio.errors import BadInput

PROBLEM = """
  - variables:
      a: {from: 3, to: 6}
    conditions: [a != 4]
    wordings: ["A rug is a square with sides of [[a]] m."]
    steps:
      - ask: Find the length of two sides.
        gap: Two sides measure ______ m.
        answer: "[[2*a]]"
        mistakes: [{answer: "[[a]]", name: Took one side}]
        method: Doubles the side
        working: Twice [[a]] is [[2*a]].
      - ask: Find its area.
        gap: Its area is ______ m².
        answer: "[[a*a]]"
        mistakes: [{answer: "[[4*a]]", name: Found the perimeter}]
        method: Squares the side
        working: The area is [[a*a]].
"""
RUGS = "title: Square rugs\nsubject: Maths\ngrades: [3, 4]\nnames: [rugs]\n" + "".join(
    f"{level}:{PROBLEM}" for level in ("easy", "medium", "hard")
)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("subject", "\tsubject", "line 2"),
        ("conditions", "conditons", "no field “conditons”"),
        ("        method: Doubles the side\n", "", r"easy\[0\], steps\[0\]: “method” is missing"),
        ("a != 4", "a > 9", r"easy\[0\].*“a > 9”"),
        ("Twice [[a]]", "Twice [[b]]", "no variable “b”"),
        ("[3, 4]", "[4, 3]", "grades"),
        ("rugs]", f"{'x' * 140_000}]", "rugs.yaml"),
        (RUGS, "Hello", "isn't a skill"),
    ],
    ids=range(8),
)
def test_a_bad_skill_is_refused_with_its_place(old, new, said):
    with pytest.raises(BadInput, match=said):
        read_own_skill(RUGS.replace(old, new, 1), "rugs.yaml")


@pytest.mark.usefixtures("in_school")
def test_a_library_skill_gives_checked_questions_until_they_are_changed(client_of, teacher):
    client, exam = client_of(teacher), exam_of()
    address = reverse("authoring:skill", args=["linear-equations"])
    for search, is_found in (
        ({"words": "解方程", "grade": 7}, True),
        ({"words": "解方程", "grade": 1}, False),
    ):
        assert (address in client.get(reverse("authoring:skills"), search).content.decode()) == is_found
    shown = client.get(address, {"language": "zh", "type": "written"}).content.decode()
    assert "已知方程" in shown
    assert "[[" not in shown
    for name, count in (("written", 2), ("blank", 1)):
        client.post(address, {"exam": exam.pk, "difficulty": "easy", "type": name, "count": count})
    items = edits.items_of(exam)
    assert [(item.part, item.points) for item in items] == [("(1)", 2), ("(2)", 2)] * 2 + [("", 1)]
    assert {item.version.verdict for item in items} == {"checked"}
    assert "Solving linear equations" in items[-1].as_question().check.evidence[0].text
    assert not publishing_obstacles(exam)
    editor = reverse("authoring:edit_question", args=[exam.pk, items[-1].pk])
    client.post(
        editor, form_data(client.get(editor)) | {"stem": "Ann thinks of [[c]]. Bob thinks of ______."}
    )
    changed = edits.items_of(exam)[-1].as_question()
    assert (changed.skill, changed.check.verdict) == ("linear-equations", "needs_review")


@pytest.mark.usefixtures("in_school")
def test_a_school_adds_uses_replaces_and_deletes_its_own_skill(client_of, teacher):
    client, new = client_of(teacher), reverse("authoring:add_skill")
    assert form_data(client.post(new, {"text": "title: ["}))["text"] == ["title: ["]
    address = client.post(new, {"file": SimpleUploadedFile("rugs.yaml", RUGS.encode("utf-16"))}).url
    row = SchoolSkill.objects.get()
    assert (row.skill_id in skills_for("en"), row.skill_id in skills_for("zh")) == (True, False)
    assert "A rug is a square" in client.get(address, {"language": "zh"}).content.decode()
    client.post(address, {"difficulty": "hard", "type": "single", "count": 1})
    [item] = edits.items_of(Exam.objects.get(title="Square rugs"))
    assert (item.version.verdict, item.exam.subject) == ("needs_review", "math")
    editor = reverse("authoring:edit_skill", args=[row.pk])
    client.post(editor, form_data(client.get(editor)) | {"text": RUGS.replace("Square rugs", "Mats")})
    assert client.get(f"{address}download/").getvalue().startswith(b"title: Mats\n")
    client.post(reverse("authoring:delete_skill", args=[row.pk]))
    assert client.get(address).status_code == 404


def test_the_editor_varies_the_numbers_on_a_phone(page_of, teacher, in_school):
    exam = exam_of(choice("What is 25% of 80?", "20", "55", "105"))
    page = page_of(teacher, phone=True)
    page.goto(reverse("authoring:edit_question", args=[exam.pk, exam.items.get().pk]))
    page.get_by_role("button", name="Vary the numbers").press("Enter")
    expect(page.locator("#id_variables")).to_be_focused()
    expect(page.locator("#preview h3")).to_have_count(5)
    assert_accessible(page)
