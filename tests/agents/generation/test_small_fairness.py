"""What code refuses, changes and mends in the embedded model's questions, and how difficulty differs."""

import re

import pytest

from agents.generation.brief import Excerpt, Unusable
from agents.generation.writers.embedded.details import other_figures, other_names, recurring_nouns
from agents.generation.writers.embedded.faithfulness import asks_for_the_wrong_part, is_faithful
from agents.generation.writers.embedded.gaps import why_unfair
from agents.generation.writers.embedded.sentences import SentencePicker
from agents.generation.writers.embedded.standalone import dangling_words
from agents.question_types.choice.falsehoods import made_by_code
from agents.question_types.choice.options import faults_among
from evals.scripted.solver import solve_check
from exams.authoring.edits import exam_content
from exams.checks import FindingKind, findings
from tests.agents.generation.small_model import HANDOUT, SINGLE, STATEMENTS, brief_for, keys

BEES = (
    "Honeybees live in large hives. Workers take 21 days to grow up. Young queens fight each other. "
    "Some drones die in autumn. The hive may swarm in May. Wasps do not make honey."
)
BRIDGE = "赵州桥位于河北省，由隋朝工匠建造。赵州桥全长约50米，桥面一般供行人通过。它的石料来自山西省的山区。"
GATES = "北闸在夏季开放；南闸在冬季关闭。灌区有耕地5万亩，面积约40平方公里，包括三个乡镇。"
GRAIN = "The workers of the port unloaded grain from Egypt for the hungry city."
HARBOUR = (
    "The emperor Claudius built a new harbour with a tall lighthouse for the grain fleet. "
    "Small barges then carried the heavy sacks about 30 kilometres up the river."
)


@pytest.mark.parametrize(
    ("statement", "source", "faithful"),
    [
        ("Workers take 21 days to grow", BEES, True), ("Honeybees take 21 days to grow up", BEES, False),
        ("Young queens fight", BEES, True), ("Queens fight each other", BEES, False),
        ("Some drones die in autumn", BEES, True), ("Drones die in autumn", BEES, False),
        ("The hive swarms in autumn", BEES, False), ("Wasps make honey", BEES, False),
        ("Workers take 12 days to grow up", BEES, False),
        ("赵州桥全长约50米", BRIDGE, True), ("赵州桥的石料来自山西省", BRIDGE, True),
        ("建赵州桥的石料来自山西省的山区", BRIDGE, True),
        ("The colony swarms", "If the hive grows crowded, the colony swarms.", False),
        ("If the hive is crowded, bees swarm", "If the hive is crowded, the bees swarm.", True),
        ("The colony swarms", "The colony swarms, but it returns if rain falls.", True),
        ("The team built the hive", "One of the team built the hive.", False),
        ("下游便会缺水", "如果关闭北闸，下游便会缺水。", False),
        ("北闸在夏季开放", GATES, True), ("南闸在冬季关闭", GATES, True), ("北闸在冬季关闭", GATES, False),
        ("灌区有耕地5万亩", GATES, True), ("面积约40平方公里", GATES, False), ("包括三个乡镇", GATES, False),
        ("赵州桥位于山西省", BRIDGE, False), ("桥面供行人通过", BRIDGE, False),
    ],
)  # fmt: skip
def test_a_true_statement_says_no_more_than_one_sentence_does(statement, source, faithful):
    assert is_faithful(statement, source, "赵州桥") == faithful


def test_a_stem_may_not_widen_its_subject(written):
    reply = {
        "question": "When do teenagers wake up?",
        "answer": "Late morning",
        "wrong": ["Dawn", "Noon", "Dusk"],
    }

    with pytest.raises(Unusable, match="claims more"):
        written(reply, "single", source="Older teenagers naturally wake up in the late morning.")


def test_the_sentences_of_a_made_up_case_come_last_and_bring_their_text(written):
    case = "Suppose that a sledge slides on ice. The sledge stops after 20 metres because the ice is rough."
    text = f"{case}\n\nFriction always acts against the motion of a body that slides over a surface."
    brief = brief_for("single", subject="physics")

    assert SentencePicker().pick([Excerpt(text)], brief).focus.startswith("Friction")
    assert written({"term": "20"}, "blank", source=case, subject="physics").passage == case


@pytest.mark.parametrize(
    ("wrong", "key", "faulted"),
    [
        (["Gaul", "Spain", "Greece"], "Egypt", []),
        (["Gaul", "Grain from Egypt", "Spain"], "Egypt", ["Grain from Egypt"]),
        (["Gaul", "Nobody knows", "30 ships"], "Egypt", ["Nobody knows", "30 ships"]),
        (["Heat", "Energy", "Sound"], "Kinetic energy", ["Energy"]),
        (["Gaul", "Grain", "Gaul"], "Egypt", ["Gaul", "Grain"]),
        (["Rain", "Fog", "Ice"], "Warm currents from the tropics", ["Rain", "Fog", "Ice"]),
        (["海水", "淡水湖", "无法确定"], "淡水", ["淡水湖", "无法确定"]),
    ],
)
def test_distractors_that_give_themselves_or_the_key_away(wrong, key, faulted):
    assert list(faults_among(wrong, key, "Where did the grain come from?", HANDOUT)) == faulted


@pytest.mark.parametrize("false", ["A dance filled the harbour", "Mud never filled the harbour"])
def test_an_absurd_or_denied_statement_is_no_option(written, false):
    reply = STATEMENTS | {"false": ["Hadrian built a harbour", false]}
    question = written(reply, "multiple", source=HANDOUT, alike="No")

    texts = [each.text for each in question.body.options]
    assert "Hadrian built a harbour" in texts and false not in texts


def test_good_facts_are_kept_when_neither_falsehood_is_fair(written):
    source = "Ostia lay near Rome. Claudius built a harbour. Grain came from Egypt. Mud filled the harbour."
    reply = STATEMENTS | {"false": ["Ostia never lay near Rome", "Grain did not come from Egypt"]}
    reply["wrong"] = ["Temple", "Wall", "Palace", "Road"]
    question = written(reply, "multiple", source=source)

    assert [each.text for each in question.body.options if not each.correct] == ["Claudius built a temple"]


def test_a_question_on_an_argument_shows_the_text_and_says_so(written):
    source = "A standing wave on a string allows only particular harmonics."
    reply = {"question": "What does a standing wave allow?", "answer": "Harmonics"}
    question = written(reply | {"wrong": ["Echoes", "Speeds", "Masses"]}, "single", source=source)

    assert (question.stem, question.passage) == (
        "According to the text, what does a standing wave allow?",
        source,
    )


def test_code_changes_a_figure_a_direction_or_a_name():
    text = "Barges went north to Rome. The trip took 3 days."

    assert list(made_by_code("Barges went north", text, "easy")) == ["Barges went south"]
    assert set(made_by_code("The trip took 3 days", text, "hard")) < {
        f"The trip took {n} days" for n in "12456"
    }
    assert list(made_by_code("赵州桥位于河北省", BRIDGE, "easy")) == ["赵州桥位于山西省"]


@pytest.mark.parametrize("figure", ["1815", "640", "2,000", "3.5", "75%", "9月"])
def test_wrong_figures_come_closer_with_difficulty_and_keep_their_form(figure):
    def distances(difficulty):
        others = other_figures(figure, f"It was {figure} in all.", difficulty)
        assert len(set(others) - {figure}) == len(others) >= 3
        assert all(("." in each) == ("." in figure) for each in others)
        values = [float(re.sub(r"[^\d.]", "", each)) for each in (figure, *others)]
        assert max(values) <= {"%": 99, "月": 12}.get(figure[-1], 10**6)
        return max(abs(value - values[0]) for value in values)

    assert distances("easy") >= distances("medium") >= distances("hard") < distances("easy")


@pytest.mark.parametrize(
    "sentence", ["It took more than 30 days.", "水深在30米以上。", "It took 20–30 days."]
)
def test_a_bound_or_a_range_gets_no_other_figure(sentence):
    assert other_figures("30", sentence, "hard") == []


def test_a_round_year_gets_other_years():
    assert all(1880 < int(each) < 1920 for each in other_figures("1900", "It opened in 1900.", "medium"))


def test_a_worksheets_own_gap_is_not_asked(written):
    with pytest.raises(Unusable, match="gap of its own"):
        written({"term": "50"}, "single", source="赵州桥由______设计，全长约50米。", language="zh")


def test_an_answer_is_used_once(written):
    with pytest.raises(Unusable, match="already has the answer"):
        written(SINGLE, "single", source=HANDOUT, answers=("egypt",))
    sentence = "The emperor Claudius built a harbour about 30 kilometres from the city."
    assert keys(written({"term": "Claudius"}, "blank", source=sentence, answers=("claudius",))) == ["30"]


@pytest.mark.parametrize(
    ("term", "sentence"),
    [
        ("company", "The cars were built specially by a company in Detroit."),
        ("色植", "绿色植物通过光合作用制造有机物并释放氧气。"),
    ],
)
def test_an_empty_word_or_half_a_word_is_no_gap(term, sentence):
    assert why_unfair(term, sentence)


def test_blanks_grow_in_number_with_difficulty(written):
    counts = [len(keys(written({"term": "lighthouse"}, "blank", each, source=HARBOUR, subject="english")))
              for each in ("easy", "medium", "hard")]  # fmt: skip

    assert counts == [1, 2, 3]


def test_a_hard_choice_joins_two_sentences_and_each_half_is_needed(written):
    def script(request):
        if request.schema_name == "KeyTerm":
            return {"term": "Claudius" if "Claudius" in request.user else "30 kilometres"}
        return {"wrong": ["Claudius", "Nero", "Trajan", "Titus"]}

    question = written(script, "single", "hard", source=HARBOUR)

    halves = [option.text.split("; ") for option in question.body.options]
    assert (keys(question), question.stem.count("______")) == (["Claudius; 30"], 2)
    assert sorted(first for first, _second in halves) == ["Claudius", "Claudius", "Nero", "Nero"]
    assert [second for _first, second in halves].count("30") == 2
    assert all(finding.kind == FindingKind.ADVICE for finding in findings(question))


def test_a_chinese_choice_completes_the_sources_own_sentence(written):
    reply = {"term": "光合作用", "wrong": ["呼吸作用", "光合", "蒸腾作用", "分解作用"]}
    source = "绿色植物制造有机物的过程叫做光合作用。"
    question = written(reply, "single", "medium", source=source, language="zh", subject="biology")

    assert question.stem == "绿色植物制造有机物的过程叫做（\u3000\u3000）。"
    assert [each.text for each in question.body.options] == ["光合作用", "呼吸作用", "蒸腾作用", "分解作用"]
    assert all(finding.kind == FindingKind.ADVICE for finding in findings(question))


@pytest.mark.parametrize(
    ("difficulty", "text", "why"), [("easy", "3 * 4 * 5", "too many"), ("hard", "23 * 4", "too few")]
)
def test_a_sum_has_the_steps_of_its_difficulty(written, difficulty, text, why):
    with pytest.raises(Unusable, match=why):
        written({"sum": text}, "blank", difficulty, subject="math", topics="multiplication")


def test_a_rambling_story_is_refused(written):
    problem = (
        "Li walks slowly to the old shop by the river. " * 4
        + "What do his 4 new pens cost at 3 dollars each?"
    )

    with pytest.raises(Unusable, match="too long"):
        written({"problem": problem, "sum": "4 * 3"}, "blank", subject="math", topics="word problems")


def test_a_story_asks_for_one_number(written):
    reply = {"problem": "小红买了6本8元的书，小青买了5本9元的书，各自付了多少元？", "sum": "6 * 8 + 5 * 9"}

    with pytest.raises(Unusable, match="one number"):
        written(reply, "blank", "medium", subject="math", topics="应用题", language="zh")


@pytest.fixture
def rounds_of(generate, embedded):
    """The one question that was kept, and its rounds."""

    def run(kind, replies, solve, reference=HANDOUT):
        embedded(lambda request: replies.get(request.schema_name) or solve(request) or {"reason": "So."})
        generation = generate(count=1, types=kind, reference=reference, subject="history")
        [question] = exam_content(generation.exam).questions
        return question, generation.slots.get().rounds

    return run


OTHERS = {"WrongAnswers": {"wrong": ["Spain", "Britain", "Syria", "Gaul"]}}


@pytest.mark.parametrize(("faulted", "finding"), [("Spain", "also seems right"), ("Nobody", "rule out")])
def test_a_faulted_distractor_is_replaced_and_the_question_checked_again(rounds_of, faulted, finding):
    def solve(request):
        right = ["Egypt"] if request.user.endswith("one letter.") else ["Egypt", "Spain"]
        return solve_check(request, lambda text: text in right and text in ("Egypt", faulted))

    replies = {"SentenceQuestion": SINGLE | {"wrong": ["Gaul", faulted, "Greece"]}} | OTHERS
    question, (first, second) = rounds_of("single", replies, solve, HANDOUT.split(". ")[1] + ".")

    assert finding in first["findings"][0]
    assert (question.check.verdict, question.stem) == ("checked", first["question"]["stem"])
    texts = {option.text for option in question.body.options}
    assert texts > {"Egypt", "Gaul", "Greece"} and faulted not in texts
    assert second["findings"] == []


def test_the_option_that_the_solver_prefers_is_never_mended_away(rounds_of):
    replies = {"SentenceQuestion": SINGLE} | OTHERS

    def solve(request):
        return solve_check(request, lambda text: text == ("Spain" if "Spain" in request.user else "Egypt"))

    question, _rounds = rounds_of("single", replies, solve, reference=GRAIN)

    assert question.check.verdict == "needs_review"
    assert "Spain" in [option.text for option in question.body.options]


def test_a_disputed_statement_gives_way_to_another(rounds_of):
    false = ("Hadrian built a harbour", "Lava filled the harbour", "Ostia lay near Rome")

    def solve(request):
        if "same kind" in request.text:
            return "Yes"
        return solve_check(request, lambda text: text not in false and not re.search(r"\b(?!30)\d", text))

    question, (first, _second) = rounds_of("multiple", {"Statements": STATEMENTS}, solve)

    assert "Ostia lay near Rome" in [option["text"] for option in first["question"]["options"]]
    assert (question.check.verdict, len(question.body.options)) == ("checked", 4)
    assert "Ostia lay near Rome" not in [option.text for option in question.body.options]


def test_a_gap_that_the_solver_fills_otherwise_moves_within_its_sentence(rounds_of):
    sentence = "The tall lighthouse was finished in the reign of the emperor Claudius."

    def solve(request):
        return solve_check(request, bool, ["Claudius"])

    question, (first, _second) = rounds_of(
        "blank", {"KeyTerm": {"term": "lighthouse"}}, solve, f"{sentence} That lighthouse fell."
    )

    assert first["question"]["blanks"][0]["answers"] == ["lighthouse"]
    assert (question.check.verdict, keys(question)) == ("checked", ["Claudius"])


def test_three_statements_are_kept_only_for_review(drafted):
    source = "Claudius built a harbour for the fleet. Grain came from Egypt. Mud filled the harbour."
    reply = STATEMENTS | {"facts": ["Ostia minted coins", *STATEMENTS["facts"][1:]]}

    with pytest.raises(Unusable):
        drafted(reply, "multiple", source=source)
    draft = drafted(reply, "multiple", source=source, findings=("Too few facts.",))
    assert (len(draft.question.body.options), len(draft.doubts)) == (3, 1)


@pytest.mark.parametrize(
    ("stem", "key", "is_wrong"),
    [
        ("What carried the heavy sacks?", "Small barges", False),
        ("What carried the heavy sacks along a river?", "30 kilometres", True),
        ("What sacks did the barges carry?", "Heavy", False),
        ("How far were the sacks carried?", "30 kilometres", False),
    ],
)
def test_a_stem_that_asks_for_the_subject_has_it_as_its_key(stem, key, is_wrong):
    assert asks_for_the_wrong_part(stem, key, HARBOUR) == is_wrong


@pytest.mark.parametrize(
    ("term", "sentence"),
    [
        ("particles", "All ordinary matter is built from vast numbers of these particles."),
        ("down", "The tired guest did not care to sit down at the long table."),
        ("man", "The Neolithic man lived in northern Spain and had blue eyes."),
        ("现象", "古代的学者很早就记录了这种现象，并且提出了解释。"),
    ],
)
def test_a_word_that_only_points_back_is_no_gap(term, sentence):
    assert "Other answers" in why_unfair(term, sentence)


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("Carbon dating shows they are old", "they"), ("The report says that they are old", "they"),
        ("Other tools lay in the cave", "Other"), ("Camels store fat in their humps", ""),
        ("Once it cools it is called basalt", "Once it"), ("Half of the live ones erupt", "the live ones"),
        ("Lava hardens once it cools", ""), ("Otters eat fish", ""),
    ],
)  # fmt: skip
def test_a_statement_needs_nothing_before_it(statement, words):
    assert dangling_words(statement, has_passage=True) == words


def test_half_of_a_verb_has_no_opposite():
    def changed(fact):
        return list(made_by_code(fact, f"{fact}.", "easy"))

    assert changed("The farmer looked after the old cart") == []
    assert changed("Pupils want a later start") == ["Pupils want an earlier start"]
    assert changed("An earlier start tires pupils") == ["A later start tires pupils"]
    assert changed("The farmer left after the rain") == ["The farmer left before the rain"]


def test_a_chinese_key_with_a_character_put_in_is_no_distractor():
    assert faults_among(["河流水", "泉水", "湖水"], "河水", "什么受潮水顶托？").keys() == {"河流水"}


def test_after_two_failed_stems_the_sources_own_sentence_is_completed(generate, embedded):
    def script(request):
        if request.schema_name == "SentenceQuestion":
            return SINGLE | {"question": "Which land did not send grain?"}
        if request.schema_name == "WrongAnswers":
            return {"wrong": ["Gaul", "Spain", "Greece", "Sicily"]}
        return solve_check(request, lambda text: text == "Egypt", [])

    server = embedded(script)
    (question,) = exam_content(generate(count=1, types="single", reference=GRAIN).exam).questions

    assert (question.check.verdict, keys(question)) == ("checked", ["Egypt"])
    assert question.stem == GRAIN.replace("Egypt", "______")
    assert [each.schema_name for each in server.requests if each.schema_name] == [
        "SentenceQuestion", "SentenceQuestion", "WrongAnswers"
    ]  # fmt: skip


def test_a_key_may_not_point_at_what_students_cannot_see(written):
    reply = {"question": "What is a human effort?", "answer": "Their discovery", "wrong": ["A", "B", "C"]}
    source = "Their discovery is a human effort, which began in Greece."

    with pytest.raises(Unusable, match="refers to"):
        written(reply, "single", source=source)


def test_only_places_of_a_known_rank_stand_in_for_each_other():
    source = "台风经过山东省。江苏省的大街上满是黄沙。"

    assert other_names("山东省", "台风经过山东省。", source) == ["江苏省"]
    assert other_names("台风", "台风经过山东省。", source) == []


def test_code_finds_another_chinese_term_when_the_named_one_is_repeated():
    sentence = "在导体中，电荷可以自由移动，所以电荷会聚集在表面。"
    nouns = recurring_nouns(sentence, f"金属是导体。{sentence}电荷有正负之分。")

    assert [noun for noun in nouns if not why_unfair(noun, sentence)] == ["导体"]


def test_the_article_before_a_gap_rules_no_option_out(written):
    source = (
        "Claudius built a Roman harbour for the grain fleet. Barges carried sacks 30 kilometres upstream."
    )
    reply = {"term": "Roman", "wrong": ["Egyptian", "Etruscan", "Italian", "Iberian"]}

    assert "built a(n) ______ harbour" in written(reply, "single", "hard", source=source).stem
