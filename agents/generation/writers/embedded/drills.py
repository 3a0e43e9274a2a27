"""Calculations that no skill covers: the embedded model proposes sums, and code computes their values."""

import random
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Unusable
from agents.generation.words import NUMBER
from agents.generation.writers.embedded.calls import Phrase, Sentence, ask_briefly, is_yes
from agents.generation.writers.embedded.sums import Sum, as_tex
from agents.providers import ModelHandle
from exams.maths.arithmetic import decimal_places
from exams.questions import Difficulty
from exams.subjects import Subject
from sources.chunks import weight

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

VARIETY = 0.9
NEGATIVES_FROM_GRADE = 7
YOUNGEST_GRADES = (1, 2)
HARDEST = 2
LONGEST_STORY = 220  # in sources.chunks.weight; beyond it the model loses track of its own story
EXAMPLE_TRIES = 30
_POWER_OF_A_UNIT = re.compile(r"(?<=[A-Za-z])\^[23]")
_ASKS_TWO_THINGS = re.compile(
    r"(?i)[?？].*[?？]|\band how (?:many|much)\b|\brespectively\b|各自?.{0,6}多少|分别|多少.{0,200}和多少"
)


@dataclass(frozen=True)
class Drill:
    topics: str  # a pattern for the topics that it serves
    objective: "StrOrPromise"
    needs: str = ""  # a pattern that its sums must show
    examples: tuple[str, str, str] = ("8 + 7", "46 - 18", "7 * 8 - 19")  # easy, medium, hard


STORIES = Drill(
    r"problem|stor(?:y|ies)|money|area|perimeter|speed|应用题|解决问题|人民币|面积|周长|行程",
    gettext_lazy("Solve a word problem"),
)
FORMULAS = Drill("", gettext_lazy("Calculate with a formula"))  # for a topic that no other drill serves
EQUATIONS = Drill(
    "equation|algebra|方程",
    gettext_lazy("Solve an equation"),
    "x",
    ("x + 7 = 12", "3x + 4 = 19", "5x - 6 = 2x + 9"),
)
KINDS_OF_SUM = (
    Drill(
        "percent|百分",
        gettext_lazy("Calculate with percentages"),
        "%",
        ("10% of 70", "15% of 80", "240 - 35% of 240"),
    ),
    Drill(
        "fraction|分数",
        gettext_lazy("Calculate with fractions"),
        "/",
        ("2/7 + 3/7", "1/2 + 1/3", "3/4 - 1/6 + 2/3"),
    ),
    Drill(
        "decimal|小数",
        gettext_lazy("Calculate with decimals"),
        r"\.",
        ("0.4 + 0.3", "3.6 + 2.75", "2.5 * 1.2 - 0.85"),
    ),
    Drill(
        "order of op|mixed op|bodmas|pemdas|混合运算|四则",
        gettext_lazy("Use the order of operations"),
        " [-+×÷] .* [-+×÷] ",
        ("4 + 2 * 3", "30 - 4 * 6", "(18 + 6) / 4 * 7"),
    ),
)
OPERATIONS = (
    Drill(
        "multipl(?:y|ic)|times table|乘",
        gettext_lazy("Multiply numbers"),
        "×",
        ("6 * 7", "23 * 4", "14 * 6 * 5"),
    ),
    Drill(
        "divi(?:de|ding|sion)|除法", gettext_lazy("Divide numbers"), "÷", ("24 / 6", "96 / 8", "360 / 9 / 5")
    ),
    Drill("subtract|减", gettext_lazy("Subtract numbers"), " - ", ("9 - 4", "52 - 27", "83 - 26 - 19")),
    Drill(r"\badd|\bsums?\b|加", gettext_lazy("Add numbers"), r"\+", ("5 + 3", "38 + 25", "27 + 46 + 18")),
)
ANY_SUM = Drill(r"arithmetic|calculat|mental|算术|计算|口算|\A\Z", gettext_lazy("Work out a sum"))
DRILLS = (STORIES, EQUATIONS, *KINDS_OF_SUM, *OPERATIONS, ANY_SUM)
_NOT_A_SUM = re.compile(
    r"(?i)quadratic|simultaneous|equivalent|compar|simplif|round|place value|二次|方程组|比较|约分|意义"
)
# Every word that a secondary topic may have, if sums are to serve it.
_ON_SUMS = re.compile(
    rf"(?i)(?:{'|'.join(drill.topics for drill in DRILLS)})[a-z]*"
    r"|\b(?:linear|simple|solv\w*|one|two|steps?|word|negative|rational|numbers?|integers?|revision|practice"
    r"|with|and|of|the)\b|一元一次|有理数|运算|复习|练习|[解的与和法数除]"
)


class OneSum(BaseModel):
    sum: Phrase


class FourSums(BaseModel):
    sums: list[Phrase] = Field(min_length=4, max_length=4)


class WordProblem(BaseModel):
    problem: Sentence
    sum: Phrase


class FormulaProblem(BaseModel):
    formula: Phrase
    problem: Sentence
    sum: Phrase


@dataclass(frozen=True)
class Problem:
    sum: Sum
    prompt_version: str
    story: str = ""
    formula: str = ""

    @property
    def question(self) -> str:
        asking = _("Solve ${equation}$. What is $x$?") if self.sum.is_equation else _("What is ${equation}$?")
        return self.story or asking.format(equation=self.sum.tex)

    @property
    def solution(self) -> str:
        return "\n\n".join(filter(None, [self.formula.replace("*", "×"), explained(self.sum)]))


def has_formula(model: ModelHandle, brief: Brief) -> bool:
    if brief.request.subject == Subject.MATH:
        return True
    is_secondary = brief.request.subject == Subject.SCIENCE and brief.request.grade >= NEGATIVES_FROM_GRADE
    may_have = is_secondary or brief.request.subject in (Subject.PHYSICS, Subject.CHEMISTRY)
    return may_have and bool(brief.topic) and is_yes(model, "has_formula", brief)


def drill_for(brief: Brief) -> Drill | None:
    if brief.request.subject != Subject.MATH or _NOT_A_SUM.search(brief.topic):
        return None
    if not brief.topic and brief.request.grade >= NEGATIVES_FROM_GRADE:
        return EQUATIONS
    if brief.request.grade >= NEGATIVES_FROM_GRADE and re.search(r"[^\W\d]", _ON_SUMS.sub("", brief.topic)):
        return None  # the equation of an ellipse isn't practised by 2x + 2 = 60
    return next((drill for drill in DRILLS if re.search(drill.topics, brief.topic, re.IGNORECASE)), None)


def four_sums(model: ModelHandle, brief: Brief, drill: Drill) -> tuple[list[Sum], str]:
    """With different values, and the prompt's version."""
    four, version = ask_briefly(
        model, "sum", FourSums, brief, VARIETY, example=_example(drill, brief), count=4
    )
    sums = [_suitable(text, brief, drill) for text in four.sums]
    if len({each.value for each in sums}) < len(sums):
        raise Unusable(_("The four sums need different values."))
    return sums, version


def one_sum(model: ModelHandle, brief: Brief, drill: Drill) -> Problem:
    if drill not in (STORIES, FORMULAS):
        one, version = ask_briefly(
            model, "sum", OneSum, brief, VARIETY, example=_example(drill, brief), count=1
        )
        return Problem(_suitable(one.sum, brief, drill), version)
    reply: WordProblem | FormulaProblem
    if drill is STORIES:
        reply, version = ask_briefly(model, "word_problem", WordProblem, brief, 0.7, step=_step(brief))
        worked, formula = _suitable(reply.sum, brief, drill), ""
    else:
        reply, version = ask_briefly(model, "formula_problem", FormulaProblem, brief, 0.5)
        worked, formula = _measure(reply.sum), reply.formula.strip()
    story = reply.problem.strip()
    given = set(NUMBER.findall(_POWER_OF_A_UNIT.sub("", story)))
    if not story.endswith(("?", "？")) or not given <= set(NUMBER.findall(reply.sum)):
        raise Unusable(_("The sum doesn't match the story."))
    if _ASKS_TWO_THINGS.search(story):
        raise Unusable(_("The story must ask for one number."))
    if weight(story) > LONGEST_STORY:
        raise Unusable(_("The story is too long to be clear."))
    return Problem(worked, version, story, formula)


def _measure(text: str) -> Sum:
    """A measure may be a decimal, but never one that needs rounding."""
    worked = Sum.read(text, fractions=False)
    places = decimal_places(worked.value)
    if places is None or places > 3 or not worked.value:
        raise Unusable(_("The answer to “{text}” isn't a number that suits this class.").format(text=text))
    return worked


def _step(brief: Brief) -> int:
    """0 for easy to 2 for hard, and one less for the youngest."""
    return max(0, Difficulty.values.index(brief.difficulty) - (brief.request.grade in YOUNGEST_GRADES))


def _example(drill: Drill, brief: Brief) -> str:
    """With other numbers each time: shown one example, the model writes one sum over and over."""
    pattern = drill.examples[_step(brief)]
    for _try in range(EXAMPLE_TRIES):
        example = re.sub(r"(?<![\d.])[1-9]", lambda digit: str(random.randint(2, 9)), pattern)
        fractions = re.findall(r"(?<!\d)(\d+)/(\d+)", example)
        with suppress(Unusable):
            if all(int(top) < int(bottom) for top, bottom in fractions) and _suitable(example, brief, drill):
                return example
    return pattern


def _suitable(text: str, brief: Brief, drill: Drill) -> Sum:
    worked = Sum.read(text, fractions=drill.needs == "/", equation=drill is EQUATIONS)
    # "Addition and subtraction" is served by either.
    named = [
        each.needs for each in OPERATIONS if drill in OPERATIONS and re.search(each.topics, brief.topic, re.I)
    ]
    if not re.search("|".join(named) or drill.needs, worked.text):
        raise Unusable(_("“{text}” doesn't practise the topic.").format(text=text))
    if not _is_known_number(worked.value, worked, brief) or not worked.value:
        raise Unusable(_("The answer to “{text}” isn't a number that suits this class.").format(text=text))
    _require_steps(worked, brief, drill)
    return worked


def _require_steps(worked: Sum, brief: Brief, drill: Drill) -> None:
    """An easy sum has no more steps than its example, and a hard one no fewer."""
    step = _step(brief)
    wanted = Sum.read(drill.examples[step], fractions=drill.needs == "/", equation=drill is EQUATIONS).steps
    if step == 0 and worked.steps > wanted:
        raise Unusable(_("“{text}” has too many steps for an easy question.").format(text=worked.text))
    if step == HARDEST and worked.steps < wanted:
        raise Unusable(_("“{text}” has too few steps for a hard question.").format(text=worked.text))


def _is_known_number(value: Fraction, worked: Sum, brief: Brief, *, is_a_slip: bool = False) -> bool:
    if value < 0 and brief.request.grade < NEGATIVES_FROM_GRADE:
        return False
    if "/" in worked.text:
        return value.denominator <= 144
    places = decimal_places(value)
    has_decimals = re.search("[.%]", worked.text) or (is_a_slip and worked.value % 1)
    return places is not None and places <= (3 if has_decimals else 0)


def shown_value(worked: Sum, value: Fraction) -> str:
    shown = worked.shown(value)
    return f"${as_tex(shown)}$" if "/" in shown else shown


def explained(worked: Sum) -> str:
    if not worked.is_equation:
        return f"${' = '.join(map(as_tex, worked.working()))}$"
    value = as_tex(worked.shown(worked.value))
    put_in = re.sub(r"(?<=\d)x", r" × x", worked.text).replace(
        "x", f"({value})" if worked.value < 0 else value
    )
    return _("With $x = {value}$ both sides are equal: ${equation}$.").format(
        value=value, equation=as_tex(put_in)
    )


def wrong_values(worked: Sum, brief: Brief) -> list[Fraction]:
    """Those that this class could reach by a slip, the likeliest first."""
    slips = dict.fromkeys(worked.slips(near=brief.difficulty == Difficulty.HARD))
    others = (each for each in slips if each and each != worked.value)
    return [each for each in others if _is_known_number(each, worked, brief, is_a_slip=True)]


def results(sums: Sequence[Sum]) -> str:
    """Each with its value, for an explanation."""
    return "; ".join(
        f"${each.tex}{'$: $x' if each.is_equation else ''} = {as_tex(each.shown(each.value))}$"
        for each in sums
    )
