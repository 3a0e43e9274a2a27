"""Every page of a lesson, at phone width, in both languages."""

import io
from datetime import timedelta
from decimal import Decimal

import PIL.Image
import pytest
from django.utils import timezone
from playwright.sync_api import expect

from exams.assignments import clock
from exams.questions import Image
from tests.browser import assert_accessible
from tests.classroom import blank, multiple, single, sit

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)


def questions(language):
    data = io.BytesIO()
    PIL.Image.new("RGB", (900, 300), "teal").save(data, "PNG")
    picture = (Image.of(data.getvalue(), "image/png", "A rectangle, three times as wide as it is high"),)
    passage, eaten, why, shapes, gaps = {
        "en": (
            "Mia cuts a cake into four equal parts. She eats one, and gives two to her brother.",
            "How much of the cake has **gone**?",
            "One part and two parts make three of the four.",
            ("What is this shape?", "A rectangle", "A quadrilateral", "A circle"),
            "The cake has ______ parts, and ______ is left.",
        ),
        "zh-CN": (
            "小明把一个蛋糕平均分成四份。他吃了一份，又给了弟弟两份。",
            "一共**分掉**了蛋糕的几分之几？",
            "一份加两份，是四份中的三份。",
            ("这是什么图形？", "长方形", "四边形", "圆"),
            "蛋糕一共有______份，还剩______份。",
        ),
    }[language]
    fractions = (r"$\frac{1}{4}$", r"$\frac{1}{2}$", r"$\frac{3}{4}$")
    return (
        single(eaten, *fractions, key=fractions[2], passage=passage, explanation=why),
        blank(gaps, "4", "1", passage=passage, points=Decimal(2)),
        multiple(*shapes, keys=shapes[1:3], images=picture),
    )


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_the_students_pages(page_of, publish, student, language):
    publish(opens_at=timezone.now() + timedelta(days=1))
    sit(publish(attempts_allowed=2), student, q1=["Frog"])
    assignment = publish(*questions(language), minutes=20)
    page = page_of(student, phone=True, language=language)
    assert_accessible(page)

    page.locator(".task .primary").click()
    expect(page.locator(".katex")).to_have_count(3)
    page.get_by_role("radio", name="A 1/4", exact=True).check()
    page.locator("#question-1 .flag").click()
    page.locator("#question-2 .blank input").first.fill("4")
    expect(page.locator("#save-state.saved")).to_be_visible()
    assert_accessible(page)
    assert min(one.bounding_box()["height"] for one in page.locator(".option, .flag, .numbers a").all()) >= 48

    page.context.set_offline(True)
    page.locator("#question-2 .blank input").last.fill("2")
    expect(page.locator("#save-state.unsaved")).to_be_visible()
    assert_accessible(page)
    page.context.set_offline(False)

    page.locator("[name=hand_in]").click()
    page.wait_for_url("**/hand-in/")
    assert_accessible(page)

    page.locator("main form button").click()
    expect(page.locator("#score")).to_have_text("1 / 4")
    assert_accessible(page)

    clock.close_assignment(assignment)
    page.reload()
    expect(page.locator(".marked")).to_have_count(3)
    assert_accessible(page)
