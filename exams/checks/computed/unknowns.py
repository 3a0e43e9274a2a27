"""Stems with equations in them: "Solve 3x + 5 = 20", "If a = 2, what is 3a + 1?"."""

import re

from django.utils.translation import gettext as _

from exams.checks.answers import Answers
from exams.checks.computed.asks import Ask, value_ask
from exams.checks.computed.phrases import is_algebra, read_maths, split_list
from exams.checks.computed.values import asked_value
from exams.checks.computed.wording import GAP, Wording, match, spaced, trimmed
from exams.maths import (
    Declined,
    Node,
    compare,
    describe_solutions,
    holds,
    parse_statement,
    solve,
    substitute,
)

_KIND = (
    r"(?:(?:the|this|these) )?(?:following )?(?:linear |quadratic |simultaneous |system of )?(?:equations?)?"
)
_CHINESE_KIND = "(?:下列|下面的|关于[a-z]的)?(?:[一二]元[一二]次)?方程组?"
_GIVEN = "(?P<given>.+?)"
_SOLVE = (
    rf"(?:find|what is) (?:the value of )?(?P<target>[a-z])[:.?] {_GIVEN}",
    rf"(?:solve|find)(?: for (?P<target>[a-z]))? ?{_KIND}(?: for [a-z])?(?: in"
    rf"| if)? ?[:,.]? ?{_GIVEN}(?:,? for [a-z])?",
    rf"(?:(?:what|which of (?:the following|these)) (?:is|are) |find )?the (?:solution|root)s? (?:of"
    rf"|to) {_KIND}:? ?{_GIVEN}(?: (?:is|are))?:?(?: {GAP})?",
    rf"(?:what|which) values? of (?P<target>[a-z]) (?:satisf(?:y"
    rf"|ies)|solves?|makes?) {_KIND} ?{_GIVEN}(?: true)?",
    rf"(?:解|求解?)(?:{_CHINESE_KIND})?[:,.]?{_GIVEN}(?:的[解根])?",
    rf"(?:{_CHINESE_KIND})?{_GIVEN}的[解根][是为]?:?(?:{GAP}|多少|什么)?",
)
_IF = (
    rf"(?:if |given(?: that)? |when |let |suppose(?: that)? "
    rf"|in {_KIND} ?|已知|如果|若|当|设|在)?(?:{_CHINESE_KIND})?:?"
)
_THEN = r"(?:then |so |则|那么|解得|得)?"


def read_unknowns(wording: Wording, answers: Answers) -> list[Ask] | None:
    text = re.sub(r"\\begin\{cases\}(.+)\\end\{cases\}", r"\1", wording.text).replace("&", "")
    text = re.sub(rf"[.?] ?(?:what is [a-z]|find [a-z])?\?? ?(?=[a-z] ?= ?{GAP})", ", ", text, flags=re.I)
    tail = re.search(rf"(?:[,;:.]? ?(?:and |{_THEN}|[是为])([a-z]) ?= ?{GAP})+$", text, re.IGNORECASE)
    named = re.findall("([A-Za-z]) ?=", tail[0]) if tail else []
    head = trimmed(text[: tail.start()]) if tail else text
    for pattern in (*_SOLVE, *([f"{_IF}{_GIVEN}(?:时|中)?"] if named else [])):
        found = match(head, pattern) or match(trimmed(head.removesuffix(GAP)), pattern)
        if found and (equations := read_equations(found["given"])):
            target = found.groupdict().get("target") or next(iter(re.findall(r"for ([a-z])\b", head)), "")
            return _asks(equations, named or [target], wording, answers)
    for given, asked in _splits(head):
        target, form = asked_value(asked)
        node, equations = read_maths(target), read_equations(given)
        if node and node.names and equations and not form:
            if node.op == "name":
                return _asks(equations, [node.name], wording, answers)
            return _substituted(target, node, equations, wording)
    return None


def read_equations(text: str) -> tuple[Node, ...] | None:
    parts = split_list(trimmed(text))
    if GAP in text or not all(map(is_algebra, parts)):
        return None
    try:
        links = tuple(link for part in parts for link in parse_statement(part))
    except Declined:
        return None
    return links if all(link.op == "=" and link.names for link in links) else None


def _splits(text: str) -> list[tuple[str, str]]:
    """Each way to cut the text into what is given and what is asked."""
    splits = []
    for cut in re.finditer(r"[时中]?(?:[,;]|\.(?!\d)) ?|时| (?=then |what |find )", text):
        given = re.sub(f"(?i)^(?:solve {_KIND}:? ?|解方程:?|{_IF})", "", text[: cut.start()])
        splits.append((given, re.sub(f"(?i)^{_THEN}(?:代数式)?", "", text[cut.end() :])))
    if after := match(
        text, rf"(.+?),? (?:when|if|for|given(?: that)?|where|in) {_KIND} ?(.+?)(?:\.? {GAP})?"
    ):
        splits.append((after[2], after[1]))
    return splits


def _solutions(equations: tuple[Node, ...]) -> list[dict[str, Node]] | None:
    try:
        return solve(equations)
    except Declined:
        return None


def _substituted(label: str, node: Node, equations: tuple[Node, ...], wording: Wording) -> list[Ask] | None:
    solutions = _solutions(equations) or []
    if len(solutions) != 1 or not node.names <= solutions[0].keys():
        return None
    ask = value_ask(f"{describe_solutions(solutions)}: {label}", substitute(node, solutions[0]), wording)
    return [ask] if ask else None


def _asks(
    equations: tuple[Node, ...], targets: list[str], wording: Wording, answers: Answers
) -> list[Ask] | None:
    names = sorted(frozenset[str]().union(*(equation.names for equation in equations)))
    solutions = _solutions(equations)
    if len(names) == 1 and targets in ([""], names):
        return [_roots_ask(equations, names[0], solutions, wording, answers)]
    if not solutions or len(solutions) > 1:
        return None
    if targets == [""]:
        return [Ask(lambda text: _is_solution(text, solutions[0]), describe_solutions(solutions))]
    asks = [_named_ask(name, solutions[0][name], wording) for name in targets if name in names]
    return [ask for ask in asks if ask] if len(asks) == len(targets) and all(asks) else None


def _named_ask(name: str, value: Node, wording: Wording) -> Ask | None:
    ask = value_ask(name, value, wording)
    if ask is None:
        return None
    return Ask(lambda text: ask.judge(re.sub(f"^{name} ?= ?", "", spaced(text))), ask.working, ask.value)


def _is_solution(text: str, solution: dict[str, Node]) -> bool | None:
    text = trimmed(spaced(text))
    if pair := match(text, r"\(([^()]+)\)"):
        given = dict(zip(solution, map(read_maths, pair[1].split(",")), strict=False))
    else:
        given = {name: read_maths(value) for name, value in re.findall(r"([A-Za-z]) ?= ?([^,;a-z和]+)", text)}
        if re.search("[A-Za-z]{2}", text.replace("and", "")):
            return None
    if given.keys() != solution.keys():
        return None
    orders = [None if value is None else compare(value, solution[name]) for name, value in given.items()]
    return None if None in orders else not any(orders)


def _listed_roots(text: str, name: str) -> list[Node] | None:
    """The numbers in "x = 2 or x = 3", "x₁ = 2, x₂ = 3" or "±3"."""
    text = re.sub(rf"\b{name}_?[12]? ?= ?|(?<=[或和]){name}[12]? ?= ?|^\{{|\}}$", "", trimmed(spaced(text)))
    parts = [part.replace("±", sign) for part in split_list(text) for sign in ("+-" if "±" in part else "+")]
    roots = [root for part in parts if (root := read_maths(part)) and not root.names]
    return roots if len(roots) == len(parts) else None


def _roots_ask(
    equations: tuple[Node, ...],
    name: str,
    solutions: list[dict[str, Node]] | None,
    wording: Wording,
    answers: Answers,
) -> Ask:
    single = _named_ask(name, solutions[0][name], wording) if solutions and len(solutions) == 1 else None

    def count(text: str) -> int | None:
        """How many different roots the text lists: 0 if any of its numbers isn't one."""
        roots = _listed_roots(text, name)
        if roots is None or wording.places is not None:
            return None
        truths = [holds(tuple(substitute(link, {name: root}) for link in equations)) for root in roots]
        if False in truths:
            return None if re.search(r"\.\d\d", text) else 0  # it may be a rounded root
        return (
            None
            if None in truths
            else sum(all(compare(a, b) for b in roots[:at]) for at, a in enumerate(roots))
        )

    accepted = () if answers.are_offered else answers.right
    offered = answers.right + answers.wrong if answers.are_offered else ()
    offers_all = solutions and any(count(text) == len(solutions) for text in offered)
    accepts_all = solutions and (count(" or ".join(accepted)) or 0) == len(solutions)

    def judge(text: str) -> bool | None:
        if solutions is not None and match(
            trimmed(text), "no (?:real )?(?:solution|root)s?|[无没]有?(?:实数)?[解根]"
        ):
            return not solutions
        if single and len(_listed_roots(text, name) or []) < 2:
            return single.judge(text)
        listed = count(text)
        if not listed:
            return None if listed is None else False
        if solutions is None:  # it fits, but there may be others
            return True if answers.are_offered else None
        if listed == len(solutions) or accepts_all or answers.takes_several:
            return True
        return False if offers_all else None

    if solutions is None:
        return Ask(judge, _("Each answer was put into the equation."))
    partial = not answers.are_offered and len(solutions) > 1 and not accepts_all
    working = describe_solutions(solutions)
    doubt = _("The equation has a solution that the key leaves out: {working}.").format(working=working)
    return Ask(judge, working, single.value if single else None, doubt if partial else "")
