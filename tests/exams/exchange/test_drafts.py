"""A draft on the site: changing it, a model's work on it, and importing it."""

import json
import re
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.utils import timezone

from exams.authoring.edits import exam_content
from exams.exchange import drafts
from exams.exchange.entries import Entry
from exams.models import DraftEntry, Exam, ImportDraft
from tests.browser import assert_accessible

pytestmark = pytest.mark.usefixtures("in_school")
START, CONFIRM = "/admin/exams/import/", "/admin/exams/import/confirm/"
SOUND = "1. Which swims?\nA. Cat\nB. Cod\nAnswer: B\n"
KEYLESS = "2. What is 6 × 7?\nA. 42\nB. 48\n"
UNSURE = "\nWhich flies\nBat\nRat\n"


@pytest.fixture
def client(client_of, teacher):
    return client_of(teacher)


def pasted(client, text, **more):
    client.post(START, {"text": text, **more})
    return ImportDraft.objects.latest("created_at")


def act(client, draft, action, row=None, **more):
    given = {"action": action, "entry": row.pk if row else "", **more}
    return client.post(f"{draft.get_absolute_url()}change/", given, follow=True)


def imported(client, draft):
    client.post(CONFIRM, client.get(draft.get_absolute_url()).context["form"].initial)
    return [item.version for item in Exam.objects.latest("created_at").items.all()]


def stems(draft):
    return [(entry := Entry.of(row)).question and entry.question.stem for row in drafts.live(draft)]


def test_doubts_come_first_and_only_unsettled_ones_need_approval(client):
    draft = pasted(client, SOUND + SOUND.replace("1.", "2.") + SOUND.replace("1.", "3."))
    drafts.live(draft).filter(position__gt=0).update(doubts=["It is blurred."], is_doubtful=True)
    page = client.get(draft.get_absolute_url())
    assert [card.number for card in page.context["page"]] == ["2", "3", "1"]
    assert "It is blurred." in page.text and "B. Cod" in page.text
    act(client, draft, "settle", drafts.live(draft)[1])
    assert [(one.doubts, one.needs_approval) for one in imported(client, draft)] == [
        ("", False),
        ("", False),
        ("It is blurred.", True),
    ]
    assert not DraftEntry.objects.exists()
    assert "needs your approval" in client.get(draft.get_absolute_url(), follow=True).text


def test_a_stale_tab_changes_and_imports_nothing_and_keeps_what_was_typed(client):
    draft = pasted(client, SOUND + KEYLESS)
    agreed, row = client.get(draft.get_absolute_url()).context["form"].initial, drafts.live(draft)[0]
    retype = f"{draft.get_absolute_url()}{row.pk}/retype/"
    client.post(retype, {"text": SOUND.replace("swims", "dives") + "2. 1 + 1 = ____\nAnswer: 2"})
    changed = ["Which dives?", "1 + 1 = ____", "What is 6 × 7?"]
    again = client.post(retype, {"text": SOUND.replace("swims", "floats")})
    assert "Which floats?" in again.text
    for reply in (again, act(client, draft, "leave_out", row), client.post(CONFIRM, agreed, follow=True)):
        assert "nothing was done" in reply.text
    assert (stems(draft), Exam.objects.count()) == (changed, 0)

    act(client, draft, "leave_out", drafts.live(draft)[2])
    for _twice in range(2):
        act(client, draft, "undo", seen=2)
    assert stems(draft) == changed
    act(client, draft, "undo", seen=1)
    assert stems(draft) == ["Which swims?", "What is 6 × 7?"]


def test_a_draft_is_its_teachers_alone_and_few_are_kept_for_a_while(
    client, client_of, colleague, school, monkeypatch
):
    monkeypatch.setattr(drafts, "MAX_DRAFTS", 2)
    changed, untouched = pasted(client, SOUND), pasted(client, SOUND)
    row, other = drafts.live(changed)[0], client_of(colleague)
    for end in ("", "change/", "label/", "propose/", "pictures/a/", f"{row.pk}/mend/", f"{row.pk}/retype/"):
        address = changed.get_absolute_url() + end
        assert {other.get(address).status_code, other.post(address).status_code} <= {404, 405}
    act(client, changed, "leave_out", row)
    newest = pasted(client, SOUND)
    assert untouched not in ImportDraft.objects.all() and changed in ImportDraft.objects.all()
    act(client, newest, "leave_out", drafts.live(newest)[0])
    assert "2 unfinished imports" in client.post(START, {"text": SOUND}).text

    ImportDraft.objects.filter(pk=changed.pk).update(updated_at=timezone.now() - timedelta(days=8))
    drafts.forget_old_drafts()
    assert (list(ImportDraft.objects.all()), len(default_storage.listdir(f"{school.pk}/imports")[1])) == (
        [newest],
        1,
    )


def test_keys_come_from_a_second_file_at_every_entry(client, api_of, teacher, tmp_path, capsys):
    paper, keys = SOUND.replace("Answer: B\n", "") + KEYLESS, b"1. B\n2. A\n"
    draft = pasted(client, paper, keys=SimpleUploadedFile("keys.txt", keys))
    assert [one.as_question().body.keys[0].text for one in imported(client, draft)] == ["Cod", "42"]
    given = {"text": paper, "keys": SimpleUploadedFile("keys.txt", keys)}
    exams = [api_of(teacher).post("/api/v1/imports/", given, format="multipart").json()["exam"]]
    (tmp_path / "paper.txt").write_text(paper)
    (tmp_path / "keys.txt").write_bytes(keys)
    for command, more in (("convert", "--to=json"), ("check", "--no-model")):
        call_command(command, str(tmp_path / "paper.txt"), f"--keys={tmp_path / 'keys.txt'}", more)
        exams.append(json.loads(capsys.readouterr().out))
    for exam in exams:
        assert [one["options"][0]["correct"] for one in exam["questions"]] == [False, True]


def test_a_pdf_is_read_in_the_background_and_shown_cropped(client, run_waiting, tmp_path):
    (tmp_path / "a.txt").write_text(SOUND + KEYLESS + "Answer: A")
    call_command("paper", str(tmp_path / "a.txt"), output=str(tmp_path / "a.pdf"))
    cancelled, read = (
        client.post(
            START, {"file": SimpleUploadedFile("a.pdf", (tmp_path / "a.pdf").read_bytes())}, follow=True
        )
        for _twice in range(2)
    )
    act(client, cancelled.context["draft"], "cancel", seen=cancelled.context["workflow"].pk)
    run_waiting()
    assert "Nothing was imported" in client.get(cancelled.context["draft"].get_absolute_url()).text
    page = client.get(read.context["draft"].get_absolute_url())
    crops = [card.original.crops for card in page.context["page"] if card.question]
    assert len({crop for [crop] in crops}) == 2
    assert client.get(crops[0][0]).content.startswith(b"\xff\xd8")


def test_mending_a_passage_changes_it_for_all_its_questions(client):
    draft = pasted(
        client, "Read the passage and answer questions 1-2.\nCod swim in the see.\n\n" + SOUND + KEYLESS
    )
    address = f"{draft.get_absolute_url()}{drafts.live(draft)[0].pk}/mend/"
    typed = client.get(address).context["editor"].data
    typed["passage"] = "Cod swim in the sea."
    client.post(address, dict(typed.lists()))
    assert [one.as_question().passage for one in imported(client, draft)] == ["Cod swim in the sea."] * 2


def test_a_proposed_key_counts_only_once_approved(client, run_waiting):
    draft = pasted(client, KEYLESS.replace("2.", "1.", 1) + KEYLESS.replace("6 × 7", "6 × 8"))
    page = client.post(f"{draft.get_absolute_url()}propose/", follow=True)
    act(client, draft, "cancel", seen=page.context["workflow"].pk)
    run_waiting()
    assert not drafts.live(draft).exclude(proposal="").exists()
    client.post(f"{draft.get_absolute_url()}propose/")
    run_waiting()
    assert drafts.live(draft).exclude(proposal="").count() == 2
    act(client, draft, "approve", drafts.live(draft)[1])
    unapproved, approved = imported(client, draft)
    assert (unapproved.is_malformed, unapproved.as_question().body.keys) == (True, ())
    assert (approved.as_question().body.keys[0].text, approved.needs_approval) == ("48", False)


def test_a_model_labels_lines_but_not_the_teachers_and_stays_in_doubt(client, run_waiting, scripted_model):
    def script(request):
        lines = dict(re.findall(r"(?m)^(line_\d+): (.*)", request.user))
        asked = re.findall(r"line_\d+", request.user.splitlines()[-1])
        keys = {name: "key" for name in asked if "Answer" in lines[name]}
        return json.dumps({name: "stem" if "Which" in lines[name] else "option" for name in asked} | keys)

    scripted_model(script)
    draft = pasted(client, SOUND + UNSURE + SOUND.replace("1.", "2.") + UNSURE.replace("flies", "bites"))
    act(client, draft, "refuse", drafts.live(draft).last())
    client.post(f"{draft.get_absolute_url()}label/")
    run_waiting()
    assert stems(draft) == ["Which swims?", "Which flies", "Which swims?", None]
    entry = Entry.of(drafts.live(draft)[1])
    assert [option.text for option in entry.question.body.options] == ["Bat", "Rat"]
    assert ["A model labelled" in one.doubts for one in imported(client, draft)] == [False, True, False]


def test_a_teacher_mends_splits_and_joins_on_a_phone(page_of, live_server, teacher):
    page = page_of(teacher, phone=True)
    page.goto(live_server.url + START)
    page.fill("#id_text", SOUND + KEYLESS + "\nin all" + UNSURE)
    page.get_by_role("button", name="Preview", exact=True).click()
    page.wait_for_selector(".entry")
    assert_accessible(page)
    left_out = page.locator(".entry", has_text="Lines left out")
    left_out.get_by_role("link", name="Split").click()
    page.get_by_label("Which flies").check()
    page.get_by_role("button", name="Split").click()
    left_out.first.get_by_role("button", name="Join to question 2").click()
    left_out.get_by_role("link", name="Retype").click()
    page.fill("#id_text", "Which flies?\nA. Bat\nB. Rat\nAnswer: A")
    page.get_by_role("button", name="Read it again").click()
    page.get_by_role("link", name="Mend").first.click()
    page.locator("#editor .key-tick input:visible").first.check()
    assert_accessible(page)
    page.get_by_role("button", name="Save", exact=True).dblclick()
    page.get_by_role("button", name="Import", exact=True).dblclick()
    page.get_by_text("3 questions were imported").wait_for()
    page.go_back()
    assert [one.body.keys[0].text for one in exam_content(Exam.objects.get()).questions] == [
        "Cod",
        "42",
        "Bat",
    ]
