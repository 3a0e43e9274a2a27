"""From a teacher's words to the library's skills. The tables are model-labelled."""

import pytest

from agents.generation.planning import skill_choice
from agents.generation.planning.blueprint import outline
from agents.generation.planning.skill_choice import Rotation, SkillFinder, choose_skills
from agents.generation.request import read_request
from exams.skills import library

# Subject, grade, topic: and a skill that must be among those found.
NAMED = """
math 7 Solve linear equations: linear-equations
math 7 Chapter 3. Equations with brackets: linear-equations
math 7 第三章 一元一次方程: linear-equations
math 7 一元一次方程的应用: linear-equation-problems
math 8 linear equations word problems: linear-equation-problems
math 8 systems of equations: simultaneous-equations
math 7 二元一次方程组的解法: simultaneous-equations
math 8 inequalities: linear-inequalities
math 7 解一元一次不等式组: linear-inequalities
math 9 Factorizing quadratics: factorising
math 8 因式分解专题复习: factorising
math 8 expanding and factorising: expanding-brackets
math 8 完全平方公式与平方差公式: expanding-brackets
math 9 linear and quadratic equations: linear-equations
math 8 fractions: multiplying-and-dividing-fractions
math 9 quadratics: quadratic-equations
math 10 completing the square: quadratic-equations
math 9 用配方法解一元二次方程: quadratic-equations
math 9 韦达定理: discriminant-and-roots
math 11 solving quadratic inequalities: quadratic-inequalities
math 8 分式方程: fractional-equations
math 8 分式的加减法: algebraic-fractions
math 9 simplify algebraic fractions: algebraic-fractions
math 9 surds and indices: surds
math 8 二次根式的运算: surds
math 8 rules of exponents and index laws: laws-of-indices
math 11 logs: exponents-and-logarithms
math 10 对数的运算: exponents-and-logarithms
math 11 sequences: geometric-sequences
math 11 等差数列的前n项和: arithmetic-sequences
math 7 collecting like terms practice: algebraic-expressions
math 8 Pythagoras: pythagoras-theorem
math 8 the Pythagorean theorem: pythagoras-theorem
math 8 勾股定理: pythagoras-theorem
math 9 二次函数的图像与性质: quadratic-functions
math 10 quadratic functions: quadratic-functions
math 8 一次函数: linear-functions
math 9 反比例函数: inverse-proportion-functions
math 9 similar triangles: similar-triangles
math 8 全等三角形: congruent-triangles
math 10 circle theorems: circle-theorems
math 10 trig: right-triangle-trigonometry
math 11 the cosine rule: sine-and-cosine-rules
math 10 平面向量: plane-vectors
math 12 differentiation: derivatives
math 3 multiplication: multiplication
math 4 分数加法: adding-and-subtracting-fractions
math 5 addition of fractions: adding-and-subtracting-fractions
physics 9 Ohm's law: ohms-law-and-circuits
physics 9 欧姆定律: ohms-law-and-circuits
science 8 density and pressure: pressure
science 8 calculating density: density
physics 8 液体压强: pressure
physics 8 浮力: buoyancy
physics 10 Newton’s second law: forces-and-newtons-second-law
physics 10 kinetic energy: kinetic-and-potential-energy
physics 10 匀变速直线运动: uniform-acceleration
physics 9 比热容: specific-heat-capacity
physics 9 electricity: electrical-power-and-energy
science 10 moles: moles
chemistry 10 物质的量: moles
chemistry 9 溶质的质量分数: solutions-by-mass
"""
UNNAMED = {
    ("math", 8): """history of Pythagoras; Pythagoras and music; cubic equations; famous mathematicians;
        equations of circles; the origin of algebra; Roman numerals; 勾股定理的历史; 三元一次方程组; 数学史;
        not linear equations; 尺规作图; 轴对称; tessellations; absolute value equations""",
    ("math", 10): """二次函数的发现史; 一元三次方程; linear algebra; linear programming; quadratic sequences;
        simultaneous quadratic equations; Boolean algebra; 立体几何初步;
        充分条件与必要条件; 分式不等式; graph theory""",
    ("math", 12): """differential equations; complex numbers; matrices; integration by parts; 反三角函数;
        partial derivatives; 空间向量; 椭圆; 复数; vector spaces; Fourier series; hyperbolic functions""",
    ("math", 2): "quadratic equations; 勾股定理; telling the time",
    ("physics", 9): """nuclear energy; Newton's third law; 牛顿第一定律; 光的折射; 角速度; speed of light;
        atmospheric pressure; 家庭电路; magnetism; life of Archimedes""",
    ("science", 9): "blood pressure; population density; photosynthesis; mixtures; renewable energy",
    ("chemistry", 10): "the periodic table; 化学键; organic chemistry",
    ("history", 8): "Pythagoras",
    ("geography", 8): "density",
}
LESSON = """# Solving linear equations
Do the same to both sides.
## Example 1
3x + 4 = 19, so 3x = 15 and x = 5.
# Where algebra comes from
Al-Khwarizmi wrote his book in Baghdad in about 820. It was read in Europe for hundreds of years.
"""
STORY = "Linear equations\nEgyptians solved linear equations in 1650 BC, and 87 of their problems survive."


@pytest.fixture(autouse=True)
def _no_school(monkeypatch):
    monkeypatch.setattr(skill_choice, "skills_for", library)
    monkeypatch.setattr(skill_choice.SchoolSkill.objects, "exists", lambda: False)


def named(subject, grade, topic):
    finder = SkillFinder(read_request(subject=subject, grade=grade, count=1, language="en"))
    return [skill.id for skill in finder.named(topic)]


def chosen(handout=None, **asked):
    request = read_request(**{"subject": "math", "grade": 8, "count": 4, "language": "zh"} | asked)
    slots = outline(request)
    for at, slot in enumerate(slots):
        slot.start, slot.end = (len(handout or "") * each // len(slots) for each in (at, at + 1))
    choose_skills(slots, SkillFinder(request), handout, Rotation("seed"))
    return [slot.skill for slot in slots]


def test_a_topic_in_a_teachers_words_finds_its_skill():
    rows = [line.split(": ") for line in NAMED.strip().splitlines()]

    assert [asked for asked, skill in rows if skill not in named(*asked.split(" ", 2))] == []


def test_a_topic_that_no_skill_covers_never_gets_the_nearest():
    found = {topic: named(*of, topic) for of, topics in UNNAMED.items() for topic in topics.split(";")}

    assert {topic: skills for topic, skills in found.items() if skills} == {}


def test_a_wider_topic_or_none_spreads_over_the_grades_skills():
    for asked in ({"topics": "algebra"}, {}, {"notes": "Show your working. 重点考查易错点"}):
        skills = [library("en")[name] for name in chosen(**asked)]
        assert len({skill.id for skill in skills}) == 4
        assert all(skill.subject == "math" and skill.grades[0] <= 8 <= skill.grades[1] for skill in skills)
    assert chosen(subject="science") == chosen(types="ordering,matching") == [""] * 4


def test_notes_name_skills_or_else_need_the_model():
    assert chosen(focus="Mainly surds, please.") == ["surds"] * 4
    assert chosen(topics="factorising", notes="Also include surds") == ["factorising", "surds"] * 2
    for notes in ("No surds.", "Set every question at a football match", "不要出现负数"):
        assert chosen(topics="algebra", notes=notes) == [""] * 4


def test_a_handout_maps_only_where_it_teaches_a_skill():
    assert chosen(LESSON) == ["linear-equations"] * 2 + [""] * 2
    assert chosen(LESSON, topics="equations, surds") == ["linear-equations", ""] * 2
    assert chosen(STORY) == chosen(STORY, topics="linear equations") == [""] * 4
