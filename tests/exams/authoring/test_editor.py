from dataclasses import replace
from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from playwright.sync_api import expect

from exams.authoring import edits
from exams.models import QuestionVersion
from exams.question_types.blank import Blanks
from exams.question_types.choice import Choice
from exams.questions import Blank, Image, Option, Question
from tests.browser import assert_accessible
from tests.drafts import PERIMETER, PLANET, RIVER, exam_of, form_data, png

pytestmark = pytest.mark.usefixtures("in_school")

PICTURE = Image.of(png(), "image/png", "A red box")
ELABORATE = [
    Question(
        "multiple",
        "What does <b> & this print?\n```\n  print(1)\n```",
        Choice(
            (Option("  1\n2", True, (PICTURE,)), Option("$x^2$", True), Option("None of these", fixed=True))
        ),
        passage="\n　　春天来了。\n\n第二段 </textarea>",
        explanation="Because.",
        topic="Code",
        difficulty="hard",
        images=(PICTURE,),
    ),
    Question(
        "blank",
        "______ weighs ______.",
        Blanks(
            (
                Blank(("Co", "cobalt"), case_sensitive=True, exact=True),
                Blank(("58.9",), "g", Decimal("0.05")),
            )
        ),
    ),
    replace(PERIMETER, body=Blanks((Blank(("24",), tolerance=Decimal(0)),))),
    Question("blank", "______, ______", Blanks((Blank(("1/2",), form="simplest"), Blank(("3",))), True)),
]


@pytest.fixture
def client(client_of, teacher):
    return client_of(teacher)


def open_editor(client, question):
    [item] = edits.items_of(exam_of(question))
    address = reverse("authoring:edit_question", args=[item.exam_id, item.pk])
    return item, address, form_data(client.get(address))


def held(exam):
    return [replace(question, id="", check=None) for question in edits.exam_content(exam).questions]


def upload(data, name="box.png"):
    return {"file": SimpleUploadedFile(name, data)}


@pytest.mark.parametrize("question", ELABORATE)
def test_an_untouched_form_changes_nothing_and_an_edit_only_its_field(client, question):
    item, address, data = open_editor(client, question)

    assert client.post(address, data).status_code == 302
    assert QuestionVersion.objects.count() == 1

    client.post(address, data | {"topic": "New"})
    assert held(item.exam) == [replace(question, topic="New")]


def test_writing_a_question_drops_the_options_left_empty(client, teacher):
    exam = exam_of()
    address = reverse("authoring:add_question", args=[exam.pk])
    data = form_data(client.get(address))
    first, _second, third, _fourth = data["option"]
    typed = {"stem": "Sky?", f"option-{first}-text": "Red", f"option-{third}-text": "Blue"}

    client.post(address, data | typed | {f"option-{third}-correct": "on"})

    assert held(exam) == [Question("single", "Sky?", Choice((Option("Red"), Option("Blue", True))))]
    assert QuestionVersion.objects.get().author == teacher


def test_rows_are_added_and_removed_without_saving_or_losing_anything(client):
    item, address, data = open_editor(client, PLANET)
    data = form_data(
        client.post(address, data | {"stem": "Typed", "action": f"remove-option-{data['option'][1]}"})
    )
    data = form_data(client.post(address, data | {"action": "add-option"}))
    assert held(item.exam) == [PLANET]

    client.post(address, data | {f"option-{data['option'][-1]}-text": "Earth"})

    [question] = held(item.exam)
    assert (question.stem, [option.text for option in question.body.options]) == (
        "Typed",
        ["Mercury", "Mars", "Earth"],
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"stem": "  "}, "Type the question."),
        ({"stem": "______ and ______"}, "match their answers"),
        ({"stem": "x" * 20_001}, "at most 20000"),
        ({"stem": "a\0b"}, "Null characters"),
        ({"type": "essay"}, "valid choice"),
        ({"blank-{}-tolerance": "-1"}, "greater than or equal to 0"),
        ({"blank-{}-tolerance": "NaN"}, "Enter a number"),
        ({"blank-{}-answers": ""}, "no answer"),
        ({"blank-{}-answers": "x" * 1001}, "1000 characters"),
    ],
)
def test_a_refusal_says_why_and_keeps_what_was_typed(client, change, message):
    item, address, data = open_editor(client, PERIMETER)
    change = {name.format(data["blank"][0]): value for name, value in change.items()}

    response = client.post(address, data | change | {"explanation": "Four sides."})

    assert message in response.text
    assert form_data(response)["explanation"] == ["Four sides."]
    assert held(item.exam) == [PERIMETER]


def test_a_picture_needs_a_description_and_is_uploaded_only_once(client):
    item, address, data = open_editor(client, PLANET)
    response = client.post(address, data | upload(png()))
    assert "Describe the picture." in response.text

    data = form_data(response)
    row = data["picture"][0]
    client.post(
        address, data | {f"picture-{row}-alt": "A red box", f"picture-{row}-place": data["option"][1]}
    )

    assert held(item.exam)[0].body.options[1].images == (PICTURE,)
    served = client.get(reverse("authoring:image", args=[PICTURE.digest]))
    assert (served.content, served["Content-Type"]) == (png(), "image/png")


@pytest.mark.parametrize(
    ("data", "message"), [(b"<svg/>", "readable PNG"), (bytes(6 * 2**20), "5 MB")], ids=["svg", "large"]
)
def test_a_bad_picture_is_refused_by_name(client, data, message):
    item, address, form = open_editor(client, PLANET)
    response = client.post(address, form | {"stem": "Typed"} | upload(data))
    assert "box.png" in response.text and message in response.text
    assert form_data(response)["stem"] == ["Typed"]
    assert held(item.exam) == [PLANET]


def test_a_picture_that_the_school_does_not_have_is_refused(client):
    item, address, data = open_editor(client, PLANET)
    response = client.post(
        address, data | {"picture": "a", "picture-a-digest": "0" * 64, "picture-a-alt": "?"}
    )
    assert "A picture is missing" in response.text
    assert held(item.exam) == [PLANET]


@pytest.mark.parametrize(("action", "stems"), [("save", ["Mine"]), ("save-as-new", ["Theirs", "Mine"])])
def test_two_teachers_editing_at_once_lose_nothing(client, client_of, colleague, action, stems):
    item, address, data = open_editor(client, PLANET)
    client_of(colleague).post(address, data | {"stem": "Theirs"})

    clash = client.post(address, data | {"stem": "Mine"})
    assert "Theirs" in clash.text and "Colleague" in clash.text
    client.post(address, form_data(clash) | {"action": action})

    assert [question.stem for question in held(item.exam)] == stems
    assert QuestionVersion.objects.filter(content__stem="Theirs").exists()


def test_a_question_removed_meanwhile_can_be_saved_as_new(client):
    item, address, data = open_editor(client, PLANET)
    edits.remove_question(item)
    clash = client.post(address, data | {"stem": "Mine"})
    assert "Someone removed" in clash.text
    client.post(address, form_data(clash) | {"action": "save-as-new"})
    assert [question.stem for question in held(item.exam)] == ["Mine"]


def test_an_earlier_version_can_be_put_back(client):
    item, address, _data = open_editor(client, PLANET)
    edits.edit_question(item, RIVER)
    assert "Mercury" in client.get(address).text

    client.post(reverse("authoring:restore", args=[item.exam_id, item.pk]), {"number": 1})

    assert held(item.exam) == [PLANET]
    assert QuestionVersion.objects.get(is_latest=True).number == 1


def test_the_preview_typesets_and_checks_without_saving(client):
    item, _address, data = open_editor(client, PERIMETER)
    response = client.post(
        reverse("authoring:typeset", args=[item.exam_id]), data | {"stem": "$7 + 5 =$ ______"}
    )
    assert 'class="maths"' in response.text and "check-result rejected" in response.text
    assert held(item.exam) == [PERIMETER]


def test_changing_the_type_loses_nothing_that_was_typed(client):
    item, address, data = open_editor(client, PLANET)
    refused = client.post(address, data | {"type": "blank"})
    assert "The question has no answer." in refused.text

    client.post(address, form_data(refused) | {"type": "single", "topic": "New"})

    assert held(item.exam) == [replace(PLANET, topic="New")]


def test_only_the_chosen_types_fields_show_and_typing_survives_a_change_of_type(page_of, teacher):
    page = page_of(teacher, phone=True)
    page.goto(reverse("authoring:add_question", args=[exam_of().pk]))
    fields = page.locator("[data-folders] textarea:visible")
    types = page.locator("[name=type]").all()
    page.locator("[name=stem]").fill("Which?")
    for number, radio in enumerate(types):
        radio.check()
        expect(page.locator("[data-folders]:visible")).to_have_count(1)
        fields.first.fill(f"typed {number}")
        count = fields.count()
        page.locator("[data-folders]:visible [id^=add-]").first.press("Enter")
        expect(fields).not_to_have_count(count)
        expect(page.locator("textarea:focus")).to_have_value("")
        assert_accessible(page)
    for number, radio in list(enumerate(types))[1:]:  # single and multiple choice share their options
        radio.check()
        expect(fields.first).to_have_value(f"typed {number}")
