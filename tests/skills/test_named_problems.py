"""A topic that names a part of a skill gets the problems that practise it."""

from decimal import Decimal

from agents.generation.skill_slots import _make
from agents.models import Slot
from exams.questions import Difficulty
from exams.skills import library
from exams.skills.templates import settings_of


def test_problems_are_about_names_of_their_skill():
    for name, skill in library("en").items():
        about = {each for level in Difficulty.values for one in skill.problems(level) for each in one.about}
        assert about <= {*skill.names, *library("zh")[name].names}, name


def test_a_slot_takes_the_problems_that_its_topic_names(monkeypatch):
    monkeypatch.setattr("agents.generation.skill_slots.call_tool", lambda _tool, **asked: asked)
    for language, name, topic, level, places in [
        ("en", "sine-and-cosine-rules", "the sine rule", "easy", {0}),
        ("zh", "sine-and-cosine-rules", "余弦定理", "medium", {0, 1}),
        ("en", "sine-and-cosine-rules", "sine and cosine rules", "medium", {0, 1}),
        ("zh", "concentration-and-titration", "titration calculations", "hard", {0}),
        ("en", "uniform-acceleration", "Free fall problems", "medium", {1}),
        ("zh", "uniform-acceleration", "自由落体运动", "medium", {1}),
        ("en", "uniform-acceleration", "mechanics", "medium", {0, 1}),
        ("en", "uniform-acceleration", "", "medium", {0, 1}),
        ("en", "standard-form-and-rounding", "standard form", "medium", {0, 1}),
    ]:
        skill = library(language)[name]
        slots = [
            Slot(pk=number, topic=topic, difficulty="medium", type="single", points=Decimal(1))
            for number in range(16)
        ]
        asked = [_make(slot, skill, [], []) for slot in slots]
        settings = settings_of(skill, level)
        problems = [settings[one["turn"] % len(settings)].problem for one in asked]

        assert {one["difficulty"] for one in asked} == {level}, topic
        assert set(map(skill.problems(level).index, problems)) == places, topic
