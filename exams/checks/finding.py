"""What one check has to say about a question, and the verdict that the findings add up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from django.utils.translation import gettext as _

from exams.questions import Check, Evidence, EvidenceKind, Verdict


class Kind(Enum):
    FAULT = auto()  # proven: the question is rejected
    DOUBT = auto()  # a teacher must look, whatever a model says
    PROOF = auto()  # the whole key was computed
    ADVICE = auto()  # never changes the verdict


@dataclass(frozen=True)
class Finding:
    kind: Kind
    text: str

    @classmethod
    def fault(cls, text: str) -> Self:
        return cls(Kind.FAULT, text)

    @classmethod
    def doubt(cls, text: str) -> Self:
        return cls(Kind.DOUBT, text)

    @classmethod
    def proof(cls, text: str) -> Self:
        return cls(Kind.PROOF, text)

    @classmethod
    def advice(cls, text: str) -> Self:
        return cls(Kind.ADVICE, text)


def to_check(findings: Iterable[Finding]) -> Check:
    unique = dict.fromkeys(findings)
    texts = {kind: tuple(finding.text for finding in unique if finding.kind == kind) for kind in Kind}
    evidence = tuple(Evidence(EvidenceKind.COMPUTED, text) for text in texts[Kind.PROOF])
    if texts[Kind.FAULT]:
        return Check(Verdict.REJECTED, texts[Kind.FAULT] + texts[Kind.DOUBT], (), texts[Kind.ADVICE])
    if evidence and not texts[Kind.DOUBT]:
        return Check(Verdict.CHECKED, (), evidence, texts[Kind.ADVICE])
    reasons = texts[Kind.DOUBT] or (_("Code found no fault, but can't confirm the key."),)
    return Check(Verdict.NEEDS_REVIEW, reasons, evidence, texts[Kind.ADVICE])
