"""Sections, parts, pools, written answers and photos, as a student meets them."""

import base64
import io
import json
import re
from dataclasses import replace
from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image
from playwright.sync_api import expect

from exams.assignments.clock import close_assignment
from exams.assignments.hand_in import submit_attempt
from exams.assignments.publication import publish_exam
from exams.authoring.edits import create_exam
from exams.hand_marks.marks import HandMark, give_marks
from exams.models import Assignment, LateAnswer
from exams.models.photo import AnswerPhoto
from exams.question_types.written import Scheme
from exams.question_types.written.sitting import keep_both
from exams.questions import ExamContent, Question, RubricLine, Section
from exams.sitting.new_attempts import start_attempt
from schools.archive.reader import restore_school
from schools.archive.writer import export_school
from schools.personal_data import erase_student, export_student
from schools.tenancy import school_scope
from tests.browser import assert_accessible
from tests.classroom import blank, fresh, single
from tests.exams.sitting.test_browser import opened, poll, shows
from tests.exams.sitting.test_pages import hidden_fields, picture, url
from textio.errors import BadInput
from textio.images import clean_photo
from textio.rich_text import render_typed

RUBRIC = (RubricLine("Names the inequality", Decimal(2)), RubricLine("Compares lengths", Decimal(1)))
SCHEME = Scheme(RUBRIC, "Any detour is longer.")
FIELD = {"passage": "A field is 30 m by 40 m.", "passage_images": (picture("green"),), "section": "b"}
POOL = {"p1": picture("red"), "p2": picture("blue")}
PAPER = ExamContent(
    (
        *(
            single(f"Is this picture {name}?", "Yes", "No", key="Yes", id=name, section="a", images=(image,))
            for name, image in POOL.items()
        ),
        replace(blank("Its diagonal is ______ m.", "50", id="d", part="(1)"), **FIELD),
        Question("written", "Why is it shortest?", SCHEME, id="w", part="(2)", points=Decimal(3), **FIELD),
    ),
    "Unit 3",
    instructions="No calculators.",
    sections=(Section("a", "Warm-up", draw=1), Section("b", "Problems", "Show your working.")),
)


@pytest.fixture
def attempt(in_school, school_class, teacher, student):
    assignment = publish_exam(create_exam(PAPER, by=teacher), school_class, by=teacher)
    return start_attempt(assignment, student)


def photo_bytes(colour="white", size=(60, 40), kind="JPEG", mode="RGB", **options):
    Image.new(mode, size, colour).save(output := io.BytesIO(), kind, **options)
    return output.getvalue()


def upload(data):
    return {"photo": SimpleUploadedFile("page.jpg", data)}


def essay(attempt):
    return attempt.answers.get(item__label="w")


def send(client, attempt, text, includes):
    change = {"kind": "answer", "question": "w", "value": [text], "includes": includes}
    changes = [change | {"revision": max(includes.values())}]
    return client.post(url("save", attempt), {"changes": changes}, "application/json").json()["outcomes"][0]


def test_typed_text_keeps_its_lines_and_maths_and_is_never_markup():
    assert render_typed("# <b>a</b> *b* [c](https://x.org)\r\n  1. $x<2$ costs $5") == (
        "# &lt;b&gt;a&lt;/b&gt; *b* [c](https://x.org)<br>&nbsp;&nbsp;1. "
        '<span class="maths">\\(x&lt;2\\)</span> costs $5'
    )


def test_two_texts_are_both_kept():
    for saved, sent, both in [
        ("One. Two.", "One.", "One. Two."),
        ("One.", "", "One."),
        ("", "One.", "One."),
        ("Title\nMine", "Title\nYours\n\nMore", "Title\nMine\n\nYours\n\nMore"),
        ("Mine\n\nYou", "Yours", "Mine\n\nYours"),
        ("x=12", "So\nx=1", "x=12\n\nSo\nx=1"),
    ]:
        assert keep_both([saved], [sent]) == [both]


def test_a_photo_is_upright_small_and_without_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretPhone"
    exif.get_ifd(0x8825)[1] = "N"
    tagged = photo_bytes(size=(4000, 1000), exif=exif, comment=b"SecretPlace", xmp=b"SecretPlace")
    kept = Image.open(io.BytesIO(data := clean_photo(tagged + b"SecretTail", "a")))
    assert (kept.format, kept.size, dict(kept.getexif())) == ("JPEG", (500, 2000), {})
    assert b"Secret" not in data
    for colour, mode, grey in [((0, 0, 0, 0), "RGBA", 255), (128 * 256, "I;16", 128)]:
        cleaned = clean_photo(photo_bytes(colour, kind="PNG", mode=mode), "a")
        assert Image.open(io.BytesIO(cleaned)).getpixel((0, 0)) == (grey,) * 3
    for bad, cause in [
        (b"<svg/>", "isn't a readable"),
        (tagged[:2000], "isn't a readable"),
        (photo_bytes(1, (6000, 5000), "PNG", "1"), "more than 25 million pixels"),
    ]:
        with pytest.raises(BadInput, match=cause):
            clean_photo(bad, "a")


def test_a_paper_from_its_start_to_its_result(attempt, client_of, api_of, student, teacher):
    client, api, address = client_of(student), api_of(student), f"/api/v1/attempts/{attempt.pk}/"
    page, paper = client.get(url("attempt", attempt)).text, api.get(address).json()
    assert [page.count(text) for text in ("No calculators.", "Show your working.", FIELD["passage"])] == [
        1
    ] * 3
    assert page.count(FIELD["passage_images"][0].digest) == 1
    assert re.findall(r">Question ([^<]+)</h2>", page) == ["1", "2", "2 (1)", "2 (2)"]
    assert ">2 (2)</a>" in client.get(url("hand_in", attempt)).text
    assert [(one["title"], one["points"]) for one in paper["sections"]] == [("Warm-up", 1), ("Problems", 4)]
    drawn, _diagonal, last = paper["questions"]
    assert (last["number"], last["section"], last["part"]) == ("2 (2)", "b", "(2)")
    assert api.get(last["passage_images"][0]["url"]).status_code == 200
    for name, image in POOL.items():
        saved = api.put(f"{address}answers/{name}/", {"value": [], "revision": 1}, format="json")
        statuses = {saved.status_code, api.get(f"{address}images/{image.digest}/").status_code}
        assert statuses == {200 if name == drawn["id"] else 404}

    api.put(f"{address}answers/w/", {"value": ["Because\n<i>"], "revision": 1}, format="json")
    Assignment.objects.update(release_scores="on_submit", release_keys="by_hand")
    ended, result = api.post(f"{address}submit/").json(), client.get(url("result", attempt)).text
    assert (ended["score"], ended["total"], ended["unmarked"]) == (0, 5, 1)
    assert "0 / 5" in result and "Incomplete" in result
    assert not re.search("inequality|detour", page + result + json.dumps([paper, ended]))

    Assignment.objects.update(release_keys="on_submit")
    result = client.get(url("result", attempt)).text
    assert "Waiting to be marked" in result and "Wrong" not in result and "Because<br>&lt;i&gt;" in result
    give_marks(attempt.assignment, [HandMark(essay(attempt).pk, lines=(0,), comment="Nearly.")], by=teacher)
    result, feedback = client.get(url("result", attempt)).text, api.get(address).json()["feedback"]["w"]
    assert all(text in result for text in ("2 / 5", "✓ 2 / 2", "Nearly.", "Any detour", "Problems"))
    assert "Incomplete" not in result
    assert [line["earned"] for line in feedback["rubric"]] == [True, False]


def test_a_long_text_is_neither_cut_nor_replaced_unseen(attempt, client_of, student):
    client = client_of(student)

    def submit(form, text):
        return client.post(url("attempt", attempt), form | {"answer-3": text})

    def fresh_form():
        fields = hidden_fields(client.get(url("attempt", attempt)))
        return {"shown-3": fields["shown-3"]}

    stale = fresh_form()
    assert submit(stale, "\r\n字" * 10_000).status_code == 302
    assert essay(attempt).value == ["\n字" * 10_000]
    assert ">\n\n字\n" in client.get(url("attempt", attempt)).text
    refused = submit(fresh_form(), "x" * 20_001)
    assert "longer than 20000" in refused.text and "x" * 20_001 in refused.text
    assert "too long together" in submit(stale, "More").text
    for text in ("ab", "a\nb"):
        submit(fresh_form(), text)
        assert essay(attempt).value == [text]
    submit(stale, "Stale")
    assert essay(attempt).value == ["a\nb\n\nStale"]

    seen = essay(attempt).part_revisions
    for text, writers, code, stored in [
        ("Essay", {"A": 2}, "saved", "Essay"),
        ("Essay", {"A": 2}, "saved", "Essay"),
        ("Draft", {"A": 1}, "older_revision", "Essay"),
        ("Offline", {"B": 1}, "merged", "Essay\n\nOffline"),
        ("Offline", {"B": 1}, "older_revision", "Essay\n\nOffline"),
        ("", {"C": 9}, "merged", "Essay\n\nOffline"),
        ("Tidied", {"A": 10, "B": 1, "C": 9}, "saved", "Tidied"),
    ]:
        assert (send(client, attempt, text, seen | writers)["code"], essay(attempt).value) == (code, [stored])
    assert "Tidied" in client.get(url("clock", attempt)).text
    assert (
        "Tidied"
        not in client.get(url("clock", attempt), headers={"X-Held": f"w={essay(attempt).revision}"}).text
    )

    submit_attempt(attempt)
    assert send(client, attempt, "Late", {"D": 3})["code"] == "attempt_closed"
    assert (essay(attempt).value, LateAnswer.objects.get().value) == (["Tidied"], ["Tidied\n\nLate"])


def test_photos_from_upload_to_erasure(
    attempt, api_of, client_of, student, teacher, colleague, enrol, wait, school, monkeypatch
):
    monkeypatch.setattr("exams.sitting.photos.MAX_PHOTOS", 2)
    api = api_of(student)

    def add(data, question="w", by=api):
        return by.post(f"/api/v1/attempts/{attempt.pk}/photos/{question}/", upload(data), format="multipart")

    first, second = (add(photo_bytes(colour)).json() for colour in ("red", "blue"))
    assert add(photo_bytes("red")).json() == first
    for reply, cause in [
        (add(photo_bytes("green")), "can have 2 photos"),
        (add(photo_bytes(), "d"), "doesn't take photos"),
        (add(bytes(20 * 2**20 + 1)), "the limit is 20 MB"),
    ]:
        assert reply.status_code == 400 and cause in reply.json()["detail"]
    classmate = enrol("classmate")
    assert add(photo_bytes(), by=api_of(classmate)).status_code == 404
    for person, status in [(student, 200), (teacher, 200), (colleague, 404), (classmate, 404)]:
        for reply in (api_of(person).get(first["url"]), client_of(person).get(f"/photos/{first['id']}/")):
            assert reply.status_code == status
            assert status == 404 or "no-store" in reply["Cache-Control"]
    assert api_of(teacher).delete(first["url"]).status_code == 404
    assert api.get(f"/api/v1/attempts/{attempt.pk}/").json()["questions"][-1]["photos"] == [first, second]
    for photo, is_left in [(first, True), (second, False)]:
        assert (api.delete(photo["url"]).status_code, essay(attempt).off_screen) == (204, is_left)

    close_assignment(fresh(attempt.assignment))
    assert essay(attempt).status == "empty"
    in_grace = add(photo_bytes()).json()
    assert (essay(attempt).status, fresh(attempt).unmarked) == ("review", 1)
    wait(minutes=2)
    assert add(photo_bytes("red")).status_code == api.delete(in_grace["url"]).status_code == 409

    data = api.get(in_grace["url"]).content
    for asker in (None, teacher):
        (exported,) = export_student(student, asker)["records"]["answerphoto"]
        assert base64.b64decode(exported["jpeg_base64"]) == data
    assert not {"attempt", "answer", "answerphoto"} & set(export_student(student, colleague)["records"])
    export_school(school, archive := io.BytesIO())
    erase_student(student)
    assert not AnswerPhoto.objects.exists()
    Assignment.objects.all().delete()
    school.delete()
    with school_scope(restore_school(archive.getvalue(), "a.zip").school):
        assert bytes(AnswerPhoto.objects.get().data) == data
        Assignment.objects.all().delete()
        assert not AnswerPhoto.objects.exists()


def test_writing_on_two_devices_and_sending_a_photo(page_of, attempt):
    phone, laptop = (opened(page_of(attempt.student, phone=is_phone), attempt) for is_phone in (True, False))
    small, large = phone.locator("textarea"), laptop.locator("textarea")
    phone.context.set_offline(True)
    large.fill("It's well-known: 三角形 $a+b>c$\n" + "so " * 100)
    expect(laptop.locator("#count-3")).to_contain_text("Words: 108 ")
    expect(laptop.locator("[data-preview] .katex")).to_be_visible()
    shows(laptop, "Saved")

    small.fill("A later note")
    file = {"name": "page.jpg", "mimeType": "image/jpeg", "buffer": photo_bytes("tan")}
    phone.locator("[type=file]").set_input_files(file)
    expect(phone.get_by_role("button", name="Try again")).to_be_visible()
    phone.context.set_offline(False)
    both = f"{large.input_value()}\n\nA later note"
    expect(small).to_have_value(both)
    shows(phone, "Saved")
    poll(laptop)
    expect(large).to_have_value(both)
    expect(laptop.get_by_alt_text("Photo of your working")).to_be_visible()
    laptop.set_viewport_size(phone.viewport_size)  # axe trips on the styles that the phone missed offline
    assert_accessible(laptop)

    with laptop.expect_response("**/clock/") as polled:
        laptop.evaluate("htmx.trigger('#clock', 'refresh')")
    assert "A later note" not in polled.value.text()

    large.fill("x" * 20_001)
    expect(laptop.locator("#error-3")).to_contain_text("longer than 20000")
    large.fill("Tidied")
    shows(laptop, "Saved")
    phone.locator("[type=file]").set_input_files(file | {"buffer": photo_bytes("blue")})
    phone.get_by_role("button", name="Hand in").click()
    expect(phone.get_by_text("You haven't answered 2 questions.")).to_be_visible()
    assert (essay(attempt).value, essay(attempt).photos.count()) == (["Tidied"], 2)
