import pytest
from django.urls import reverse

from agents.assistant.conversations import MAX_TEXT
from agents.models import Conversation, Turn
from evals.scripted import ToolUse
from tests.agents.tools.library import shelve
from tests.browser import assert_accessible

HOME = reverse("assistant:home")
REMOVE = ToolUse("remove_question", {"number": 1})


def test_a_conversation_is_its_teachers_alone(assistant, exam, client_of, colleague, outsider, student):
    turn = assistant.ask("remove 1", REMOVE, exam=exam)
    looks = [turn.conversation.get_absolute_url(), reverse("assistant:turn", args=[turn.pk])]
    acts = [
        turn.conversation.get_absolute_url(),
        reverse("assistant:stop", args=[turn.pk]),
        reverse("assistant:undo", args=[turn.changes.get().pk]),
        reverse("assistant:delete", args=[turn.conversation_id]),
    ]
    for person, status in ((colleague, 404), (outsider, 404), (student, 403)):
        client = client_of(person)
        replies = [*map(client.get, looks), *(client.post(url, {"text": "hi"}) for url in acts)]
        assert {reply.status_code for reply in replies} == {status}
    assert "remove 1" not in client_of(colleague).get(HOME).text
    assert client_of(outsider).post(f"{HOME}?exam={exam.pk}", {"text": "remove 1"}).status_code == 404
    assert client_of(colleague).get(f"{HOME}?exam=nonsense").status_code == 404


def test_the_page_comes_back_to_the_conversation_about_an_exam(assistant, exam, client_of, teacher):
    about_exam = assistant.ask("hello", exam=exam).conversation
    latest = assistant.ask("something else").conversation
    client = client_of(teacher)
    assert client.get(f"{HOME}?exam={exam.pk}").url == about_exam.get_absolute_url()
    assert client.get(HOME).url == latest.get_absolute_url()


def test_a_refused_message_stays_in_the_box(client_of, teacher):
    text = "长" * (MAX_TEXT + 1)
    page = client_of(teacher).post(HOME, {"text": text}).text
    assert text in page
    assert "too long" in page


def test_markup_from_the_teacher_or_the_model_stays_text(assistant, client_of, teacher):
    turn = assistant.ask("<img src=x>", "<script>alert(1)</script> ![x](https://example.org/leak.png)")
    page = client_of(teacher).get(turn.conversation.get_absolute_url()).text
    assert not [tag for tag in ("<img src=x", "<script>alert", 'src="https://example.org') if tag in page]
    assert "Nothing was changed." in page


def test_deleting_a_conversation_leaves_the_exam(assistant, exam, client_of, teacher):
    turn = assistant.ask("remove 1", REMOVE, exam=exam)
    client_of(teacher).post(reverse("assistant:delete", args=[turn.conversation_id]))
    assert (Conversation.objects.count(), Turn.objects.count(), exam.items.count()) == (0, 0, 3)


@pytest.mark.browser
@pytest.mark.parametrize(("language", "phone"), [("en", False), ("zh-CN", True)])
def test_asking_watching_and_undoing_in_a_browser(assistant, exam, school, teacher, page_of, language, phone):
    shelve(school, "Physics.pdf", "Buoyancy pushes a boat up.")
    stem = exam.items.all()[2].version.content["stem"]
    page = page_of(teacher, phone=phone, language=language)
    page.goto(f"{HOME}?exam={exam.pk}")
    assert_accessible(page)

    assistant.will(
        ToolUse("search_knowledge", {"query": "buoyancy"}),
        ToolUse("rewrite_question", {"number": 3, "difficulty": "hard"}),
        r"It will now ask for \(\frac{m}{V}\).",
    )
    page.locator("[data-example]").first.click()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.wait_for_selector(".working")
    page.keyboard.type("half-typed")
    assistant.run_waiting()
    page.wait_for_selector(".change .badge.completed")
    page.wait_for_selector(".answer .katex")
    assert page.input_value("textarea") == "half-typed"
    assert stem in page.inner_text(".change dl")
    assert not page.locator(".page [hx-trigger]").count()
    page.click(".answer summary")
    assert "Physics.pdf" in page.inner_text(".answer figcaption")
    assert_accessible(page)

    page.click(".change button")
    page.wait_for_selector(".change.undone")
    assert exam.items.all()[2].version.content["stem"] == stem
