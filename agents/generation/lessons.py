"""What kind of lesson a question is for: reading, grammar, or one with calculations."""

import re

from agents.generation.request import ExamRequest
from exams.subjects import Subject

_LANGUAGES = (Subject.ENGLISH, Subject.CHINESE)
_SELDOM_CALCULATE = (*_LANGUAGES, Subject.HISTORY, Subject.GEOGRAPHY)
_READING = re.compile(r"(?i)\breading\b|comprehension|\binferences?\b|main ideas?|阅读")
_CALCULATION = re.compile(
    r"(?i)calculat|work out|how (?:many|much|far)|map scale|time zone|计算|多少|比例尺|时区"
)
_GRAMMAR = re.compile(
    r"(?i)grammar|\btenses?\b|\b(?:present|past|future) (?:simple|perfect|continuous|progressive)"
    r"|\bsimple (?:present|past|future)|\b(?:verb|noun|adjective|adverb|pronoun|preposition|conjunction"
    r"|clause|modal|plural|comparative|superlative|conditional|gerund|infinitive|participle|quantifier)s?\b"
    r"|\bpassive\b|reported speech|subject.verb|question tags|\A(?:the )?articles\b|definite article"
    r"|语法|时态|语态|从句|比较级|最高级|(?:现在|过去|将来|进行|完成)[时式]|[动名代介连冠量副]词|形容词|关联词|复数|虚拟语气"
)


def teaches_language(request: ExamRequest) -> bool:
    return request.subject in _LANGUAGES


def may_calculate(request: ExamRequest, wishes: str) -> bool:
    """`wishes` are what is said of the question: its topic, objective, notes and example."""
    return request.subject not in _SELDOM_CALCULATE or bool(_CALCULATION.search(wishes))


def teaches_grammar(request: ExamRequest, topic: str) -> bool:
    return teaches_language(request) and bool(_GRAMMAR.search(topic))


def teaches_reading(request: ExamRequest, topic: str, *, has_source: bool) -> bool:
    """In a language lesson a text is there to be read, unless the lesson is on grammar."""
    if not teaches_language(request) or teaches_grammar(request, topic):
        return False
    return has_source or bool(_READING.search(topic))
