"""Naming the document and page that a quote comes from."""

from dataclasses import replace

from django.utils.translation import gettext as _

from exams.questions import Check, EvidenceKind


def place_name(document: str, page: int | None) -> str:
    return _("{document}, page {page}").format(document=document, page=page) if page else document


def cited(check: Check, place: str) -> Check:
    evidence = (
        replace(each, place=place) if each.kind == EvidenceKind.QUOTED and not each.place else each
        for each in check.evidence
    )
    return replace(check, evidence=tuple(evidence))
