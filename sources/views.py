from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse, Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from schools.access import SchoolRequest, staff_page
from sources import library
from sources.documents import MAX_FILE_BYTES, MAX_PAGES
from sources.extract import ACCEPTED_EXTENSIONS
from sources.search import search_knowledge
from sources.search.embeddings import DEFAULT_MODEL, DEFAULT_MODEL_MEGABYTES, model_folder
from sources.search.hybrid import MAX_QUERY_CHARACTERS
from textio.errors import BadInput, Unavailable
from textio.limits import MEGABYTE, require_size

HITS_SHOWN = 10


@staff_page
@require_safe
def library_page(request: SchoolRequest) -> HttpResponse:
    query = request.GET.get("q", "").replace("\x00", "").strip()
    context = {
        "title": _("Library"),
        "query": query,
        "hits": search_knowledge(request.school, query, HITS_SHOWN),
        "accepted": ACCEPTED_EXTENSIONS,
        "max_megabytes": MAX_FILE_BYTES // MEGABYTE,
        "max_pages": MAX_PAGES,
        "max_query": MAX_QUERY_CHARACTERS,
    }
    return render(request, "sources/library.html", context | _listing(request))


@staff_page
@require_safe
def documents(request: SchoolRequest) -> HttpResponse:
    return render(request, "sources/documents.html", _listing(request))


@staff_page
@require_POST
def upload(request: SchoolRequest) -> HttpResponse:
    files = request.FILES.getlist("files")
    if not files:
        messages.error(request, _("Choose a file to add."))
    for file in files:
        _add(request, file)
    return redirect("sources:library")


@staff_page
@require_safe
def download(request: SchoolRequest, source_id: UUID) -> HttpResponseBase:
    source = get_object_or_404(library.library_sources(), pk=source_id)
    if not source.file:
        raise Http404
    try:
        file = source.file.open()
    except FileNotFoundError:
        raise Http404 from None
    except Unavailable as error:
        messages.error(request, str(error))
        return redirect("sources:library")
    # Never shown in place: an uploaded web page would run its scripts as the teacher.
    return FileResponse(
        file, as_attachment=True, filename=source.name, content_type="application/octet-stream"
    )


@staff_page
@require_POST
def index_again(request: SchoolRequest, source_id: UUID) -> HttpResponse:
    library.index_again(get_object_or_404(library.library_sources(), pk=source_id), request.membership)
    return redirect("sources:library")


@staff_page
@require_POST
def cancel(request: SchoolRequest, source_id: UUID) -> HttpResponse:
    source = get_object_or_404(library.library_sources(), pk=source_id)
    if not library.may_delete(request.membership, source):
        raise PermissionDenied
    library.stop_indexing(source)
    return redirect("sources:library")


@staff_page
@require_http_methods(["GET", "POST"])
def delete(request: SchoolRequest, source_id: UUID) -> HttpResponse:
    source = get_object_or_404(library.library_sources(), pk=source_id)
    if not library.may_delete(request.membership, source):
        raise PermissionDenied
    if request.method == "GET":
        return render(request, "sources/delete.html", {"title": _("Delete a document"), "source": source})
    library.delete_from_library(source)
    messages.success(request, _("{name} was deleted from the library.").format(name=source.name))
    return redirect("sources:library")


def _add(request: SchoolRequest, file: UploadedFile) -> None:
    name = file.name or ""
    try:
        require_size(file.size or 0, MAX_FILE_BYTES, name)
        source = library.add_to_library(request.school, file.read(), name, uploaded_by=request.membership)
    except BadInput as error:
        messages.error(request, str(error))
    else:
        messages.success(request, _("{name} was added to the library.").format(name=source.name))


def _listing(request: SchoolRequest) -> dict[str, Any]:
    rows = [
        (source, library.index_state(source), library.may_delete(request.membership, source))
        for source in library.library_sources()
    ]
    model = settings.EXAMGEN_EMBEDDING_MODEL
    return {
        "rows": rows,
        "under_way": any(state in library.UNDER_WAY for _source, state, _may_delete in rows),
        "model_wanted": bool(model),
        "model_here": model_folder() is not None,
        "model_megabytes": DEFAULT_MODEL_MEGABYTES if model == DEFAULT_MODEL else None,
    }
