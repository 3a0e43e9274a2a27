"""What an item's response conditions reward."""

from dataclasses import dataclass
from decimal import Decimal

from exams.formats.lms.items import FULL, number_in
from exams.formats.lms.safe_xml import Element, text_at


@dataclass(frozen=True)
class Condition:
    score: Decimal
    tests: list[Element]  # those that must hold; negated ones are left off
    feedback: list[str]

    def values(self, response: Element) -> list[str]:
        return [text_at(test) for test in self.about(response) if test.tag == "varequal"]

    def about(self, response: Element) -> list[Element]:
        # Some tools name the label where the response is meant.
        names = {None, response.get("ident"), *response.xpath("render_fib//response_label/@ident")}
        return [test for test in self.tests if test.get("respident") in names]


def conditions_of(item: Element) -> list[Condition]:
    return [
        Condition(
            _score(condition),
            condition.xpath("conditionvar//*[starts-with(name(), 'var')][count(ancestor::not) mod 2 = 0]"),
            [link.get("linkrefid", "") for link in condition.iter("displayfeedback")],
        )
        for condition in item.iter("respcondition")
    ]


def option_weights(conditions: list[Condition], response: Element) -> dict[str, Decimal]:
    """By the option's ident."""
    weights: dict[str, Decimal] = {}
    for condition in conditions:
        for ident in condition.values(response) if condition.score else ():
            weights[ident] = max(condition.score, weights.get(ident, condition.score))
    return weights


def _score(condition: Element) -> Decimal:
    for change in condition.iterfind("setvar"):
        if "incorrect" not in change.get("varname", "").lower():  # Brightspace counts mistakes apart.
            text = text_at(change)
            value = FULL if text.endswith(".max") else number_in(text, Decimal(0))  # Blackboard's SCORE.max
            return -value if change.get("action", "").lower() == "subtract" else value
    return Decimal(0)
