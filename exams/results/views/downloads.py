from django.http import FileResponse, Http404

from exams.results.exports import Table
from textio.downloads import file_download
from textio.tables import write_csv, write_xlsx

WRITERS = {"csv": write_csv, "xlsx": write_xlsx}


def download(table: Table, title: str, extension: str) -> FileResponse:
    if extension not in WRITERS:
        raise Http404
    data = WRITERS[extension](table)  # type: ignore[operator]
    return file_download(data, title, extension, untitled="marks")
