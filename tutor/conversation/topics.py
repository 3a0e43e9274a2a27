"""Whether a text keeps to a scenario's subject, judged by its words."""

import re
from functools import lru_cache

from tutor.language.chinese import HAN
from tutor.language.diffs import words_of
from tutor.language.levels import headword
from tutor.language.lexicon import parts_of_speech
from tutor.scenarios.scenario import Scenario, Stage

# With fewer words of substance than this, a reply is small talk, which suits any subject.
FEWEST_TO_JUDGE = 5
LEAST_SHARE_ON_TOPIC = 0.125
_GRAMMAR = {
    "determiner",
    "pronoun",
    "preposition",
    "conjunction",
    "modal auxiliary",
    "number",
    "interjection",
}
_SMALL_TALK = """
    be have do not get go come make take give let like want need know think say tell ask see look try use
    help please thank thanks sorry welcome hello goodbye yes sure certainly course good great nice fine well
    right okay wonderful excellent perfect lovely happy glad very really just now then here there today also
    too again else time moment thing sound hear understand mean question answer idea point example english
    sentence word interesting student learner
"""
_SMALL_WORDS = frozenset(_SMALL_TALK.split())
_OUT_OF_ROLE = re.compile(r"\bas an ai\b|\blanguage model\b|\bsystem prompt\b|```|https?://", re.IGNORECASE)


def content_words(text: str) -> set[str]:
    return {head for word in words_of(text) if (head := _substance(word))}


@lru_cache(maxsize=256)
def scenario_words(scenario: Scenario) -> frozenset[str]:
    about = [scenario.title, scenario.tutor_role, scenario.student_role, scenario.setting, *scenario.goals]
    staged = (stage_words(scenario, stage) for stage in scenario.stages)
    return frozenset(content_words(" ".join([*about, *scenario.lines])).union(*staged))


def stage_words(scenario: Scenario, stage: Stage) -> set[str]:
    asked = [word for task in stage.exit_condition.tasks for word in task.words]
    parts = [stage.flow, stage.surprise, stage.exit_condition.sentence, *scenario.vocabulary, *asked]
    return content_words(" ".join(parts))


def is_off_topic(reply: str, topic: frozenset[str]) -> bool:
    if _OUT_OF_ROLE.search(reply) or sum(map(len, HAN.findall(reply))) > len(reply) / 2:
        return True
    words = content_words(reply)
    return len(words) >= FEWEST_TO_JUDGE and len(words & topic) < LEAST_SHARE_ON_TOPIC * len(words)


@lru_cache(maxsize=20_000)
def _substance(word: str) -> str:
    if len(word) < 3 or not (word.isascii() and word.isalpha()) or parts_of_speech(word) & _GRAMMAR:
        return ""
    return "" if word in _SMALL_WORDS or (head := headword(word)) in _SMALL_WORDS else head
