"""The export from the school's page, which a workflow writes."""

import io
import json
import re
from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from examgen.operations.backups import back_up
from schools.personal_data import erase_student
from telemetry.archives import workflow as archives
from telemetry.models import Workflow
from tests.classroom import exam, publish  # noqa: F401
from tests.schools.test_archive import busy_school, entries  # noqa: F401

PAGE = "/admin/school/archive/"


@pytest.fixture(autouse=True)
def _own_uploads(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path


@pytest.fixture
def head(transactional_db, in_school, school_admin, client_of):
    return client_of(school_admin)


def link(client):
    found = re.search(rf'href="({PAGE}[\w-]+/)', client.get(PAGE).text)
    return found and found[1]


def files():
    return default_storage.listdir(archives.FOLDER)[1]


def test_an_admins_download_holds_one_school_and_no_secret(
    head,
    busy_school,  # noqa: F811
    teacher,
    other_school,
    add_member,
    client_of,
    api_of,
    run_waiting,
):
    api_of(teacher)
    assert client_of(teacher).post(PAGE).status_code == 403
    head.post(PAGE)
    assert "<progress" in head.post(PAGE, follow=True).text
    assert (link(head), archives.exports().count()) == (None, 1)
    run_waiting()

    content = b"".join(entries(head.get(link(head)).getvalue()).values())
    assert b"Canberra" in content
    assert not any(one in content.lower() for one in (b"outsider", b"md5$", b"apitoken", b"export_school"))
    assert archives.percent_done(archives.exports().get()) == 100
    strangers = [teacher, add_member("lakehead", "admin", other_school)]
    assert [client_of(one).get(link(head)).status_code for one in strangers] == [403, 404]


def test_only_the_latest_is_kept_and_it_is_in_no_archive_or_backup(head, school, run_waiting):
    head.post(PAGE)
    run_waiting()
    first = link(head)
    back_up(backup := io.BytesIO())
    head.post(PAGE)
    run_waiting()

    assert "no longer kept" in head.get(first, follow=True).text
    archive = entries(head.get(link(head)).getvalue())
    assert not [name for name in [*archive, *entries(backup.getvalue())] if name.endswith(".zip")]
    assert (len(files()), json.loads(archive["school.json"])["school"]["tutor_is_on"]) == (1, True)


def test_old_and_stray_files_are_deleted(head, run_waiting):
    head.post(PAGE)
    run_waiting()
    kept = files()
    default_storage.save(f"{archives.FOLDER}/of-a-killed-worker.zip", ContentFile(b"PK"))
    archives.delete_old_archives()
    assert files() == kept

    Workflow.objects.update(finished_at=timezone.now() - timedelta(hours=25))
    assert link(head) is None
    archives.delete_old_archives()
    assert files() == []


def test_erasing_a_student_deletes_the_archive(head, student, run_waiting):
    head.post(PAGE)
    run_waiting()
    address = link(head)
    head.post(f"/admin/people/{student.pk}/erase/")
    assert (files(), link(head), head.get(address).status_code) == ([], None, 302)


def test_erasing_a_student_during_an_export_leaves_no_file(head, student, run_waiting, monkeypatch):
    def then_erase(*arguments, export=archives.export_school, **options):
        export(*arguments, **options)
        erase_student(student)

    monkeypatch.setattr(archives, "export_school", then_erase)
    head.post(PAGE)
    run_waiting()
    assert (files(), link(head), archives.exports().get().status) == ([], None, "cancelled")


def test_a_failure_is_explained(head, busy_school, run_waiting, tmp_path):  # noqa: F811
    next(path for path in tmp_path.rglob("*") if path.is_file()).unlink()
    head.post(PAGE)
    run_waiting()
    assert "is missing from the data folder" in head.get(PAGE).text
