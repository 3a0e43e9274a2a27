"""What a school may choose, and where its calls and its key then go. Only loopback is ever dialled."""

import io
import zipfile

import pytest
from django.db import connection

from agents.model_choice.changes import BadChoice, change_model, checked_choice
from agents.models import ModelRole, SchoolModel
from agents.providers import model_for
from agents.providers.errors import FatalModelError
from agents.providers.school_choices import reload_choices
from evals.scripted import Fault
from evals.scripted.script import in_turn
from evals.scripted.tutor import tutor_leaving_corrections
from schools.archive.reader import restore_school
from schools.archive.writer import export_school
from schools.models import Action, AuditEntry
from schools.tenancy import every_school, school_scope
from telemetry.models import ModelCall
from tests.permissions.forms import rows_of

WRITE, PUBLIC = ModelRole.WRITE, "https://models.example/v1"
EXAM = {"subject": "geography", "grade": 5, "count": 2}


def refusal(*typed):
    try:
        checked_choice(WRITE, *typed)
    except BadChoice as error:
        return f"{error.field}: {error}"
    return ""


def test_what_is_typed_is_tidied_or_refused_with_its_place(in_school, school_admin, outsider):
    refused = [
        (("gpt",), "model: “gpt” isn't"),
        (("local:/srv/model.gguf",), "model: Only the operator"),
        (("local", PUBLIC), "model: The built-in"),
        (("openai:a\nb", PUBLIC), "model: A model's name"),
        (("openai:m",), "api_key: This service needs"),
        (("openai:m", "https://api.openai.com/v1/"), "api_key: This service needs"),
        (("openai:m", PUBLIC, "密钥"), "api_key: A key has"),
        (("openai:m", "models.example"), "base_url: “models.example” isn't"),
        (("openai:m", "ftp://ann:hunter2@models.example"), "base_url: “ftp://models.example” isn't"),
        (("openai:m", f"{PUBLIC}?key=hunter2"), "base_url: Leave out"),
        (("openai:m", "http://127.0.0.1:9/v1"), "base_url: 127.0.0.1 is a private"),
        (("openai:m", "http://inner.example/v1"), "base_url: inner.example is a private"),
        (("bedrock:m", "", "key"), "region: Bedrock needs"),
        (("bedrock:m", "", "key", "x.example/"), "region: Bedrock needs"),
        (("bedrock:m", "", "", "eu-west-1"), "api_key: This service needs"),
    ]
    assert [(typed, refusal(*typed)[: len(start)]) for typed, start in refused] == refused
    tidied = checked_choice(WRITE, " openai: m ", f" {PUBLIC}/chat/completions/ ", " Bearer abc\n")
    assert (tidied.model, tidied.base_url, tidied.api_key.reveal()) == ("openai:m", PUBLIC, "abc")
    address = "https://bedrock-runtime.eu-west-1.amazonaws.com"
    assert checked_choice(WRITE, "bedrock:m", address, "key").region == "eu-west-1"


def test_only_a_sole_school_reaches_its_own_network_unlisted(
    in_school, school_admin, other_school, add_member, settings
):
    assert "private" in refusal("openai:m", "http://169.254.0.1/v1")
    change_model(WRITE, checked_choice(WRITE, "openai:m", "http://127.0.0.1:9/v1"), school_admin)
    assert model_for("writer").endpoint.school_id == in_school.pk
    add_member("outsider", "teacher", other_school)
    reload_choices()
    with pytest.raises(FatalModelError, match="EXAMGEN_ALLOWED_MODEL_HOSTS"):
        model_for("writer")
    settings.EXAMGEN_ALLOWED_MODEL_HOSTS = ["127.0.0.1:9"]
    assert model_for("writer").endpoint.school_id == in_school.pk
    assert "private" in refusal("openai:m", "http://127.0.0.1:10/v1")


def test_a_stored_key_goes_only_to_its_own_address(school_admin, api_of):
    api = api_of(school_admin)

    def put(**body):
        return api.put("/api/v1/models/tutor/", {"model": "openai:m"} | body, format="json")

    assert put(base_url=PUBLIC, api_key="first-secret").json()["destination"] == "models.example"
    assert put(base_url=PUBLIC, model="openai:larger").json()["has_key"]
    for moved in ({"base_url": f"{PUBLIC}/x"}, {}, {"base_url": PUBLIC, "model": "anthropic:m"}):
        assert "enter the key again" in put(**moved).json()["detail"]
        assert not api.post("/api/v1/models/tutor/test/", {"model": "openai:m"} | moved, format="json").data[
            "ok"
        ]
    listed = api.get("/api/v1/models/")
    assert [(one["role"], one["model"]) for one in listed.json()["results"] if not one["is_default"]] == [
        ("tutor", "openai:larger")
    ]
    assert "first-secret" not in listed.text
    assert not put(base_url=f"{PUBLIC}/x", api_key="").json()["has_key"]
    assert api.delete("/api/v1/models/tutor/").status_code == 204
    assert api.get("/api/v1/models/tutor/").json()["is_default"]
    with school_scope(school_admin.school):
        logged = AuditEntry.objects.filter(action=Action.CHANGED_MODEL, actor=school_admin)
        assert logged.latest("created_at").detail == "tutor: openai:m @ models.example/v1/x → –"
    assert api.get("/api/v1/models/cook/").status_code == 404


def test_work_goes_to_the_schools_model_or_fails(school_admin, api_of, own, operators, run_waiting, caplog):
    api = api_of(school_admin)

    def generate(**choice):
        for role in ("write", "check"):
            assert api.put(f"/api/v1/models/{role}/", own.choice | choice, format="json").status_code == 200
        started = api.post("/api/v1/generations/", EXAM, format="json").json()
        run_waiting()
        return api.get(f"/api/v1/generations/{started['id']}/").json()

    assert [one["check"]["verdict"] for one in generate()["exam"]["questions"]] == ["checked"] * 2
    failed = generate(api_key="echoed-by-the-server")
    assert (failed["status"], "not a key of ours" in failed["error"]) == ("failed", True)
    assert generate(api_key="")["status"] == "failed"
    assert not operators.calls and "scripted-key" not in own.keys
    everything = f"{failed} {rows_of(school_admin.school)} {caplog.text}"
    assert "echoed-by-the-server" not in everything and own.key not in everything


def test_the_tutor_and_its_guard_use_the_schools_model(
    school_admin, student, api_of, own, operators, run_waiting
):
    own.script = tutor_leaving_corrections
    api_of(school_admin).put("/api/v1/models/tutor/", own.choice, format="json")
    api = api_of(student)
    talk = api.post("/api/v1/conversations/", {"scenario": "hotel_checkin"}, format="json").json()
    said = {"text": "I have reservation here.", "idempotency_key": "1"}
    assert api.post(f"/api/v1/conversations/{talk['id']}/turns/", said, format="json").status_code < 300
    run_waiting()
    with school_scope(student.school):
        assert "second_reading" in ModelCall.objects.values_list("prompt_name", flat=True)
        assert (own.calls, operators.calls) == (ModelCall.objects.count(), 0)


def test_an_archive_holds_no_key_and_its_school_gets_no_other_model(school, school_admin):
    with school_scope(school):
        stored = change_model(WRITE, checked_choice(WRITE, "openai:m", PUBLIC, "first-secret"), school_admin)
    export_school(school, archive := io.BytesIO())
    with zipfile.ZipFile(archive) as packed:
        text = b"".join(map(packed.read, packed.namelist())).decode()
    assert PUBLIC in text and "first-secret" not in text and stored.api_key.encrypted not in text
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT api_key FROM {SchoolModel._meta.db_table}")
        assert cursor.fetchall() == [(stored.api_key.encrypted,)]
    with every_school():
        school.delete()
    with school_scope(restore_school(archive.getvalue(), "hill.zip").school):
        with pytest.raises(FatalModelError, match="enter it again"):
            model_for("writer")
        assert "enter it again" in refusal("openai:m", PUBLIC)


def test_test_says_what_works_and_what_to_change(school_admin, api_of, own, operators):
    api, capable = api_of(school_admin), own.script

    def tested(script=capable, refuses=(), role="write", **choice):
        own.script, own.refuses = script, refuses
        found = api.post(f"/api/v1/models/{role}/test/", own.choice | choice, format="json").json()
        return found["ok"], " ".join(probe["status"] for probe in found["probes"]), found["detail"]

    def forgetful(request):
        return "No idea" if len(request.user) > 5000 else capable(request)

    unreached = "fails not_tried not_tried not_tried"
    cases = [
        (tested(), True, "works works works works", "Everything works"),
        (tested(api_key="wrong"), False, unreached, "[secret] is not a key of ours"),
        (tested(in_turn(Fault.UNKNOWN_MODEL)), False, unreached, "scripted"),
        (tested(base_url="http://127.0.0.1:9"), False, unreached, "ends in /v1"),
        (tested(in_turn("Hello")), False, "works fails weak weak", "written as JSON"),
        (tested(refuses=["tools"], role="tutor"), True, "works works weak works", "--jinja"),
        (tested(refuses=["tools"]), False, "works works fails works", "--jinja"),
        (tested(forgetful), True, "works works works weak", "16,384"),
    ]
    for (ok, statuses, detail), *wanted in cases:
        assert [ok, statuses, wanted[2] if wanted[2] in detail else detail] == wanted
    assert not operators.calls and api.get("/api/v1/models/write/").json()["is_default"]
    assert api.post("/api/v1/models/write/test/").json()["ok"] and operators.calls
