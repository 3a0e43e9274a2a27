from dataclasses import replace

import pytest

from exams.assignments.hand_in import submit_attempt
from exams.copies import copy_of, draw_variants
from exams.models import Answer, Assignment
from exams.question_types import type_of
from exams.results import paper
from exams.results.erasure import forget_untyped
from exams.results.gradebook import gradebook_of
from exams.results.item_reports import item_reports
from exams.results.paper_answers import enter_paper_answers, read_sheet
from exams.sitting.new_attempts import start_attempt
from schools.archive.reader import restore_school
from schools.models import School
from schools.tenancy import every_school, school_scope
from tests.browser import assert_accessible
from tests.classroom import fresh
from tests.exams.results.templates import (
    ADDED,
    ORDER,
    PAPER,
    PRODUCT,
    SUBTRACTED,
    SUM,
    WHY,
    numbers_in,
    sit_by_api,
    template,
)
from tests.schools.test_archive import archive_of
from tests.tutor.practising import AT_ONCE

RIGHT = (
    lambda a, b: [a * b],
    lambda a, b: [a + b],
    lambda a, b: [a, b, a + b],
    lambda a, b: [2 * a, 2 * b],
    lambda a, b: [a + b],
    lambda a, b: ["I took one from the other."],
)
WRONG = (
    lambda a, b: [a + b],
    lambda a, b: [f"{b - a}.0"],
    lambda a, b: [b, a, a + b],
    lambda a, b: [2 * b, 2 * a],
    lambda a, b: [0],
    RIGHT[-1],
)


def test_equal_templates_keep_their_own_option_ids():
    [variant], kind = draw_variants([PRODUCT], "seed"), type_of(PRODUCT)
    for _version in range(2):
        stored = replace(PRODUCT, body=kind.with_ids(PRODUCT.body, None))
        assert copy_of(stored, variant).body.by_id.keys() == stored.body.by_id.keys()


def test_each_student_is_served_marked_and_shown_by_their_own_numbers(
    publish, student, enrol, teacher, api_of, client_of, tab, in_school
):
    assignment, other = publish(*PAPER, shuffle_questions=False, **AT_ONCE), enrol("ann")
    page = client_of(student).get(start_attempt(assignment, student).get_absolute_url()).text
    good, bad = sit_by_api(api_of(student), assignment, *RIGHT), sit_by_api(api_of(other), assignment, *WRONG)
    assert (good.score, bad.score) == (5, 0)
    ours, theirs = ([one.question for one in attempt.answers.all()] for attempt in (good, bad))
    a, b = numbers_in(ours[0].stem)
    assert ours[0].stem in page and f"{a} cm" in page and "[[" not in page
    assert ours[0].stem != theirs[0].stem and ours[4].passage == ours[5].passage != theirs[5].passage
    result = client_of(student).get(f"/attempts/{good.pk}/result/").text
    assert f"It makes {a * b}." in result and ours[5].body.model_answer in result and "[[" not in result

    items = api_of(teacher).get(f"/api/v1/assignments/{assignment.pk}/results/").json()["items"]
    assert [item.get("mistakes") for item in items[:3]] == [
        [{"name": ADDED, "count": 1}],
        [{"name": SUBTRACTED, "count": 1}],
        None,
    ]
    assert items[0]["option_counts"] == {"A": 1, "B": 1, "C": 0}
    assert [(one["right"], one["count"]) for one in items[3]["common_answers"]] == [(True, 1), (False, 1)] * 2
    written = assignment.items.last()
    marking, copied = f"marking/{written.pk}/", f"attempts/{bad.pk}/"
    pages = ("", "gradebook/", "questions/", "report/", "report/projector/", "marking/", marking, copied)
    texts = {name: tab(assignment, name).text for name in pages}
    assert [name for name, text in texts.items() if "[[" in text] == []
    assert all(ADDED in texts[name] and SUBTRACTED in texts[name] for name in pages[2:5])
    assert all(one.stem in texts[copied] for one in theirs)
    for copy in (ours[5], theirs[5]):
        assert all(text in texts[marking] for text in (copy.passage, copy.body.rubric[0].text))
    table = client_of(teacher).get(f"/admin/assignments/{assignment.pk}/gradebook.csv").getvalue().decode()
    assert " | ".join(ours[2].body.items) in table

    archive = archive_of(in_school)
    with every_school():
        School.objects.all().delete()
    with school_scope(restore_school(archive, "school.zip").school):
        restored = Answer.objects.filter(attempt__score=5).order_by("position")
        assert [(one.question.stem, one.question.body) for one in restored] == [
            (q.stem, q.body) for q in ours
        ]
        assert gradebook_of(Assignment.objects.get()).analysis.items[2].p == 0.5


def test_a_decision_holds_for_one_copy_and_a_regrade_for_all(publish, enrol, tab):
    variables = {"a": {"from": 1, "to": 3}}
    assignment = publish(
        template("blank", "Pairs in box [[a]]: ______", variables, blanks=[{"answers": ["[[a]]"]}])
    )
    item, attempts = assignment.items.get(), []
    for name, a, typed in (("a", 2, "4"), ("b", 2, "4"), ("c", 3, "4"), ("d", 3, "6"), ("e", 1, "1")):
        attempt = start_attempt(assignment, enrol(name))
        attempt.answers.update(variant={"picks": [f"a={a}"]}, value=[typed])
        attempts.append(submit_attempt(attempt))

    def scores():
        return [fresh(one).score for one in attempts]

    tab(assignment, "questions/").press("Accept with these numbers")
    forget_untyped(fresh(item))
    assert (scores(), fresh(item).reviewed) == ([1, 1, 0, 0, 1], {"0 a=2": {"4": True}})
    page = tab(assignment, f"questions/{item.pk}/regrade/")
    assert (
        "has no value in the copy “Pairs in box 3" in page.press("Preview", {"blank_0": "[[6/(a-3)]]"}).text
    )
    assert "has no value" in page.press("Preview", {"blank_0": "[[2*z]]"}).text
    preview = page.press("Preview", {"blank_0": "[[2*a]]"})
    [a] = numbers_in(gradebook_of(assignment).questions[0].stem)
    assert f"For example Pairs in box {a}: ______ {2 * a}" in preview.text
    preview.press("Apply the regrade")
    assert (scores(), fresh(item).reviewed) == ([1, 1, 0, 1, 0], {})
    assert assignment.exam.items.get().as_question().body.blanks[0].answers == ("[[2*a]]",)


def test_a_key_is_doubted_only_if_the_copies_agree_on_another(publish, enrol, tab):
    backwards = replace(
        ORDER, stem="Again: [[a]], [[b]].", body=replace(ORDER.body, items=ORDER.body.items[::-1])
    )
    assignment = publish(SUM, ORDER, backwards, shuffle_questions=False)
    for number in range(16):
        attempt, is_able = start_attempt(assignment, enrol(f"s{number}")), number >= 3
        for answer in attempt.answers.all():
            key = list(type_of(answer.question).key(answer.question, answer.variant))
            key = key[::-1] if answer.position == 2 else key
            Answer.objects.filter(pk=answer.pk).update(
                value=key if is_able else [*key[1:], key[0] * (len(key) > 1)]
            )
        submit_attempt(attempt)
    reports = item_reports(gradebook_of(assignment))
    assert [bool(one.statistics.suggested) for one in reports] == [False, False, True]
    assert [len(one.students) for one in reports[0].responses] == [13]
    page = tab(assignment, f"questions/{reports[2].item.pk}/regrade/?{reports[2].suggested_query}")
    assert "13 scores change" in page.text


def test_paper_versions_have_other_numbers_that_last(publish, student, teacher, tab, monkeypatch):
    assignment = publish(*PAPER)
    first, second = ({one.item.label: one for one in paper.paper_version(assignment, v)} for v in "AB")
    assert all(one.variant.picks != second[label].variant.picks for label, one in first.items())
    monkeypatch.setattr(paper, "first_version", None)  # whatever a later release would draw
    for version, layout in (("A", first), ("B", second)):
        assert paper.paper_version(assignment, version) == list(layout.values())
        assert layout["q5"].question.passage == layout["q6"].question.passage
        sheet, keys = (tab(assignment, f"paper/{version}/{end}").text for end in ("", "keys/"))
        added = layout["q2"].question.stem
        assert (
            added.split(":")[0] in sheet and str(sum(numbers_in(added))) in keys and "[[" not in sheet + keys
        )
        cells = ",".join(one.keys[0] for one in layout.values())
        data = f"id,Q1,Q2,Q3,Q4,Q5,Q6\nstudent,{cells}".encode()
        read = read_sheet(assignment, version, data, "sheet.csv", teacher)
        enter_paper_answers(assignment, version, read, by=teacher, replace=True)
        assert assignment.attempts.get().score == 5


@pytest.mark.browser
def test_the_rubric_follows_the_answer_being_marked(page_of, publish, enrol, teacher, api_of):
    assignment = publish(replace(WHY, part=""))
    for name in ("ann", "bo"):
        sit_by_api(api_of(enrol(name)), assignment, RIGHT[-1])
    item, page = assignment.items.get(), page_of(teacher)
    page.set_viewport_size({"width": 375, "height": 740})
    page.goto(f"/admin/assignments/{assignment.pk}/marking/{item.pk}/")
    for answer in item.answers.order_by("pk"):
        a, b = numbers_in(answer.question.passage)
        assert f"There are {b - a} more." in page.inner_text(".answer-card:visible")
        assert page.inner_text("[data-line] .wording") == f"Takes away {a}"
        assert_accessible(page)
        page.keyboard.press("1"), page.keyboard.press("Enter")
    page.wait_for_selector("[data-status].success")
    assert [one.score for one in assignment.attempts.all()] == [1, 1]
