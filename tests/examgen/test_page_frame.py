"""What surrounds every page: its language, and the menu."""

import pytest
from django.template.loader import render_to_string
from django.utils import translation
from playwright.sync_api import expect

from tests.browser import assert_accessible


@pytest.mark.parametrize("name", ["400", "403_csrf", "500", "503"])
def test_an_error_page_without_a_request_names_its_language(name):
    with translation.override("zh-hans"):
        assert '<html lang="zh-hans">' in render_to_string(f"{name}.html")


@pytest.mark.browser
def test_the_menu_marks_the_section_of_each_page_and_fits_a_phone(page_of, school_admin):
    page = page_of(school_admin, phone=True)
    sections = {
        "/admin/": ["Home"],
        "/admin/exams/import/": ["Exams"],
        "/admin/practice/": ["Exams"],
        "/admin/exports/": ["Dashboards"],
        "/account/": [],
    }
    for address, marked in sections.items():
        page.goto(address)
        assert page.locator(".bar nav [aria-current]").all_inner_texts() == marked
        for link in page.locator(".bar nav [aria-current]").all():
            expect(link).to_be_in_viewport(ratio=1)
    assert len({link.bounding_box()["y"] for link in page.locator(".bar nav a").all()}) == 1
    assert page.locator(".bar nav").bounding_box()["y"] < 60  # the logo and the account share one row
    assert_accessible(page)
