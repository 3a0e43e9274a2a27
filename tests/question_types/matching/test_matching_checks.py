import pytest

from exams.checks import FindingKind, findings
from exams.question_types.matching import Pair, Pairs
from exams.questions import Question
from tests.exams.building import rows

CASES = rows("""
proof | Match each sum with its answer. | 3 + 4 → 7 | 6 × 2 → 12 | 9 - 2 → 7 | 8
fault | Match each sum with its answer. | 3 + 4 → 8 | 6 × 2 → 12
proof | Match each fraction to its equivalent decimal. | 1/2 → 0.5 | 1/4 → 0.25
proof | Match the equivalent expressions. | $2(x+1)$ → $2x+2$ | $x+x$ → $2x$
proof | Match the equal lengths. | 1 km → 1000 m | 2 m → 200 cm
proof | 把算式和得数连起来。 | 7×8 → 56 | 6×9 → 54
fault | 连一连。 | 7×8 → 54 | 6×9 → 56
proof | Match each equation with its solution. | $3x + 4 = 19$ → $x = 5$ | $2x = 4$ → $x = 2$ | $x = 3$
fault | 把每个方程与它的解配对。 | $3x + 4 = 19$ → $x = 6$ | $2x = 4$ → $x = 2$
proof | 把每个算式与它的得数配对。 | $23 \\times 4$ → 92 | 5 + 6 = ______ → 11 | 82
nothing | Match the numbers. | 2 → 4 | 3 → 9
nothing | Match each number with its square. | 2 → 4 | 4 → 16
nothing | Match each sum with its estimate. | 19 + 22 → 40 | 48 + 49 → 100
nothing | Match each fraction with its decimal value. | 1/3 → 0.33 | 2/3 → 0.67
nothing | Match each fraction with its equal percentage. | 1/4 → 25 | 1/2 → 50
nothing | Match each with its value. | V → 5 | X → 10
nothing | Match each with its value. | $i^3$ → $-i$ | $i^5$ → $i$
nothing | Match each name with its formula. | cobalt → Co | carbon monoxide → CO
nothing | Match each with its equivalent. | 2019-12-01 → 12/1/2019 | 2020-11-30 → 11/30/2020
nothing | Match each result with its total. | 3-1 → 4 | 2-0 → 2
nothing | Match each festival with its date. | Spring fair → 3/4 | Sports day → 6/8
proof | 把算式和得数连起来。 | 15-8 → 7 | 20-5-3 → 12
doubt | Match the animals. Don't use C. | cat → purrs | dog → barks | moos
nothing | Match column A with column B. | cat → purrs | dog → barks
doubt | Match each part with its share. | half → 1/2 | quarter → 1/4 | 0.5
doubt | Match the equivalent expressions. | $2(x+1)$ → $2x+2$ | $x+x$ → $2x$ | $2+2x$
doubt | Match each place with its kind. | Pacific Ocean → ocean | Sahara → desert
doubt | 把作品和作者连起来。 | 李白的静夜思 → 李白 | 春望 → 杜甫
""")


@pytest.mark.parametrize("row", CASES)
def test_what_code_finds(row):
    expected, stem, *texts = row.split(" | ")
    pairs = tuple(Pair(*text.split(" → ")) for text in texts if "→" in text)
    question = Question("matching", stem, Pairs(pairs, tuple(text for text in texts if "→" not in text)))
    kinds = {
        finding.kind.name.lower() for finding in findings(question) if finding.kind != FindingKind.ADVICE
    }
    assert kinds == set(expected.split()) - {"nothing"}
