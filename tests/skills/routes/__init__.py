"""Second ways to each key in the skill library: from what a student is shown, and not by the file's formulas.

A route names the variables that it needs, and returns each step's answer: a number, or a text as a student
would type it. It also asserts what makes the numbers sensible, such as a positive length. A whole number
comes as a Fraction, a row as a dict and a list as a tuple.
"""

from importlib import import_module
from pkgutil import iter_modules

ROUTES = {}


def route(skill, difficulty, problem=0):
    def listed(function):
        ROUTES[skill, difficulty, problem] = function
        return function

    return listed


def only(values):
    """The one value that a search found."""
    (value,) = values
    return value


for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
