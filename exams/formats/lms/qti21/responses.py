"""The key of one response, which an item may state as a correct value, a mapping or marking rules."""

from decimal import Decimal

from django.utils.translation import gettext as _

from exams.formats.lms.items import number_in
from exams.formats.lms.safe_xml import Element, text_at
from exams.formats.problems import CannotCarry

ONE_VALUE = "single"  # a cardinality
COMPARISONS = ("match", "stringMatch", "equal", "member")
SCORE = "setOutcomeValue[starts-with(@identifier, 'SCORE')]"


class Response:
    def __init__(self, item: Element, interaction: Element) -> None:
        self.name = interaction.get("responseIdentifier", "")
        declarations = item.xpath("responseDeclaration[@identifier=$name]", name=self.name)
        if not declarations:
            raise CannotCarry(_("It has no key."))
        self.declaration = declarations[0]
        self.correct = [text_at(value) for value in self.declaration.iterfind("correctResponse/value")]
        self.entries = self.declaration.findall("mapping/mapEntry")
        self.is_single = self.declaration.get("cardinality", ONE_VALUE) == ONE_VALUE
        self.rules = [  # each test of this response that earns something, with what it earns
            (test, score)
            for branch in item.iter("responseIf", "responseElseIf")
            if len(branch) and (score := _score(branch)) > 0
            for test in branch[0].xpath(
                "descendant-or-self::*[variable/@identifier=$name][not(ancestor::not)]", name=self.name
            )
        ]

    @property
    def mapped(self) -> dict[str, Decimal]:
        return {
            entry.get("mapKey", "").strip(): number_in(entry.get("mappedValue")) for entry in self.entries
        }

    @property
    def worth(self) -> Decimal:
        """The most that it can earn; 1 under the standard template."""
        if earning := [value for value in self.mapped.values() if value > 0]:
            most = max(earning) if self.is_single else sum(earning, Decimal(0))
            return min(most, number_in(self.declaration.find("mapping").get("upperBound"), most))
        return max((score for _test, score in self.rules), default=Decimal(1))

    def option_weights(self) -> dict[str, Decimal]:
        weights = self.mapped
        for test, score in self.rules if not weights and (self.is_single or not self.correct) else ():
            values = [text_at(value) for value in test.iter("baseValue")] or self.correct
            weights.update(dict.fromkeys(values if test.tag in COMPARISONS else [], score))
        best = max([*weights.values(), Decimal(0)]) or Decimal(1)
        return weights | {value: best for value in self.correct if weights.get(value, 0) <= 0}


def _score(branch: Element) -> Decimal:
    for change in branch.xpath(SCORE):
        value = change.find(".//baseValue")
        # A question worth nothing still has a key.
        if value is not None and (number_in(value.text) or change.find("sum") is None):
            return number_in(value.text)
        return Decimal(1)
    return Decimal(0)
