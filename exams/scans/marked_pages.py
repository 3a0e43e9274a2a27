"""An attempt's pages, with each answer's mark written beside it."""

from collections.abc import Container
from dataclasses import dataclass

from exams.assignments.marks import worth
from exams.marking import Status, show_score
from exams.models import Answer, Attempt
from exams.models.scan import ScannedPage
from exams.scans.regions import Region, regions_of

_SIGNS = {Status.RIGHT: "✓", Status.WRONG: "✗", Status.EMPTY: "–", Status.REVIEW: "?"}


@dataclass(frozen=True)
class WrittenMark:
    x: str  # such as 12.5%
    y: str
    text: str
    status: str


def marked_pages(
    attempt: Attempt, labels: Container[str] | None = None, *, with_points: bool = True
) -> list[tuple[ScannedPage, list[WrittenMark]]]:
    """`labels` are of the items whose marks may be shown; None stands for all."""
    pages = list(attempt.scanned_pages.defer("data"))
    answers = {one.item.label: one for one in attempt.answers.select_related("item")} if pages else {}
    left = {label: one for label, one in answers.items() if labels is None or label in labels}
    return [
        (
            page,
            [
                _written(region, answer, with_points)
                for region in regions_of(page)
                if (answer := left.pop(region.item, None)) and not answer.item.dropped
            ],
        )
        for page in pages
    ]


def _written(region: Region, answer: Answer, with_points: bool) -> WrittenMark:
    status = Status(answer.status)
    text = _SIGNS.get(status, "±")
    if region.boxes and with_points and status != Status.REVIEW:
        text = f"{show_score(answer.mark)} / {show_score(worth(answer.item))}"
    x, y = (f"{share:.2%}" for share in region.corner)
    return WrittenMark(x, y, text, status)
