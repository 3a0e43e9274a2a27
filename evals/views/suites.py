"""The evaluations' home: the suites, starting runs, and the runs so far."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from evals import catalogue, runs
from evals.models import SuiteRun
from evals.suite_files import MAX_EXAM_BYTES
from evals.summary import Summary
from schools.access import SchoolRequest, admin_page
from schools.forms import errors_on
from textio.errors import BadInput
from textio.limits import require_size

RUNS_ON_A_PAGE = 15


class StartForm(forms.Form):
    suites = forms.MultipleChoiceField(error_messages={"required": gettext_lazy("Tick a suite to run.")})
    model = forms.ChoiceField(
        label=gettext_lazy("Model"),
        required=False,
        help_text=gettext_lazy("To try another, ask your operator to list it in EXAMGEN_EVAL_MODELS."),
    )
    limit = forms.IntegerField(
        label=gettext_lazy("Cases of each suite"),
        required=False,
        min_value=1,
        help_text=gettext_lazy("Leave it empty for all."),
    )

    def __init__(self, data: Any, names: list[str]) -> None:
        super().__init__(data)
        fields: Any = self.fields
        fields["suites"].choices = [(name, name) for name in names]
        fields["model"].choices = [
            ("", _("The one in use")),
            *((name, name) for name in runs.offered_models()),
        ]


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Suite file"),
        help_text=gettext_lazy(
            "YAML or JSON, up to 1 MB: download a suite above to start from. An exam file of up to 20 MB "
            "becomes a suite that checks its keys. It replaces your suite of the same name."
        ),
    )


@admin_page
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: SchoolRequest) -> HttpResponse:
    suites = {suite.name: suite for suite in catalogue.all_suites()}
    posted = request.method == "POST"
    uploading = posted and "upload" in request.POST
    start = StartForm(request.POST if posted and not uploading else None, list(suites))
    upload = UploadForm(request.POST, request.FILES) if uploading else UploadForm()
    if start.is_valid():
        with errors_on(start), transaction.atomic():
            options = {"model": start.cleaned_data["model"], "limit": start.cleaned_data["limit"]}
            started = [
                runs.start_run(suites[name], started_by=request.membership, **options)
                for name in dict.fromkeys(start.cleaned_data["suites"])
            ]
            return redirect(started[0]) if len(started) == 1 else redirect("evals:home")
    if upload.is_valid():
        with errors_on(upload, "file"):
            file = upload.cleaned_data["file"]
            require_size(file.size, MAX_EXAM_BYTES, file.name)
            added = catalogue.add_suite(file.read(), file.name, lambda said: messages.warning(request, said))
            messages.success(request, _("The suite “{name}” is ready to run.").format(name=added.name))
            return redirect("evals:home")
    context = {
        "title": _("Evaluations"),
        "suites": [(suite, catalogue.description_of(suite)) for suite in suites.values()],
        "shipped": catalogue.SHIPPED,
        "start": start,
        "ticked": start["suites"].value() or [],
        "upload": upload,
    }
    return render(request, "evals/home.html", context | _listing(request))


@admin_page
@require_safe
def listing(request: SchoolRequest) -> HttpResponse:
    return render(request, "evals/runs.html", _listing(request))


@admin_page
@require_safe
def download(request: SchoolRequest, name: str) -> HttpResponse:
    try:
        file_name, data = catalogue.suite_file(name)
    except BadInput:
        raise Http404 from None
    headers = {"Content-Disposition": content_disposition_header(True, file_name) or ""}
    return HttpResponse(data, content_type="application/octet-stream", headers=headers)


@admin_page
@require_POST
def delete(request: SchoolRequest, name: str) -> HttpResponse:
    if not catalogue.delete_suite(name):
        raise Http404
    messages.success(request, _("The suite has been deleted. Its runs are kept."))
    return redirect("evals:home")


def _listing(request: SchoolRequest) -> dict[str, Any]:
    listed = SuiteRun.objects.select_related("workflow").defer("content")
    page = Paginator(listed, RUNS_ON_A_PAGE).get_page(request.GET.get("page"))
    return {
        "page": page,
        "summaries": [Summary(run) for run in page],
        "under_way": any(not run.is_finished for run in page),
        "has_two_models": listed.order_by().values("model").distinct().count() > 1,
    }
