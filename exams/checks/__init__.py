"""Checks by code. Rejecting a sound question, or confirming a wrong key, is worse than having no opinion."""

from exams.checks.finding import Finding, FindingKind, to_check
from exams.checks.verdicts import check_by_code, findings, malformations

__all__ = ["Finding", "FindingKind", "check_by_code", "findings", "malformations", "to_check"]
