"""The calculator that models are given."""

import re
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.maths.algebra import holds, to_sympy
from exams.maths.arithmetic import Irrational, decimal_places, evaluate, show, show_roughly
from exams.maths.equations import solve
from exams.maths.notation import plain
from exams.maths.parser import MAX_LENGTH, RELATIONS, Declined, Node, parse, parse_statement


def calculate(expression: str) -> str:
    """Works out a sum ("3.5", "1/3 ≈ 0.3333333333"), tests a comparison or solves equations ("x = 5").

    Raises BadInput, with the reason, for anything else.
    """
    if len(expression) > MAX_LENGTH:
        raise Declined(_("The expression is too long: the limit is {n} characters.").format(n=MAX_LENGTH))
    text = re.sub(r"(?<!\s)\s*+= ?\??$|\.$", "", plain(expression.strip().replace("\n", ";")))
    text = re.sub(r"[$¥£€](?=\d)", "", text)
    if not any(sign in text for sign in RELATIONS):
        return describe(parse(text))
    # Where one name is a word, all are: "red + blue = 7". Otherwise "2xy" is a product.
    long_names = bool(re.search("[A-Za-z_]{3}", text))
    parts = [part for part in re.split(r";|,(?!\d{3}(?!\w))(?![^()]{0,500}+\))| and ", text) if part.strip()]
    links = tuple(link for part in parts for link in parse_statement(part, long_names=long_names))
    if any(link.names for link in links):
        return describe_solutions(solve(links))
    for link in links:
        for side in link.args:
            evaluate(side, exact=False)  # says why, if a side has no value
    truth = holds(links)
    if truth is None:
        raise Declined(_("The algebra is too hard to work out here."))
    return _("true") if truth else _("false")


def exact_value(expression: str) -> Fraction | None:
    """The value of a sum, or None if it isn't one or no fraction holds it."""
    try:
        return evaluate(parse(expression))
    except Declined:
        return None


def describe(node: Node) -> str:
    """A number, exactly and then roughly if its decimal is endless; or an expression, multiplied out."""
    if node.names:
        return _spelled(node)
    try:
        value = evaluate(node)
    except Irrational:
        roughly = show_roughly(evaluate(node, exact=False))
        try:
            exactly = _spelled(node)
        except Declined:
            return f"≈ {roughly}"
        return exactly if re.fullmatch(r"-?\d+", exactly) else f"{exactly} ≈ {roughly}"
    return f"{value} ≈ {show_roughly(value)}" if decimal_places(value) is None else show(value)


def describe_solutions(solutions: list[dict[str, Node]]) -> str:
    if not solutions:
        return _("no real solution")
    return "; ".join(
        ", ".join(f"{name} = {describe(value)}" for name, value in solution.items()) for solution in solutions
    )


def _spelled(node: Node) -> str:
    return str(to_sympy(node).expand()).replace("**", "^").replace("sqrt", "√").replace("pi", "π")
