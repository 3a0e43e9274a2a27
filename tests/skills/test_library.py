"""Every skill's keys are reached by a second route, and its forms are sound in both languages."""

import inspect
import json
import math
import re
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import islice

import pytest

from exams.checks import check_by_code
from exams.copies import draw_copies, draw_picks
from exams.marking import Status, mark_blank
from exams.question_types import AS_WRITTEN, all_types, mark_answer, type_of
from exams.questions import GAP, Blank, Difficulty, Row, Verdict, found_in
from exams.skills import has_form, library, templates_from
from exams.skills.templates import settings_of
from exams.variables import SLOT, candidates, fill, values_of
from exams.variables.expressions import expression
from tests.skills.routes import ROUTES
from textio.errors import BadInput

COPIES = 200
LEVELS = [(name, difficulty) for name in library("en") for difficulty in Difficulty.values]
UNTIDY = re.compile(r"(?<![\d.,_^{])[01][xyz]\b|[-+] ?[-+] ?\d|\d\.\d{7}|\d{9}|\[\[|\]\]")
CHINESE = re.compile("[一-鿿]")


def names_in(*texts):
    return {name for text in texts for source in SLOT.findall(text) for name in expression(source).names}


def is_right(step, key, reached):
    if isinstance(reached, str) or not re.fullmatch(r"-?[\d./]+", key):
        typed = f"{reached:.12f}" if isinstance(reached, float) else str(reached)
        return mark_blank(Blank((key,), form=step.form or "any"), typed) == Status.RIGHT
    return math.isclose(Fraction(key), reached, rel_tol=1e-9, abs_tol=1e-12)


@pytest.mark.parametrize(("name", "difficulty"), LEVELS)
def test_each_key_is_reached_another_way(name, difficulty):
    skill = library("en")[name]
    problems = skill.problems(difficulty)
    for at, problem in enumerate(problems):
        route = ROUTES[name, difficulty, at]
        needs = list(inspect.signature(route).parameters)
        for language in ("en", "zh"):
            worded = library(language)[name].problems(difficulty)[at]
            asked = [step.ask for step in worded.steps]
            drawn_in = set(re.findall(r"\w+", json.dumps(worded.figure)))
            assert all(set(needs) <= names_in(given, *asked) | drawn_in for given in worded.wordings)
        (template,) = templates_from(skill, difficulty, "single", at)
        template = replace(template, explanation="")
        drawn = set()
        for number in range(math.ceil(COPIES / len(problems))):
            picks = draw_picks((template,), f"{name}{number}")
            if picks in drawn:
                continue
            drawn.add(picks)
            values = values_of(template, picks)
            given = [dict(value.cells) if isinstance(value := values[one], Row) else value for one in needs]
            for step, reached in zip(problem.steps, route(*given), strict=True):
                key = fill(step.answer, values)
                assert is_right(step, key, reached), (picks, key, reached)
            shown = (*problem.wordings, *(step.working for step in problem.steps))
            assert not [text for text in shown if UNTIDY.search(fill(text, values))], picks
            for step in problem.steps:
                wrong = [fill(mistake.answer, values) for mistake in step.mistakes]
                assert not re.search(r"\d{9}", " ".join(wrong)), (picks, wrong)
        assert len(drawn) >= 12
        assert not [one for one in islice(candidates(template, name), 40) if isinstance(one, BadInput)]


@pytest.mark.parametrize(("name", "difficulty"), LEVELS)
def test_each_form_is_sound_in_both_languages(name, difficulty):
    forms = [type_name for type_name in all_types() if has_form(type_name)]
    for language in ("en", "zh"):
        skill = library(language)[name]
        settings = settings_of(skill, difficulty)
        assert len(settings) > 1
        assert all(len(setting.step.mistakes) >= 3 for setting in settings)
        assert all(step.gap.count(GAP) == 1 for setting in settings for step in setting.problem.steps)
        for turn in range(max(len(settings), len(forms))):
            templates = templates_from(skill, difficulty, forms[turn % len(forms)], turn, Decimal(11))
            assert sum(template.points for template in templates) == 11
            for copy in draw_copies(templates, name):
                texts = " ".join(
                    found_in((copy.passage, copy.stem, copy.body, copy.explanation, copy.mistakes), str)
                )
                assert not UNTIDY.search(texts), texts
                assert bool(CHINESE.search(texts)) == (language == "zh"), texts
                assert (check := check_by_code(copy)).verdict != Verdict.REJECTED, (texts, check.reasons)
                if key := type_of(copy).key(copy, AS_WRITTEN):
                    assert mark_answer(copy, key).status == Status.RIGHT, texts


def test_a_solution_leaves_out_a_step_about_a_value_that_was_not_given():
    (setting, *_others) = (
        each for each in settings_of(library("en")["linear-functions"], "easy") if each.main
    )
    first, second = setting.problem.steps[0], setting.problem.steps[setting.main]
    assert (first.working in setting.solution, second.working in setting.solution) == (False, True)
    (setting, *_others) = settings_of(library("en")["linear-equations"], "easy")
    assert setting.problem.steps[0].working in setting.solution
