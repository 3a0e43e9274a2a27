"""The checks of a case. A scorer is a function `(case, seen) -> Score | None`, and gives None for a case
that doesn't ask for it. A kind of suite lists the scorers that it uses."""
