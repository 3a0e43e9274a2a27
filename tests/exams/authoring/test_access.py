"""Every route of the teacher's pages, found from the URL tables so that a new one can't be forgotten."""

from dataclasses import replace

import pytest
from django.urls import get_resolver, reverse

from agents.generation.actions import start_generation
from agents.generation.request import read_request
from exams.authoring.edits import items_of
from exams.models import BankQuestion, Exam
from exams.models.skill import SchoolSkill
from exams.questions import Image
from schools.tenancy import school_scope
from tests.drafts import PLANET, exam_of, png
from tests.exams.authoring.test_skills import RUGS


@pytest.fixture
def ids(school, teacher):
    picture = Image.of(png(), "image/png", "A red box")
    with school_scope(school):
        exam = exam_of(replace(PLANET, images=(picture,)), title="Secret", subject="Astrology", by=teacher)
        generation = start_generation(read_request(subject="science", grade=4, count=1), exam=exam)
        [item] = items_of(exam)
        skill = SchoolSkill.objects.create(title="Secret", text=RUGS.replace("Square rugs", "Secret"))
    return {
        "exam_id": exam.pk,
        "item_id": item.pk,
        "version_id": item.version_id,
        "own_id": skill.pk,
        "skill_id": skill.skill_id,
        "digest": picture.digest,
        "generation_id": generation.pk,
        "workflow_id": generation.workflow_id,
    }


@pytest.fixture
def routes(ids):
    """Each address, and whether it names something of the school's."""
    found = {}
    for namespace in ("authoring", "agents"):
        table = get_resolver().namespace_dict[namespace][1].reverse_dict
        for name in [name for name in table if isinstance(name, str)]:
            parameters = table[name][0][0][1]
            if not ids.keys() >= set(parameters):  # an import's pages, which tests/permissions tries
                continue
            found[reverse(f"{namespace}:{name}", kwargs={each: ids[each] for each in parameters})] = bool(
                parameters
            )
    assert len(found) > 25
    return found


def test_a_student_opens_nothing(client_of, student, routes):
    client = client_of(student)
    for address in routes:
        assert (client.get(address).status_code, client.post(address).status_code) == (403, 403), address


def test_a_visitor_is_sent_to_sign_in(client, routes):
    for address in routes:
        assert client.get(address).url.startswith("/login/") and client.post(address).url.startswith(
            "/login/"
        )


def test_another_school_finds_nothing(client_of, outsider, routes):
    client = client_of(outsider)
    for address, is_owned in routes.items():
        responses = client.get(address), client.post(address)
        if is_owned:
            assert {response.status_code for response in responses} - {405} == {404}, address
        for secret in ("Secret", "Astrology", "Mercury"):
            assert secret not in responses[0].text, address


def test_another_school_cannot_use_or_retire_our_questions(client_of, outsider, school, other_school, ids):
    client = client_of(outsider)
    with school_scope(other_school):
        [theirs] = items_of(exam_of(PLANET))
    for name, data in [
        ("use", {"version": ids["version_id"]}),
        ("use", {"version": theirs.version_id, "exam": ids["exam_id"]}),
        ("retire", {"version": ids["version_id"]}),
    ]:
        assert client.post(reverse(f"authoring:{name}"), data).status_code == 404
    assert client.get(reverse("authoring:bank"), {"exam": ids["exam_id"]}).status_code == 404
    client.post(reverse("authoring:remove", args=[theirs.exam_id, ids["item_id"]]))
    with school_scope(school):
        assert Exam.objects.get().items.count() == 1 and not BankQuestion.objects.get().is_retired
