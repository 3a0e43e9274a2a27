"""What one check has to say about a question, and the verdict that the findings add up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from django.utils.translation import gettext as _

from exams.questions import Check, Evidence, EvidenceKind, Verdict


class FindingKind(Enum):
    FAULT = auto()  # proven: the question is rejected
    DOUBT = auto()  # a teacher must look, whatever a model says
    PROOF = auto()  # the whole key was computed
    ADVICE = auto()  # never changes the verdict


@dataclass(frozen=True)
class Finding:
    kind: FindingKind
    text: str

    @classmethod
    def fault(cls, text: str) -> Self:
        return cls(FindingKind.FAULT, text)

    @classmethod
    def doubt(cls, text: str) -> Self:
        return cls(FindingKind.DOUBT, text)

    @classmethod
    def proof(cls, text: str) -> Self:
        return cls(FindingKind.PROOF, text)

    @classmethod
    def no_key(cls) -> Self:
        """Only a teacher marks the question, so there is nothing left to confirm."""
        return cls(FindingKind.PROOF, "")

    @classmethod
    def advice(cls, text: str) -> Self:
        return cls(FindingKind.ADVICE, text)


def to_check(findings: Iterable[Finding]) -> Check:
    unique = dict.fromkeys(findings)
    texts = {kind: tuple(finding.text for finding in unique if finding.kind == kind) for kind in FindingKind}
    evidence = tuple(Evidence(EvidenceKind.COMPUTED, text) for text in texts[FindingKind.PROOF] if text)
    if texts[FindingKind.FAULT]:
        return Check(
            Verdict.REJECTED,
            texts[FindingKind.FAULT] + texts[FindingKind.DOUBT],
            (),
            texts[FindingKind.ADVICE],
        )
    if texts[FindingKind.PROOF] and not texts[FindingKind.DOUBT]:
        return Check(Verdict.CHECKED, (), evidence, texts[FindingKind.ADVICE])
    reasons = texts[FindingKind.DOUBT] or (_("Code found no fault, but can't confirm the key."),)
    return Check(Verdict.NEEDS_REVIEW, reasons, evidence, texts[FindingKind.ADVICE])
