import pytest

from tests.browser import assert_accessible
from tests.classroom import exam  # noqa: F401

pytestmark = pytest.mark.browser


def test_sharing_from_two_tabs_and_reading_on_a_phone(page_of, exam, teacher, colleague, add_member):  # noqa: F811
    editor, address = add_member("eve", "teacher"), exam.get_absolute_url()
    page = page_of(teacher)
    page.goto(address)
    page.get_by_role("link", name="Share", exact=True).click()
    assert_accessible(page)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    for tab, person, access in ((page, "Colleague", "Can read"), (other_tab, "Eve", "Can edit")):
        tab.get_by_label(person).select_option(label=access)
        tab.get_by_role("button", name="Save").dblclick()
        tab.get_by_text("Shared with colleagues").wait_for()
    assert (list(exam.readers.all()), list(exam.editors.all())) == ([colleague], [editor])

    phone = page_of(colleague, phone=True)
    phone.goto(address)
    assert_accessible(phone)
    assert not phone.get_by_role("link", name="Edit", exact=True).count()
    phone.get_by_role("button", name="Duplicate").click()
    phone.get_by_role("link", name="Edit", exact=True).first.wait_for()
