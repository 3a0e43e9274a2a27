"""Office equations and MathML as LaTeX. Taken as plain text, one half would read as 12."""

from typing import Any

Element = Any  # lxml has no types of its own


class UnknownMaths(Exception):
    pass
