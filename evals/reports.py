"""Runs and comparisons as the API and the command give them."""

from typing import Any

from evals.comparison import Comparison
from evals.models import CaseResult
from evals.summary import Summary, is_right_without_tool
from telemetry.costs import Cost


def run_heading(summary: Summary) -> dict[str, Any]:
    run = summary.run
    return {
        "suite": run.suite,
        **summary.counts,
        "pass_rate": summary.pass_rate,
        "interval": summary.interval,
        "id": str(run.pk),
        "workflow_id": str(run.workflow_id) if run.workflow_id else None,
        "kind": run.kind,
        "status": run.status,
        "error": run.workflow.error if run.workflow else "",
        "created_at": run.created_at.isoformat(),
        "model": run.model,
    }


def run_figures(summary: Summary) -> dict[str, Any]:
    return {
        **run_heading(summary),
        **summary.figures,
        "latency": summary.latency,
        "tokens": summary.tokens,
        "cost": _cost(summary.cost),
        "judge_cost": _cost(summary.judge_cost) if summary.judge_cost else None,
        "right_without_calculator": summary.right_without_tool,
        "suspect_checks": summary.suspects,
        "models": summary.run.roles,
        "prompt_versions": summary.prompt_versions,
        "settings": summary.run.settings,
    }


def run_report(summary: Summary) -> dict[str, Any]:
    return {**run_figures(summary), "cases": [case_report(result) for result in summary.results]}


def case_report(result: CaseResult) -> dict[str, Any]:
    common = {
        "id": result.case_id,
        "status": result.status,
        "reply": result.reply,
        "error": result.error,
        "checks": result.checks,
        "right_without_calculator": is_right_without_tool(result),
        "tools": result.tools,
        "seconds": result.seconds,
        "trace": result.trace_url,
    }
    return common | {name: part for name, part in result.details.items() if name not in common}


def comparison_report(comparison: Comparison) -> dict[str, Any]:
    cases = [
        {
            "id": pair.case_id,
            "change": pair.change.value,
            "before": case_report(pair.before) if pair.before else None,
            "after": case_report(pair.after) if pair.after else None,
        }
        for pair in comparison.pairs
    ]
    return {
        "verdict": comparison.balance.verdict,
        "p_value": comparison.balance.p_value,
        **comparison.counts,
        "differences": comparison.differences,
        "before": run_figures(comparison.before),
        "after": run_figures(comparison.after),
        "cases": cases,
    }


def _cost(cost: Cost) -> dict[str, Any]:
    amounts = {currency: float(amount) for currency, amount in cost.amounts.items()}
    return {"amounts": amounts or None, "unpriced_calls": cost.unpriced}
