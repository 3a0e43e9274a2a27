from django.http import FileResponse, Http404

from exams.results.exports import Table
from exams.results.gradebook import Gradebook
from textio.downloads import file_download
from textio.tables import write_csv, write_xlsx

WRITERS = {"csv": write_csv, "xlsx": write_xlsx}


def title_of(book: Gradebook) -> str:
    return " ".join(map(str, [*book.classes, book.assignment]))


def download(table: Table, title: str, extension: str) -> FileResponse:
    if extension not in WRITERS:
        raise Http404
    data = WRITERS[extension](table)  # type: ignore[operator]
    return file_download(data, title, extension, untitled="marks")
