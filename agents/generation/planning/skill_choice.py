"""Which of a request's questions come from skills, and from which. The rest are left to the model."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from agents.generation.planning.handouts import Lesson, lessons
from agents.generation.planning.skill_topics import says_nothing, skills_mentioned, skills_named, suits
from agents.generation.request import ExamRequest
from agents.generation.words import NUMBER, is_chinese
from agents.models import Level, Slot
from exams.authoring.skills import skills_for
from exams.models.skill import SchoolSkill
from exams.question_types import mark_scheme
from exams.questions import Language, Question
from exams.skills import Skill, has_form
from exams.subjects import Subject

_BY_GRADE = (Subject.MATH, Subject.PHYSICS, Subject.CHEMISTRY)  # no topic means the grade's skills
_WITHIN: dict[str, tuple[str, ...]] = {
    Subject.SCIENCE: (Subject.SCIENCE, Subject.PHYSICS, Subject.CHEMISTRY),
    "": _BY_GRADE,
}
_CLAUSE = re.compile(r"[.;!\n。；！，]|,(?!\d)")
# What every question from a skill does anyway, and the ways of leading up to a topic.
_HONOURED = re.compile(
    r"(?i)\b(?:please|thanks?(?: you)?|(?:focus|concentrate) on|mainly|mostly|especially|also|includ(?:e|ing)"
    r"|cover(?:ing)?|stress|emphasi[sz]e|use|show(?: (?:all|their|your|the))? (?:working|work|steps)"
    r"|(?:common|typical) (?:mistakes|errors|misconceptions)|(?:metric|si) units|multi-? ?step"
    r"|(?:worked|step.by.step|full) solutions|explanations|(?:vary|varied|different)(?: the)? numbers)\b"
    r"|请|谢谢|重点|着重|侧重|主要|考查|考察|包括|包含|易错[点题]|常见错误|写出(?:解题|计算)?(?:过程|步骤)"
    r"|(?:附|要有|给出)(?:详细)?(?:解析|答案)"
)


class SkillFinder:
    """The skills of a request's subject. A teacher may name them in either language."""

    def __init__(self, request: ExamRequest) -> None:
        self.request = request
        self._by_language: dict[str, dict[str, Skill]] = {}
        self.skills = self._in(request.language or Language.ENGLISH.value)

    def of_grade(self) -> list[Skill]:
        return [skill for skill in self.skills.values() if suits(skill, self.request.grade)]

    def named(self, topic: str, *, wider: bool = True) -> list[Skill]:
        return self._own(skills_named(topic, self._worded_like(topic), self.request.grade, wider=wider))

    def noted(self) -> list[Skill] | None:
        """Those that the notes and the focus name. None if they ask for anything that skills can't honour."""
        clauses = _CLAUSE.split(_HONOURED.sub(" ", f"{self.request.notes}\n{self.request.focus}"))
        each = [self.named(clause) for clause in clauses if not says_nothing(clause)]
        return self._own(skill for found in each for skill in found) if all(each) else None

    def like(self, parts: Sequence[Question]) -> list[Skill]:
        """For a question like this one. Only a calculation is mapped, by its topic or a name in its text."""
        first = parts[0]
        is_one_form = len(parts) == 1 or all(map(mark_scheme, parts))
        if not (is_one_form and has_form(first.type)):
            return []
        if first.skill in self.skills:
            return [self.skills[first.skill]]
        text = " ".join([first.passage, *(part.stem for part in parts)])
        if (first.passage and not first.part) or len(NUMBER.findall(text)) < 2:
            return []
        mentioned = self._own(skills_mentioned(text, self._worded_like(text), self.request.grade))
        if not first.topic:
            return mentioned
        within = self.named(first.topic)
        return [skill for skill in mentioned if skill in within] or self.named(first.topic, wider=False)

    def _worded_like(self, text: str) -> Iterable[Skill]:
        language = Language.CHINESE if is_chinese(text) else Language.ENGLISH
        return (self.skills | self._in(language.value)).values() if self.skills else ()

    def _own(self, skills: Iterable[Skill]) -> list[Skill]:
        names = dict.fromkeys(skill.id for skill in skills)
        return [self.skills[name] for name in names if name in self.skills]

    def _in(self, language: str) -> dict[str, Skill]:
        if language not in self._by_language:
            subjects = _WITHIN.get(self.request.subject, (self.request.subject.casefold(),))
            # Reading the library takes a moment, which a history paper needn't wait for.
            has_any = set(subjects) & set(_BY_GRADE) or SchoolSkill.objects.exists()
            skills = skills_for(language).values() if has_any else ()
            self._by_language[language] = {
                one.id: one for one in skills if one.subject.casefold() in subjects
            }
        return self._by_language[language]


class Rotation:
    """Gives each skill its turn before any has another."""

    def __init__(self, seed: str, held: Iterable[str] = ()) -> None:
        self._uses, self._chance = Counter(held), random.Random(seed)

    def give(self, slot: Slot, skills: Sequence[Skill]) -> None:
        if skills:
            skill = min(self._chance.sample(skills, len(skills)), key=lambda each: self._uses[each.id])
            self._uses[skill.id] += 1
            give_skill(slot, skill)


def give_skill(slot: Slot, skill: Skill) -> None:
    slot.skill, slot.objective, slot.cache_key = skill.id, skill.title, ""
    slot.level = Level.APPLY.value if slot.level == Level.RECALL else slot.level


def choose_skills(
    slots: Sequence[Slot], finder: SkillFinder, handout: str | None, rotation: Rotation
) -> None:
    """With a handout, the slots have their parts of it."""
    if not finder.skills or (noted := finder.noted()) is None:
        return
    taught = None if handout is None else lessons(handout, partial(finder.named, wider=False))
    by_topic = {topic: finder.named(topic) for topic in {slot.topic for slot in slots} if topic}
    of_grade = finder.of_grade() if finder.request.subject in _BY_GRADE else []
    served = Counter[str]()
    for slot in (each for each in slots if has_form(each.type)):
        served[slot.topic] += 1
        skills = noted or of_grade if says_nothing(slot.topic) else by_topic[slot.topic]
        if taught is not None:
            skills = _taught(slot, taught, skills if slot.topic or noted else None)
        elif slot.topic and skills and noted and served[slot.topic] % 2 == 0:
            within = [skill for skill in noted if skill in skills]
            skills, slot.topic = within or noted, slot.topic if within else ""
        rotation.give(slot, skills)


def _taught(slot: Slot, taught: list[Lesson], wanted: list[Skill] | None) -> list[Skill]:
    if wanted is not None:
        return [skill for skill in wanted if any(skill in lesson.skills for lesson in taught)]
    middle = (slot.start + slot.end) // 2
    return next((lesson.skills for lesson in taught if lesson.start <= middle < lesson.end), [])
