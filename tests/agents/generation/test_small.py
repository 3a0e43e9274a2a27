"""The embedded model's way of writing, with a scripted server in its place."""

from fractions import Fraction

import pytest

from agents.generation.brief import Excerpt, Unusable
from agents.generation.writers.embedded.gaps import as_term, why_unfair
from agents.generation.writers.embedded.sentences import SentencePicker
from agents.generation.writers.embedded.standalone import dangling_words
from agents.generation.writers.embedded.sums import Sum
from agents.question_types.blank.recipes import cut_blanks
from evals.scripted.solver import solve_check
from exams.authoring.edits import exam_content
from exams.checks import check_by_code
from tests.agents.generation.small_model import HANDOUT, SINGLE, STATEMENTS, brief_for, keys


def test_an_exam_is_written_from_sentences_that_code_picks(generate, embedded):
    def script(request):
        if request.schema_name == "SentenceQuestion":
            return {
                "question": "On which river did Ostia lie?",
                "answer": "Tiber",
                "wrong": ["Arno", "Po", "Nile"],
            }
        if request.schema_name == "KeyTerm":
            return {"term": "no such word"}
        return solve_check(request, lambda text: text == "Tiber", ["Claudius"]) or {"reason": "So it says."}

    server = embedded(script)
    generation = generate(
        count=2, types="single,blank", reference=HANDOUT, subject="english", notes="Be kind"
    )

    single, blank = exam_content(generation.exam).questions
    assert (single.check.verdict, single.passage) == ("checked", HANDOUT)
    assert "the mouth of the river Tiber" in single.explanation
    assert blank.stem.partition(": ")[2].replace("______", keys(blank)[0]) in HANDOUT
    writing = [
        request for request in server.requests if request.schema_name in ("SentenceQuestion", "KeyTerm")
    ]
    assert all(
        "grade 6 English, difficulty medium" in each.text and "Be kind" in each.text for each in writing
    )
    assert not any("Nero" in each.text for each in writing)


def test_the_picker_hands_out_each_sentence_before_repeating_one():
    picker, brief = SentencePicker(), brief_for("single")

    assert len({picker.pick([Excerpt(HANDOUT)], brief).focus for _ in range(5)}) == 5


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"answer": "Sicily"}, "doesn't say"),
        ({"question": "Which land, known as Egypt, sent grain?"}, "gives the answer away"),
        ({"question": "Where did they get it?"}, "refers to"),
        ({"question": "Which land did not send grain?"}, "negative"),
        ({"question": "What was a major source of grain?"}, "too little"),
        ({"question": "What did the workers say about grain?"}, "too little"),
    ],
)
def test_an_unfair_question_is_refused(written, changes, why):
    with pytest.raises(Unusable, match=why):
        written(SINGLE | changes, "single", source=HANDOUT)


def test_false_statements_are_true_ones_with_one_detail_changed(written):
    question = written(STATEMENTS, "multiple", source=HANDOUT)

    assert [(each.text, each.correct) for each in question.body.options] == [
        ("Ostia lay near Rome", True),
        ("Grain came from Egypt", True),
        ("Hadrian built a harbour", False),
        ("Lava filled the harbour", False),
    ]


def test_an_invented_fact_is_no_key_and_what_the_source_says_is_not_false(written):
    reply = {
        "facts": ["Ostia minted golden coins", *STATEMENTS["facts"][1:]],
        "false": ["River mud filled the harbour", "Hadrian built a harbour"],
    }

    options = {each.text: each.correct for each in written(reply, "multiple", source=HANDOUT).body.options}

    assert not options.keys() & {"Ostia minted golden coins", "River mud filled the harbour"}
    assert len(options) == 4  # the source's own sentences make up the number
    assert options["Grain came from Egypt"] and not options["Hadrian built a harbour"]


def test_a_hard_blank_has_two_gaps(written):
    sentence = "The emperor Claudius built a harbour about 30 kilometres from the city."

    assert keys(written({"term": "30 kilometres"}, "blank", "hard", source=sentence)) == ["Claudius", "30"]


@pytest.mark.parametrize(
    ("term", "sentence"),
    [
        ("grain", "Ships brought grain because the city needed grain every day."),
        ("oil", "Large ships brought the hungry city wine, oil and grain."),
        ("Rome", "Rome fell."),
        ("5", "The barges carried the heavy sacks for 15 kilometres upstream."),
        ("mass", "The masses of two objects differ, and the heavier has more mass."),
        ("山崩", "堰塞湖由山崩、土石流或熔岩堵塞河谷形成。"),
        ("x", "The straight line $y = x + 1$ crosses both axes near the origin."),
    ],
)
def test_a_gap_without_one_fair_answer_is_not_cut(term, sentence):
    assert why_unfair(term, sentence)
    with pytest.raises(Unusable):
        cut_blanks(sentence, [term], sentence)


def test_a_name_may_be_shortened_as_the_source_shortens_it():
    sentence = "In 1900 the physicist Max Planck explained the glow of hot bodies."
    _stem, body = cut_blanks(
        sentence, [as_term("max planck.", sentence)], f"{sentence} This won Planck a prize."
    )

    assert [blank.answers for blank in body.blanks] == [("Max Planck", "Planck")]


@pytest.mark.parametrize(
    ("text", "dangles"),
    [
        ("Why did he leave?", True), ("What does this process make?", True), ("该地区位于哪里？", True),
        ("What does the sentence describe?", True), ("Why did Tom say he was late?", False),
        ("Which of these gases is lightest?", False), ("我们应该怎样节水？", False),
    ],
)  # fmt: skip
def test_words_that_point_at_what_students_cannot_see(text, dangles):
    assert bool(dangling_words(text, has_passage=False)) == dangles


@pytest.mark.parametrize(
    ("written_as", "fractions", "working"),
    [
        ("30 - 4*6 = 7", False, ["30 - 4 × 6", "30 - 24", "6"]),
        ("(18 + 6) / 4 x 7", False, ["(18 + 6) ÷ 4 × 7", "24 ÷ 4 × 7", "6 × 7", "42"]),
        ("1/2 + 1/3", True, ["1/2 + 1/3", "3/6 + 2/6", "5/6"]),
        ("3/4 ÷ 1/2", True, ["3/4 ÷ 1/2", "3/2"]),
        ("15% of 80", False, ["15% × 80", "12"]),
        ("5 - 9 + 7", False, ["5 - 9 + 7", "3"]),
    ],
)
def test_code_works_a_sum_out(written_as, fractions, working):
    worked = Sum.read(written_as, fractions=fractions)

    assert (worked.working(), worked.value) == (working, Fraction(working[-1]))


@pytest.mark.parametrize("text", ["9**9**9**9", "__import__('os')", "5 / 0", "12", "two plus two"])
def test_what_is_no_sum_is_refused(text):
    with pytest.raises(Unusable):
        Sum.read(text, fractions=False)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("topic", "sums", "key"),
    [
        ("fractions", ["1/2 + 1/4", "1/8 + 1/4", "2/3 + 1/4", "5/6 - 1/4"], "3/4"),
        ("乘法", ["23 * 4", "12 * 3", "9 * 8", "15 * 7"], "92"),
        ("percentages", ["15% of 80", "50% of 18", "10% of 200", "25% of 100"], "12"),
        ("decimals", ["3.6 + 2.75", "1.5 + 2.2", "9.1 - 0.4", "0.3 * 4"], "6.35"),
        ("equations", ["3x = 15", "x - 2 = 7", "2x = 4", "x + 1 = 8"], "5"),
    ],
)
def test_the_checks_by_code_confirm_every_type_of_sum(written, topic, sums, key, language):
    asked = {"subject": "math", "topics": topic, "language": language}
    reply = {"sum": sums[0], "sums": sums}
    single, multiple, blank = (written(reply, kind, **asked) for kind in ("single", "multiple", "blank"))

    assert (keys(blank), len(single.body.options), len(multiple.body.keys)) == ([key], 4, 2)
    # The checks by code don't compare the solutions of several equations, and leave that to the solver.
    compared = "needs_review" if topic == "equations" else "checked"
    assert [check_by_code(each).verdict for each in (single, multiple, blank)] == [
        "checked",
        compared,
        "checked",
    ]


@pytest.mark.parametrize(("text", "why"), [("3 + 4", "practise"), ("7 / 2", "suits"), ("8 / 4 - 9", "suits")])
def test_a_sum_must_suit_its_topic_and_class(written, text, why):
    with pytest.raises(Unusable, match=why):
        written({"sum": text}, "blank", subject="math", topics="division")


def test_a_story_s_key_is_computed_from_its_sum(written):
    reply = {"problem": "Ann has 3 bags of 4 pears. How many pears is that?", "sum": "3 * 4 = 13"}

    assert keys(written(reply, "blank", subject="math", topics="word problems")) == ["12"]
    with pytest.raises(Unusable, match="match the story"):
        written(reply | {"sum": "3 * 5"}, "blank", subject="math", topics="word problems")


def test_a_topic_is_split_into_points_and_each_question_states_its_fact(generate, embedded):
    fact = "Plants take in water through their roots."
    replies = {
        "KeyPoints": {"points": ["plants", "roots"]},
        "FactQuestion": {"fact": fact, "question": "Which part of a plant takes in water?", "answer": "roots"}
        | {"wrong": ["Petals", "Seeds", "Fruit"]},
    }
    embedded(
        lambda request: replies.get(request.schema_name) or solve_check(request, lambda text: text == "Roots")
    )
    generation = generate(count=1, subject="science", topics="plants")

    [question] = exam_content(generation.exam).questions
    assert (generation.slots.get().objective, question.explanation) == ("roots", fact)
    assert keys(question) == ["Roots"]


def test_a_group_sorted_from_memory_is_not_confirmed_by_the_same_memory(generate, embedded):
    replies = {
        "KeyPoints": {"points": ["noble gases"]},
        "Group": {"group": "noble gases", "right": ["neon", "argon"], "wrong": ["oxygen", "chlorine"]},
    }

    def is_right(text):
        return text.lower() in replies["Group"]["right"]

    embedded(lambda request: replies.get(request.schema_name) or solve_check(request, is_right))
    generation = generate(count=1, subject="chemistry", topics="elements", types="multiple")

    [question] = exam_content(generation.exam).questions
    assert question.check.verdict == "needs_review"
    assert ["from memory" in reason for reason in question.check.reasons] == [True]
    assert len(generation.slots.get().rounds) == 1  # another draft would be doubted just the same


def test_code_words_the_question_on_a_group(written):
    reply = {"group": "noble gases", "right": ["neon", "argon", "helium"], "wrong": ["oxygen", "chlorine"]}
    question = written(reply, "multiple", subject="chemistry", topics="elements")

    assert question.stem == "Which of these are noble gases? Choose all that apply."
    assert [each.correct for each in question.body.options] == [True, True, True, False]


@pytest.mark.parametrize(
    ("sentence", "term", "shown"),
    [
        ("The emperor Claudius built a new harbour for the grain fleet.", "Claudius", False),
        ("For example, the second boat carried 40 sacks of cargo up the river.", "40", True),
    ],
)
def test_outside_language_lessons_the_text_is_shown_only_where_it_is_needed(written, sentence, term, shown):
    assert bool(written({"term": term}, "blank", source=sentence).passage) == shown


def test_a_stem_loses_its_preamble_and_a_conspicuous_key_is_refused(written):
    stem = "According to the sentence, where did Ostia's grain come from?"

    question = written(SINGLE | {"question": stem}, "single", source=HANDOUT, subject="english")
    assert question.stem == SINGLE["question"]
    with pytest.raises(Unusable, match="too long"):
        long_key = {"answer": "From Egypt, because Rome could not grow enough food"}
        written(SINGLE | long_key, "single", source=HANDOUT)
