"""Makes the guides' pictures, docs/pictures/NAME.LANGUAGE.png, from the demo school's samples.

The site runs on loopback, from a temporary folder and without a worker, so no model is fetched or asked.
Chromium is found on PATH or in CHROMIUM. The Chinese pictures need a Chinese font.
"""

import io
import os
import shutil
import sys
import tempfile
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, sync_playwright

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
LOCALES = {"en": "en-GB", "zh": "zh-CN"}
MAX_BYTES = 1_500_000
DESK, PHONE = 1000, 390
MARGIN = 8


def main() -> None:
    names = ("chromium", "chromium-browser", "google-chrome")
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not program:
        sys.exit("Chromium isn't on PATH; set CHROMIUM.")
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        address = start_site(data)
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-background-networking"]
        )
        for language in LOCALES:
            passwords = fresh_demo(language)
            teacher_pictures(sign_in(browser, address, language, *passwords["teacher"], width=DESK), language)
            student_pictures(
                sign_in(browser, address, language, *passwords["student"], width=PHONE), language
            )
        browser.close()
    size = sum(path.stat().st_size for path in FOLDER.glob("*.png"))
    if size > MAX_BYTES:
        sys.exit(f"The pictures take {size:,} bytes, and may take {MAX_BYTES:,}.")
    sys.stdout.write(f"{FOLDER}: {size:,} bytes\n")


def start_site(data: str) -> str:
    """Returns its address. A real installation's settings are dropped, since the database gets emptied."""
    for name in list(os.environ):
        if name.startswith(("EXAMGEN_", "OTEL_", "DATABASE_URL", "REDIS_URL")):
            del os.environ[name]
    os.environ |= {
        "DJANGO_SETTINGS_MODULE": "examgen.settings",
        "DJANGO_ALLOW_ASYNC_UNSAFE": "1",  # Playwright keeps an event loop in this thread
        "EXAMGEN_DATA_DIR": data,
        "EXAMGEN_EMBEDDING_MODEL": "none",
        "EXAMGEN_SPEECH_MODEL": "none",
        "HF_HUB_OFFLINE": "1",
    }
    from django.conf import settings
    from django.core.management import call_command
    from django.core.wsgi import get_wsgi_application
    from waitress import create_server

    if not Path(settings.DATABASES["default"]["NAME"]).resolve().is_relative_to(Path(data).resolve()):
        sys.exit("The settings name a database outside the temporary folder.")
    server = create_server(get_wsgi_application(), host="127.0.0.1", port=0, threads=16)
    call_command("migrate", verbosity=0)
    threading.Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{server.effective_port}"


def fresh_demo(language: str) -> dict[str, tuple[str, str]]:
    """Each role's username and password."""
    from django.core.management import call_command
    from django.utils import translation

    from examgen.demo import prepare_demo

    call_command("flush", interactive=False, verbosity=0)
    os.environ["LC_ALL"] = LOCALES[language].replace("-", "_") + ".UTF-8"  # chooses the samples
    with translation.override("zh-hans" if language == "zh" else "en"):
        return {person.role: (person.user.username, password or "") for person, password in prepare_demo()}


def sign_in(browser: Browser, address: str, language: str, username: str, password: str, width: int) -> Page:
    page = browser.new_page(
        base_url=address, viewport={"width": width, "height": 800}, locale=LOCALES[language]
    )
    page.set_default_timeout(60_000)
    page.goto("/login/")
    page.fill("[name=username]", username)
    page.fill("[name=password]", password)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    return page


def teacher_pictures(page: Page, language: str) -> None:
    from exams.hand_marks.marks import HandMark, give_marks
    from exams.models import Assignment
    from schools.models import Membership, Role, School
    from schools.tenancy import school_scope

    school = School.objects.get()
    with school_scope(school):
        finished, to_sit = Assignment.objects.order_by("created_at")
        written = finished.items.latest("position")
        class_id = finished.classes[0].school_class_id
    content = page.locator(".page > :visible")

    page.goto("/admin/exams/ask/")
    save(f"ask.{language}", page.locator("#paper > h2"), page.locator("#paper .kinds"))

    page.goto(f"/admin/exams/{to_sit.exam_id}/")
    cards = page.locator(".question-card")
    save(f"review.{language}", page.locator("#exam-summary"), cards.first)
    with page.expect_navigation():
        cards.nth(4).locator("a[id$=-edit]").click()  # the matching question
    save(f"editor.{language}", page.locator(".with-preview"), height=660)

    page.goto(f"/admin/assignments/{finished.pk}/marking/{written.pk}/")
    page.locator(".answer-card:visible").wait_for()
    save(f"marking.{language}", page.locator("#marking"), height=560)
    with school_scope(school):  # until the written answers are marked, every total is incomplete
        marks = [HandMark(answer.pk, lines=[0]) for answer in written.answers.all()]
        give_marks(finished, marks, by=Membership.objects.get(role=Role.TEACHER))

    page.goto(f"/admin/assignments/{finished.pk}/gradebook/")
    save(f"gradebook.{language}", *content.all(), height=640)

    page.goto(f"/admin/assignments/{finished.pk}/questions/")
    save(f"analysis.{language}", page.locator("#question-3"))

    page.goto(f"/admin/classes/{class_id}/mastery/")
    save(f"heat-map.{language}", *content.all(), height=466)


def student_pictures(page: Page, language: str) -> None:
    with page.expect_navigation():
        page.locator("form[action$='/start/'] button").first.click()
    page.locator("#question-4 [data-move='1']").first.click()
    matches = page.locator("#question-5 select").first
    matches.select_option(matches.locator("option", has_text="4").get_attribute("value"))
    page.set_viewport_size({"width": PHONE, "height": 4000})  # so that the status bar covers no question
    page.evaluate("document.activeElement.blur()")
    save(f"ordering.{language}", page.locator("#question-4"))
    save(f"matching.{language}", page.locator("#question-5"))


def save(name: str, *parts: Locator, height: int = 900) -> None:
    """The rectangle around `parts`, cut off at `height`, in 256 colours."""
    page = parts[0].page
    for part in parts:
        part.wait_for()
    page.evaluate("document.fonts.ready.then(() => scrollTo(0, 0))")
    boxes = [part.evaluate("element => element.getBoundingClientRect().toJSON()") for part in parts]
    picture = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
    left, top = (max(0, min(box[side] for box in boxes) - MARGIN) for side in ("left", "top"))
    right, bottom = (max(box[side] for box in boxes) + MARGIN for side in ("right", "bottom"))
    cropped = picture.crop((left, top, min(right, picture.width), min(bottom, top + height, picture.height)))
    cropped.quantize(256, Image.Quantize.MAXCOVERAGE).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
