import pytest

from schools.classes import create_class

pytestmark = pytest.mark.browser


def test_a_teacher_takes_students_in_and_an_admin_confirms_one(
    page_of, in_school, school_class, colleague, school_admin, add_member
):
    club = create_class("Club", colleague)
    add_member("emile", name="Émile")
    page = page_of(colleague, phone=True)
    page.goto(f"/admin/classes/{club.pk}/add/")
    for typed, name in [("4B", "Student"), ("mile", "Émile")]:
        page.fill("[name=q]", typed)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        page.get_by_role("checkbox", name=name).check()
    with page.expect_navigation():
        page.get_by_role("button", name="Add to the class").click()
    assert club.taken_in.count() == 2

    page = page_of(school_admin, phone=True)
    page.goto(f"/admin/classes/{club.pk}/")
    with page.expect_navigation():
        page.get_by_role("button", name="Confirm: Émile").click()
    assert [one.name for one in club.taken_in.all()] == ["Student"]


def test_the_export_page_turns_into_the_download(page_of, school_admin, run_waiting):
    page = page_of(school_admin, phone=True)
    page.goto("/admin/school/")
    page.get_by_role("button", name="Export the school").click()
    page.get_by_role("progressbar").wait_for()
    run_waiting()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the archive").click()
    assert download.value.suggested_filename == "hill.zip"
