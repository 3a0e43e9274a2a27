"""How far a rate from a few cases can be trusted."""

from math import comb, sqrt
from typing import Any

Z_95 = 1.959964


def wilson_interval(count: int, of: int) -> list[float] | None:
    """The 95% interval. Unlike the normal approximation, it isn't a point when every case passes."""
    if not of:
        return None
    centre = count + Z_95**2 / 2
    spread = Z_95 * sqrt(count * (of - count) / of + Z_95**2 / 4)
    return [abs(round((centre + sign * spread) / (of + Z_95**2), 4)) for sign in (-1, 1)]


def share(count: int, of: int) -> dict[str, Any]:
    return {"count": count, "of": of, "rate": round(count / of, 4) if of else None}


def sign_test(better: int, worse: int) -> float:
    """How often two equally good models would differ at least this much (McNemar's exact test)."""
    changed = better + worse
    return min(1.0, 2 * sum(comb(changed, k) for k in range(min(better, worse) + 1)) / 2**changed)
