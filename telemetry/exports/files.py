"""The JSON report and the two QuickSight tables, a piece at a time."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.core.serializers.json import DjangoJSONEncoder

from textio.tables import write_csv

Report = dict[str, Any]

TOOL_COLUMNS = (
    "workflow_id", "workflow_name", "tool_name", "total_calls", "successful_calls", "failed_calls",
    "success_rate", "average_execution_time", "status",
)  # fmt: skip
WORKFLOW_COLUMNS = (
    "workflow_id", "workflow_name", "status", "execution_time", "average_tool_execution_time",
    "total_steps", "completed_steps", "failed_steps", "step_completion_rate",
    "total_tool_calls", "successful_tool_calls", "failed_tool_calls", "tool_call_success_rate", "timestamp",
)  # fmt: skip


@dataclass(frozen=True)
class ExportFile:
    media_type: str
    entry: Callable[[Report], bytes]
    opening: bytes
    separator: bytes = b""
    closing: bytes = b""

    def pieces(self, reports: Iterable[Report]) -> Iterator[bytes]:
        yield self.opening
        for position, report in enumerate(reports):
            yield self.piece(position, report)
        yield self.closing

    def piece(self, position: int, report: Report) -> bytes:
        return (self.separator if position else b"") + self.entry(report)


def _as_json(report: Report) -> bytes:
    return json.dumps(report, ensure_ascii=False, cls=DjangoJSONEncoder).encode()


def _as_csv(rows: Iterable[Iterable[Any]]) -> bytes:
    return write_csv(rows, bom=False)  # QuickSight doesn't read a file with a byte order mark


def _decimal(value: float | None) -> Decimal | None:
    """Never as 1e-05."""
    return None if value is None else Decimal(f"{value:.6f}")


def _names(report: Report) -> tuple[UUID, str]:
    # As text, an id of digits alone would be marked so that Excel doesn't take it for a number.
    return UUID(report["workflow_id"]), report["workflow_name"]


def _counts(tally: dict[str, Any], good: str = "successful", rate: str = "success_rate") -> list[Any]:
    return [tally["total"], tally[good], tally["failed"], _decimal(tally[rate])]


def _tool_rows(report: Report) -> bytes:
    return _as_csv(
        [*_names(report), tool, *_counts(calls), _decimal(calls["average_execution_time"]), report["status"]]
        for tool, calls in report["tool_distribution"].items()
    )


def _workflow_row(report: Report) -> bytes:
    row = [
        *_names(report),
        report["status"],
        _decimal(report["execution_time"]),
        _decimal(report["performance_metrics"]["average_tool_execution_time"]),
        *_counts(report["step_statistics"], "completed", "completion_rate"),
        *_counts(report["tool_call_statistics"]),
        report["timestamp"].astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
    ]
    return _as_csv([row])


CSV = "text/csv; charset=utf-8"
JSON_REPORT = ExportFile(
    "application/json", _as_json, b'{"status": "success", "report": [\n', b",\n", b"\n]}\n"
)
TABLES = {
    "tool_calls.csv": ExportFile(CSV, _tool_rows, _as_csv([TOOL_COLUMNS])),
    "workflows.csv": ExportFile(CSV, _workflow_row, _as_csv([WORKFLOW_COLUMNS])),
}
FILES = {"report.json": JSON_REPORT, **TABLES}
