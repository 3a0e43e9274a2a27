import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from schools.tenancy import every_school
from sources import long_files
from sources.extract import extract_document
from sources.models import Chunk, Source
from sources.storage import load_document
from tests.browser import assert_accessible
from tests.sources.files import PICTURE, pdf_of


def upload(client, files):
    uploads = [SimpleUploadedFile(name, data) for name, data in files.items()]
    return client.post(reverse("sources:upload"), {"files": uploads}, follow=True).text


def test_good_files_come_in_and_bad_ones_are_named(teacher, client_of, run_waiting):
    client = client_of(teacher)
    book = pdf_of("Iron <b>rusts</b>.", PICTURE)
    page = upload(client, {"book.pdf": book, "scan.pdf": pdf_of(PICTURE), "copy.pdf": book})
    assert "book.pdf was added" in page
    assert "scan.pdf shows no text" in page
    assert "copy.pdf is already in the library, as book.pdf" in page
    assert "read: 2." in page
    assert "every 2s" in page
    run_waiting()
    page = client.get(reverse("sources:library"), {"q": "rust"}).text
    assert "book.pdf · page 1" in page
    assert "Iron &lt;b&gt;rusts" in page
    assert "keywords only" in page
    assert "every 2s" not in page


def test_a_long_pdf_is_read_by_a_worker_which_can_be_cancelled_and_resumed(
    in_school, teacher, client_of, run_waiting, monkeypatch
):
    client, shown = client_of(teacher), []
    book = pdf_of(*(f"Chapter {number} is about iron." for number in range(1, 25)), "Copper turns green.")
    assert "already in the library" in upload(client, {"book.pdf": book, "again.pdf": book})
    source = Source.objects.get()
    assert (source.pages, source.pages_read, source.page_count) == ([], 0, 25)
    read = long_files.page_readings

    def cancelled_after_22(data, name, numbers, progress):
        def watched(done, total):
            progress(done, total)
            if numbers[0] - 1 + done == 22 and not shown:
                shown.append(client.get(reverse("sources:documents")).text)
                client.post(reverse("sources:cancel", args=[source.pk]))

        return read(data, name, numbers, watched)

    monkeypatch.setattr(long_files, "page_readings", cancelled_after_22)
    run_waiting()
    source.refresh_from_db()
    assert "22 of 25 pages read" in shown[0]
    assert (len(source.pages), source.chunk_count) == (20, 0)
    client.post(reverse("sources:index_again", args=[source.pk]))
    run_waiting()
    source.refresh_from_db()
    assert load_document(source) == extract_document(book, "book.pdf")
    assert "book.pdf · page 25" in client.get(reverse("sources:library"), {"q": "copper"}).text


def test_a_file_is_only_ever_downloaded(teacher, colleague, client_of, add_document):
    source = add_document(teacher, "讲义.html", "<p>Iron</p>")
    response = client_of(colleague).get(reverse("sources:download", args=[source.pk]))
    assert response.getvalue() == b"<p>Iron</p>"
    assert response["Content-Disposition"].startswith("attachment")


def test_students_and_other_schools_reach_nothing(teacher, student, outsider, client_of, add_document):
    source = add_document(teacher, "secret.txt", "Iron rusts.")
    for client, status in ((client_of(student), 403), (client_of(outsider), 404)):
        assert client.get(reverse("sources:download", args=[source.pk])).status_code == status
        assert client.post(reverse("sources:delete", args=[source.pk])).status_code == status
        assert client.post(reverse("sources:index_again", args=[source.pk])).status_code == status
        assert "secret.txt" not in client.get(reverse("sources:library"), {"q": "iron"}).text


def test_its_uploader_deletes_a_document_with_its_file(teacher, colleague, client_of, add_document):
    source = add_document(teacher, "notes.txt", "Iron rusts.")
    address = reverse("sources:delete", args=[source.pk])
    assert client_of(colleague).post(address).status_code == 403
    assert "notes.txt will be deleted" in client_of(teacher).get(address).text
    assert source.file.storage.exists(source.file.name)
    client_of(teacher).post(address)
    with every_school():
        assert not Source.objects.exists()
        assert not Chunk.objects.exists()
    assert not source.file.storage.exists(source.file.name)


def test_indexing_again_adds_meaning_once_the_model_is_there(
    teacher, client_of, add_document, run_waiting, request
):
    source = add_document(teacher, "notes.txt", "Buoyancy lifts ships.")
    request.getfixturevalue("tiny_model")
    client = client_of(teacher)
    assert "Index again" in client.get(reverse("sources:library")).text
    for _click in range(2):
        client.post(reverse("sources:index_again", args=[source.pk]))
    run_waiting()
    page = client.get(reverse("sources:library"), {"q": "float"}).text
    assert page.count("Buoyancy lifts ships.") == 1
    assert "Searchable" in page


@pytest.mark.browser
def test_a_teacher_uploads_watches_and_searches_on_a_phone(teacher, page_of, run_waiting, tiny_model):
    page = page_of(teacher, phone=True)
    page.goto(reverse("sources:library"))
    name = "Physics_for_grade_eight_second_edition_complete_with_exercises.pdf"
    book = pdf_of("A volcano erupts.", "Buoyancy lifts ships.", PICTURE)
    page.get_by_label("Add documents").set_input_files(
        {"name": name, "mimeType": "application/pdf", "buffer": book}
    )
    page.get_by_role("button", name="Add to the library").click()
    page.get_by_text("Waiting").wait_for()
    run_waiting()
    page.get_by_text("Searchable").wait_for()
    page.get_by_label("Search the library").fill("float")
    page.keyboard.press("Enter")
    page.get_by_text("Buoyancy lifts ships.").wait_for()
    assert_accessible(page)
