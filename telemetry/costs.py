"""What model calls cost, at the operator's present prices. What isn't known is never taken as free."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from telemetry.models import Price
from telemetry.totals.counts import count_model_call
from telemetry.totals.tallies import Tally

MILLION = 1_000_000


@dataclass
class Cost:
    amounts: dict[str, Decimal] = field(default_factory=dict)  # by currency; empty if nothing is known
    without_price: int = 0  # calls
    without_tokens: int = 0

    @property
    def unpriced(self) -> int:
        return self.without_price + self.without_tokens


def price_table() -> dict[str, Price]:
    return {price.model: price for price in Price.objects.all()}


def cost_of(by_model: Mapping[str, Tally], prices: Mapping[str, Price] | None = None) -> Cost:
    prices = price_table() if prices is None else prices
    cost = Cost()
    for model, calls in by_model.items():
        if (price := prices.get(model)) is None:
            cost.without_price += calls.ended
            continue
        is_free = not price.input_price and not price.output_price  # however many tokens there were
        cost.without_tokens += 0 if is_free else calls.unmetered
        if calls.ended and (is_free or calls.input_tokens is not None or calls.output_tokens is not None):
            amount = price.input_price * (calls.input_tokens or 0) + price.output_price * (
                calls.output_tokens or 0
            )
            cost.amounts[price.currency] = cost.amounts.get(price.currency, 0) + amount / MILLION
    return cost


def tallies_by_model(model_calls: Iterable[Any]) -> dict[str, Tally]:
    by_model: dict[str, Tally] = defaultdict(Tally)
    for call in model_calls:
        count_model_call(by_model[call.model], call)
    return by_model


def cost_of_calls(model_calls: Iterable[Any]) -> Cost:
    return cost_of(tallies_by_model(model_calls))
