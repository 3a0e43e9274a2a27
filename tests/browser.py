"""Chromium, for tests marked `browser`."""

import os
import shutil

import pytest

from tests.people import PASSWORD

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Playwright keeps an event loop running in this thread, so its tests come after all the others."""
    items.sort(key=lambda item: "chromium" in item.fixturenames)


def launch(browser_type, *options):
    # The shell is the same engine without windows, which take seconds to make for each new device.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium isn't on PATH; set CHROMIUM.")
    return browser_type.launch(executable_path=program, args=[*QUIET, "--disable-gpu", *options])


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    with sync_playwright() as playwright, launch(playwright.chromium) as launched:
        yield launched


@pytest.fixture
def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def open_page(browser):
    """open_page(address, username, password) signs in on a new device.

    The test fails if a page raises a script error, breaks the CSP or asks another host for anything.
    """
    faults = []

    def open_signed_in(address, username, password=PASSWORD, *, phone=False, language="en"):
        size = {"width": 375, "height": 740} if phone else {"width": 1280, "height": 860}
        context = browser.new_context(base_url=address, viewport=size, locale=language)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda r: r.url.startswith((address, "data:", "blob:")) or faults.append(r.url))
        context.on(
            "console", lambda said: "Content Security Policy" in said.text and faults.append(said.text)
        )
        page = context.new_page()
        page.goto("/login/")
        page.fill("[name=username]", username)
        page.fill("[name=password]", password)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        return page

    yield open_signed_in
    assert not faults


@pytest.fixture
def page_of(live_server, transactional_db, open_page):
    """page_of(teacher, phone=True, language="zh-CN") is that person's signed-in page."""
    return lambda membership, **device: open_page(live_server.url, membership.user.username, **device)


def assert_accessible(page):
    """No WCAG 2.2 AA violation that axe can find, and no sideways scrolling."""
    from axe_playwright_python.sync_playwright import Axe

    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    options = {"runOnly": {"type": "tag", "values": tags}, "resultTypes": ["violations"]}
    results = Axe().run(page, options=options)
    assert not results.violations_count, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= window.innerWidth"), page.url
