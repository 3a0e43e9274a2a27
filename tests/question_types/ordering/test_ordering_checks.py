import pytest

from exams.checks import FindingKind, findings
from exams.question_types.ordering import Items
from exams.questions import Question
from tests.exams.building import rows

CASES = rows("""
proof | Order these, smallest first. | 0.3 | 1/3 | 35%
fault | Order these, smallest first. | 0.3 | 35% | 1/3
proof | Put the fractions in descending order. | $\\frac{3}{4}$ | $\\frac{2}{3}$ | $\\frac{1}{2}$
proof | Arrange these integers from least to greatest: 2, -7, -1 | -7 | -1 | 2
proof doubt | Arrange from least to greatest: -7, -1, 2 | -7 | -1 | 2
proof | Order these lengths from longest to shortest. | 1.2 km | 900 m | 5000 cm
fault | Order these masses, starting with the lightest. | 1 kg | 900 g | 2 kg
proof | Order the temperatures from coldest to warmest. | -5°C | 0°C | 3°C
proof | Order the calculations by value, largest first. | 6 × 7 | 50 - 9 | 80 ÷ 2
proof | Put these years in chronological order. | 300 BC | 44 BC | AD 79 | 1066
fault | Put these years in order, earliest first. | 44 BC | 300 BC | 1066
proof | Put the years in reverse chronological order. | 1990 | 1945 | 1914
proof | 把下列各数按从小到大的顺序排列。 | 0.6 | 2/3 | 70%
fault | 请将下面的长度由长到短排列。 | 90厘米 | 1米 | 5分米
proof | 用“>”把下列各数连接起来。 | 3 | 0 | -2
proof | 按时间先后排列下列年份。 | 公元前221年 | 618年 | 1949年
fault | Order these from smallest to largest. | 0.25 | 1/2 | 50%
proof | Order these from smallest to largest. | $30\\%$ | 0.35 | $\\frac{1}{2} + \\frac{1}{3}$
proof | Order these equations by their solutions, from smallest to largest. | $2x = 4$ | $x - 1 = 4$
fault | 把下列方程按解从小到大的顺序排列。 | $x - 1 = 4$ | $2x = 4$
proof | 把下列各项按从小到大的顺序排列。 | 0.2 | 1/4
nothing | Order these equations by their solutions, smallest first. | $x^2 = 9$ | $2x = 2$
nothing | Order these from shortest to longest. | ten | four | three
nothing | Order these by absolute value, smallest first. | 1 | -2 | 3
nothing | Order the fractions by denominator, smallest first. | 1/2 | 1/3 | 1/4
nothing | 按绝对值从小到大排列。 | 1 | -2 | 3
nothing | Order these race times from slowest to fastest. | 14 s | 12 s | 11 s
nothing | Order these years BC, earliest first. | 500 | 300 | 100
nothing | Order these from smallest to largest. | 1:15 | 1:45 | 2:30
nothing | Order these from smallest to largest. | 0-9 | 10-29 | 30-59
nothing | Order these from highest to lowest. | 1st | 2nd | 3rd
nothing | Order these from smallest to largest. | ant | cat | horse
nothing | Order these, smallest last. | 3 | 2 | 1
nothing | Put the steps of simplifying in order. | 4/8 | 2/4 | 1/2
nothing | Order the wars, earliest first. | First World War | Second World War | Korean War
nothing | 按时间先后排列。 | 第一次世界大战 | 第二次世界大战 | 朝鲜战争
nothing | Put these dates in ascending order. | 2019-12-01 | 2020-11-30 | 2021-12-31
nothing | Put these in ascending order. | 2021-12-31 | 2020-11-30 | 2019-12-01
nothing | Put these in ascending order. | 12/1/2020 | 1/2/2021 | 5/6/2022
nothing | Put these in ascending order. | 12/1/20 | 1/2/21 | 5/6/22
nothing | Put these in ascending order. | 2019/2 | 2020/11 | 2021/12
nothing | Put these dates in ascending order. | 3/4 | 3/10 | 4/1
nothing | 把下列时间按升序排列。 | 3.9 | 3.10 | 4.1
nothing | Order these from smallest to largest. | 1.2.3 | 1.10.1 | 2.0.0
nothing | Order these from smallest to largest. | 1.5-2.5 | 2.5-4.5 | 4.5-9.5
nothing | Order these from smallest to largest. | 0 - 9 | 10 - 29 | 30 - 59
nothing | Order these from smallest to largest. | 5%-10% | 10%-30% | 30%-90%
nothing | Order the results, lowest first. | 1-0 | 2-2 | 3-5
nothing | Put these numbers in ascending order. | 555-123-4567 | 556-900-9000
proof | 把下列算式按得数从小到大排列。 | 9-8 | 20-5-3 | 30-1
proof | Order these, smallest first. | 9-8 | 2+3 | 30-1
proof | Order the fractions, smallest first. | 1/2000 | 1/1000 | 3/4
doubt | Order the story. Sentence C comes first. | He woke. | He ate. | He left.
nothing | Order the words from A to Z. | ant | bee | cow
nothing | Order the sides of triangle ABC by length, given that B is obtuse. | AB | BC | CA
doubt | Put these numbers in order. | 1 | 2 | 3
doubt | 给下列各数排序。 | 3 | 2 | 1
fault | Order the steps of making tea. | 1. Boil water | 2. Pour | 3. Drink
fault | 给泡茶的步骤排序。 | ①烧水 | ②倒水 | ③喝茶
doubt | Order the steps of making tea. | First, boil water | Pour | Drink
doubt | Order the steps of making tea. | Boil water | Pour | Finally, drink
doubt | 给泡茶的步骤排序。 | 首先烧水 | 倒水 | 喝茶
""")


@pytest.mark.parametrize("row", CASES)
def test_what_code_finds(row):
    expected, stem, *texts = row.split(" | ")
    question = Question("ordering", stem, Items(tuple(texts)))
    kinds = {
        finding.kind.name.lower() for finding in findings(question) if finding.kind != FindingKind.ADVICE
    }
    assert kinds == set(expected.split()) - {"nothing"}
