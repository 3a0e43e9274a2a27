from dataclasses import dataclass


@dataclass(frozen=True)
class Answers:
    """A question's answers, for the checks that several types share."""

    right: tuple[str, ...]
    wrong: tuple[str, ...] = ()
    are_offered: bool = False  # picked from a list, and not typed
    takes_several: bool = False  # of those offered
    places: int = 1  # that each take an answer
    units: tuple[str, ...] = ()  # shown beside those places
