import io
import re
from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from examgen.upload_settings import storages
from exams.exchange import pending
from exams.exchange.drafts import forget_old_drafts
from schools.archive.reader import restore_school
from schools.archive.writer import export_school
from schools.models import School, User
from schools.tenancy import every_school
from sources.models import Source
from textio.errors import Unavailable

HANDOUT = b"<html><body><p>Rivers carry water from the hills to the sea.</p></body></html>"
QUESTIONS = {"text": "1. Which is a mammal?\nA. Trout\nB. Whale\nAnswer: B"}
OUTAGE = "The file store (S3) can&#x27;t be used just now"


@pytest.fixture
def use_s3(s3, settings, transactional_db, monkeypatch):
    """Calling it again drops the open connections."""
    monkeypatch.setattr("botocore.retries.standard.ExponentialBackoff.delay_amount", lambda *given: 0)

    def use(bucket=s3.name):
        settings.STORAGES = storages(f"s3://{bucket}/uploads/")

    use()
    return use


def upload(client, data=HANDOUT):
    return client.post(
        reverse("sources:upload"), {"files": SimpleUploadedFile("河流.html", data)}, follow=True
    )


def only_source():
    with every_school():
        return Source.objects.get()


def fetch(client, source):
    return client.get(reverse("sources:download", args=[source.pk]), follow=True)


def preview(client):
    page = client.post(reverse("exchange:import"), QUESTIONS, follow=True).text
    return {"token": re.search(r'name="token" value="(.*?)"', page)[1], "revision": 0}


def test_a_document_is_stored_served_and_deleted(use_s3, s3, teacher, client_of, settings):
    client = client_of(teacher)
    page, source = upload(client).text, only_source()
    key = f"uploads/{teacher.school_id}/sources/{source.pk}.html"
    assert (s3.keys(), s3.read(key)) == ([key], HANDOUT)
    assert s3.client.head_object(Bucket=s3.name, Key=key)["ContentType"] == "application/octet-stream"
    assert not (settings.MEDIA_ROOT / str(teacher.school_id)).exists()
    assert s3.name not in page
    assert b"".join(fetch(client, source).streaming_content) == HANDOUT

    assert "already in the library" in upload(client).text
    assert s3.keys() == [key]
    client.post(reverse("sources:delete", args=[source.pk]))
    assert s3.keys() == []


def test_a_lost_file_is_not_found(use_s3, s3, teacher, client_of):
    upload(client_of(teacher))
    s3.client.delete_object(Bucket=s3.name, Key=s3.keys()[0])
    assert fetch(client_of(teacher), only_source()).status_code == 404


def test_an_import_is_held_until_it_is_confirmed_or_old(use_s3, s3, teacher, client_of, monkeypatch):
    client = client_of(teacher)
    forgotten = preview(client)
    monkeypatch.setattr(pending, "KEPT_FOR", timedelta(0))
    forget_old_drafts()
    held = preview(client)
    [key] = s3.keys()
    assert key.startswith(f"uploads/{teacher.school_id}/imports/")
    assert "too old" in client.post(reverse("exchange:confirm"), forgotten, follow=True).text
    assert "imported" in client.post(reverse("exchange:confirm"), held).url
    assert s3.keys() == []


def test_a_school_is_archived_from_the_bucket_and_restored_to_it(use_s3, s3, school, teacher, client_of):
    upload(client_of(teacher))
    keys, archive = s3.keys(), io.BytesIO()
    export_school(school, archive)
    with every_school():
        school.delete()
        User.objects.all().delete()
    assert s3.keys() == []

    use_s3("no-such-bucket")
    with pytest.raises(Unavailable, match="NoSuchBucket"):
        restore_school(archive.getvalue(), "hill.zip")
    assert not School.objects.exists()
    use_s3()
    restore_school(archive.getvalue(), "hill.zip")
    assert (s3.keys(), s3.read(keys[0])) == (keys, HANDOUT)


def test_an_outage_is_explained_and_loses_nothing(use_s3, s3, school_admin, client_of, caplog, run_waiting):
    client = client_of(school_admin)
    upload(client)
    source, held = only_source(), preview(client)
    s3.go_away()
    use_s3()

    assert OUTAGE in upload(client, HANDOUT.replace(b"Rivers", b"Streams")).text
    assert OUTAGE in fetch(client, source).text
    client.post(reverse("archives:latest"))
    run_waiting()
    assert OUTAGE in client.get(reverse("archives:latest")).text
    pasted = client.post(reverse("exchange:import"), QUESTIONS).text
    assert OUTAGE in pasted
    assert "B. Whale" in pasted
    asked = {"subject": "geography", "grade": 6, "count": 1, "types": "single", "difficulty": "easy"}
    assert (
        OUTAGE
        in client.post(reverse("agents:new"), asked | {"file": SimpleUploadedFile("a.html", HANDOUT)}).text
    )
    assert only_source() == source
    client.post(reverse("sources:delete", args=[source.pk]))
    assert f"{source.file.name} is no longer wanted" in caplog.text

    s3.come_back()
    use_s3()
    assert "imported" in client.post(reverse("exchange:confirm"), held).url


@pytest.mark.parametrize(
    "address", ["bucket", "s3://", "https://bucket.example/a", "s3://u:p@bucket", "s3://abc/../b"]
)
def test_a_wrong_address_names_its_setting(address):
    with pytest.raises(ImproperlyConfigured, match="EXAMGEN_UPLOADS_S3_URL must look like"):
        storages(address)
