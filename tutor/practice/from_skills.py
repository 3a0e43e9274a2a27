"""Practice from the skill library. It needs no model, and the bank gains one version for each template."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, zip_longest

from django.db import transaction

from exams.authoring.skills import skill_check, skill_forms
from exams.authoring.versions import Provenance, draft_version
from exams.formats.exam_json import question_to_json
from exams.marking.text import HAN
from exams.models import BankQuestion, Origin, QuestionVersion
from exams.question_types import mark_scheme
from exams.questions import Difficulty, Language, Question
from exams.skills import Skill, library, templates_from
from exams.skills.templates import settings_of
from schools.models import School
from tutor.models import PracticeItem
from tutor.profile.embargo import FROM_LIBRARY, problem_of
from tutor.profile.learner import Learner
from tutor.profile.mastery import Mastery


def skills_of(mastery: Mastery) -> list[Skill]:
    """Those of the questions missed on the topic, or else of any answered, or else that the topic names."""
    versions = QuestionVersion.objects.filter(pk__in={one.asked.version_id for one in mastery.evidence})
    named = dict(versions.filter(content__has_key="skill").values_list("pk", "content__skill"))
    is_chinese = re.search(f"[{HAN}]", mastery.topic.name)
    skills = library(mastery.language or (Language.CHINESE if is_chinese else Language.ENGLISH).value)
    known = [one for one in reversed(mastery.evidence) if named.get(one.asked.version_id) in skills]
    if met := [one for one in known if not one.is_right] or known:
        return [skills[name] for name in dict.fromkeys(named[one.asked.version_id] for one in met)]
    from agents.generation.planning.skill_topics import skills_named  # loads the search libraries

    return skills_named(mastery.topic.name, skills.values(), mastery.grade or 0)


def library_versions(learner: Learner, mastery: Mastery) -> Iterator[QuestionVersion]:
    """At the nearest level first, and then the least practised. Each is stored only when it is reached."""
    if not (skills := skills_of(mastery)):
        return
    own = PracticeItem.objects.filter(
        practice_set__student=learner.student, version__cache_key__startswith=FROM_LIBRARY
    )
    times = Counter(own.values_list("version__cache_key", flat=True))
    levels = Difficulty.values
    for level in sorted(levels, key=lambda one: abs(levels.index(one) - levels.index(mastery.difficulty))):
        each = [[(skill, *pair) for pair in _templates(skill.id, skill.language, level)] for skill in skills]
        in_turn = filter(None, chain.from_iterable(zip_longest(*each)))
        for skill, key, template in sorted(in_turn, key=lambda one: times[one[1]]):
            if not learner.embargo.holds_problem(problem_of(template)):
                yield _stored(learner, mastery, skill, key, template)


@lru_cache(maxsize=128)
def _templates(skill_id: str, language: str, level: str) -> tuple[tuple[str, Question], ...]:
    """With their cache keys. Neighbours differ in both setting and type, and none needs a teacher."""
    skill, forms = library(language)[skill_id], skill_forms()
    keyed = [name for name in forms if not mark_scheme(templates_from(skill, level, name, 0)[0])]
    found = {}
    for shift in range(len(keyed)):
        for turn in range(len(settings_of(skill, level))):
            [template] = templates_from(skill, level, keyed[(turn + shift) % len(keyed)], turn)
            content = json.dumps([language, question_to_json(template, stored=True)], sort_keys=True)
            found[FROM_LIBRARY + hashlib.sha256(content.encode()).hexdigest()[:40]] = template
    return tuple(found.items())


def _stored(
    learner: Learner, mastery: Mastery, skill: Skill, key: str, template: Question
) -> QuestionVersion:
    stored = QuestionVersion.objects.filter(cache_key=key).select_related("question")
    if version := stored.first():
        return version
    owner = BankQuestion(
        subject=mastery.subject or skill.subject, grade=mastery.grade, language=skill.language
    )
    provenance = Provenance(Origin.IMPORTED, source_name=skill.title, cache_key=key)
    version = draft_version(owner, template, provenance, None, check=skill_check(skill))
    with transaction.atomic():  # a class may start at the same moment
        School.objects.select_for_update(no_key=True).get(pk=learner.student.school_id)
        if other := stored.first():
            return other
        owner.save()
        version.save()
    return version
