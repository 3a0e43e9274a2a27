"""One run's page and its buttons, and the comparisons."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from evals import runs
from evals.comparison import Comparison, compare_models
from evals.display import shown_cases, shown_checks, shown_figures
from evals.models import SuiteRun
from evals.summary import Summary
from schools.access import SchoolRequest, admin_page
from textio.errors import BadInput

OTHERS_OFFERED = 50


@admin_page
@require_safe
def run_page(request: SchoolRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(SuiteRun, pk=run_id)
    # A poll leaves an unchanged page alone, with whatever the reader has opened.
    state = f"{run.status}-{run.results.count()}-{runs.cases_left(run)}"
    if request.GET.get("state") == state:
        return HttpResponse(status=204)
    summary = Summary(run)
    others = SuiteRun.objects.filter(suite=run.suite, kind=run.kind).exclude(pk=run.pk)
    context = {
        "title": str(run),
        "run": run,
        "state": state,
        "summary": summary,
        "cases": shown_cases(summary),
        "checks": shown_checks(summary),
        "figures": shown_figures(summary),
        "cases_left": runs.cases_left(run),
        "others": others.defer("content")[:OTHERS_OFFERED],
    }
    return render(request, "evals/run.html", context)


@admin_page
@require_POST
def resume(request: SchoolRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(SuiteRun, pk=run_id)
    try:
        runs.resume_run(run, started_by=request.membership)
    except BadInput as error:
        messages.error(request, str(error))
    return redirect(run)


@admin_page
@require_POST
def stop(request: SchoolRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(SuiteRun, pk=run_id)
    runs.stop_run(run)
    return redirect(run)


@admin_page
@require_POST
def delete(request: SchoolRequest, run_id: UUID) -> HttpResponse:
    runs.delete_run(get_object_or_404(SuiteRun, pk=run_id))
    messages.success(request, _("The run has been deleted."))
    return redirect("evals:home")


@admin_page
@require_safe
def compare(request: SchoolRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(SuiteRun, pk=run_id)
    try:
        comparison = Comparison(get_object_or_404(SuiteRun, pk=request.GET.get("with")), run)
    except ValidationError:
        raise Http404 from None
    except BadInput as error:
        messages.error(request, str(error))
        return redirect(run)
    befores, afters = ({case.id: case for case in shown_cases(side)} for side in comparison.sides)
    before, after = (side.run.model for side in comparison.sides)
    context = {
        "before": f"{before} (1)" if before == after else before,
        "after": f"{after} (2)" if before == after else after,
        "title": _("Two runs of {suite}").format(suite=run.suite),
        "comparison": comparison,
        "rows": [(pair, [befores.get(pair.case_id), afters.get(pair.case_id)]) for pair in comparison.pairs],
    }
    return render(request, "evals/comparison.html", context)


@admin_page
@require_safe
def models(request: SchoolRequest) -> HttpResponse:
    """Unless others are asked for, the model tried last against the one before it."""
    tried = list(dict.fromkeys(SuiteRun.objects.values_list("model", flat=True)))
    context = {"title": _("Compare two models"), "tried": tried}
    if len(tried) > 1:
        after = request.GET["after"] if request.GET.get("after") in tried else tried[0]
        rest = [model for model in tried if model != after]
        before = request.GET["before"] if request.GET.get("before") in rest else rest[0]
        comparisons, balance = compare_models(before, after)
        return render(
            request,
            "evals/models.html",
            context | {"before": before, "after": after, "comparisons": comparisons, "balance": balance},
        )
    return render(request, "evals/models.html", context)
