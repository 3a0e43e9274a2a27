import io

from django.http import FileResponse, Http404
from django.utils.text import slugify

from exams.results.exports import Table
from textio.tables import write_csv, write_xlsx

WRITERS = {"csv": write_csv, "xlsx": write_xlsx}


def download(table: Table, title: str, extension: str) -> FileResponse:
    if extension not in WRITERS:
        raise Http404
    name = slugify(title, allow_unicode=True)[:80] or "marks"
    data = WRITERS[extension](table)  # type: ignore[operator]
    return FileResponse(io.BytesIO(data), as_attachment=True, filename=f"{name}.{extension}")
