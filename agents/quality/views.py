from typing import Any

from agents.generation.actions import WORKFLOW_NAME
from agents.quality.measures import MEASURES, MOST_REQUESTS, measure_quality
from agents.suggestions import workflow as suggestions
from exams.hand_marks.suggestions import changes_by_model
from exams.models.suggestion import Suggestion
from schools.access import SchoolRequest
from telemetry.dashboards.filters import FilterForm, Filters, filtered_page


@filtered_page("telemetry/quality.html")
def quality(request: SchoolRequest, form: FilterForm) -> dict[str, Any]:
    models = {part.model for part in form.seen if part.kind == WORKFLOW_NAME}
    return {
        "quality": measure_quality(form.filters, models),
        "measures": [label for label, _part, _whole in MEASURES],
        "most": MOST_REQUESTS,
        "suggestions": _suggestions(form.filters),
    }


def _suggestions(filters: Filters) -> list[dict[str, Any]]:
    kind, subject, model = filters.part
    if kind not in ("", suggestions.WORKFLOW_NAME):
        return []
    wanted = {"model": model, "answer__item__assignment__exam__subject": subject}
    made = Suggestion.objects.filter(
        filters.in_period(), **{name: one for name, one in wanted.items() if one}
    )
    shares = (("declined", "made"), ("changed", "marked"), ("sure_changed", "sure_marked"))
    return [
        {
            "model": name,
            "shares": [
                (n[part], n[whole], n[part] / n[whole] if n[whole] else None) for part, whole in shares
            ],
        }
        for name, n in changes_by_model(made).items()
    ]
