from typing import Any

from agents.generation.actions import WORKFLOW_NAME
from agents.quality.measures import MEASURES, MOST_REQUESTS, measure_quality
from schools.access import SchoolRequest
from telemetry.dashboards.filters import FilterForm, filtered_page


@filtered_page("telemetry/quality.html")
def quality(request: SchoolRequest, form: FilterForm) -> dict[str, Any]:
    models = {part.model for part in form.seen if part.kind == WORKFLOW_NAME}
    return {
        "quality": measure_quality(form.filters, models),
        "measures": [label for label, _part, _whole in MEASURES],
        "most": MOST_REQUESTS,
    }
