"""What students naturally type into a skill's blank."""

from exams.copies import draw_copies
from exams.marking import Status, mark_blank
from exams.questions import Blank
from exams.skills import library, templates_from

HEAT, MOMENT = Blank(("460",), unit="J/(kg °C)"), Blank(("72",), unit="N m")
PRICE, TERM, LARGE = Blank(("420",)), Blank(("-4n + 8",)), Blank(("3.2×10^5",))


def test_units_and_symbols_typed_with_the_answer():
    for blank, stem, right, others in [
        (HEAT, "", ["460 J/kg°C", "460J/(kg·℃)", "460 J/kg K", "0.46 kJ/kg/°C"], ["460 J/kg", "460 kJ/kg°C"]),
        (MOMENT, "", ["72 Nm", "72 N·m"], ["72 N", "72 nm"]),
        (Blank(("0.1",), unit="mol/L"), "", ["0.1M", "0.1 mol/dm³"], ["0.2M", "0.1 m"]),
        (PRICE, "It costs £______.", ["£420", "420 pounds"], ["420p", "€420", "£42"]),
        (PRICE, "The price, in pounds, is ______.", ["£420", "420 pounds"], ["420p"]),
        (PRICE, "Given in pounds above, it is ______ pence.", ["420p"], ["£420"]),
        (TERM, "", ["an=-4n+8", "a_n = 8-4n", "aₙ=8-4n", "Un=8-4n"], ["an=4n+8", "n=8-4n", "2n=8-4n"]),
        (Blank(("23",)), "", ["Δ=23", "ρ = 23", "S12=23", "AB=23", "∠ABC=23"], ["Δ=-23", "Δ>23", "2x=23"]),
        (Blank(("3/5",)), "", ["sinA=3/5", "f'(2) = 0.6"], ["sinA=4/5"]),
        (Blank(("{4, 7}",)), "", ["A∩B={7,4}"], ["A∩B={4}"]),
        (Blank(("4.20",)), "It costs £______.", ["420p"], ["4.20p"]),
        (LARGE, "Write it in standard form.", ["3.20 x 10^5", "3.2e5"], ["320000", "32×10^4", "0.32×10^6"]),
        (LARGE, "How many are there?", ["320000", "32×10^4"], ["32000"]),
        (Blank(("8 11/15",)), "As a mixed number in its simplest form", ["8又11/15"], ["8 22/30", "131/15"]),
        (Blank(("y = 2x",)), "", ["y=2x"], ["ab=2x"]),
    ]:
        assert [text for text in right + others if mark_blank(blank, text, stem) == Status.RIGHT] == right


def test_a_named_mistake_never_reaches_a_blanks_key():
    templates = templates_from(library("en")["algebraic-expressions"], "easy", "blank", 2)
    assert "The value of" in templates[0].stem
    for seed in range(60):
        (copy,) = draw_copies(templates, str(seed))
        assert copy.body.blanks[0].answers[0] not in [mistake.answer for mistake in copy.mistakes]
