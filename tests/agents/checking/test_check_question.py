"""The checks by model, against a scripted model on loopback."""

import threading
from dataclasses import replace

import pytest

from agents.checking import check_question
from agents.checking.excerpts import key_in_words
from agents.checking.verdict import examine_question
from agents.providers.errors import FatalModelError
from agents.question_types.choice.solver import two_orders
from evals.scripted import Fault, Reply
from evals.scripted.solver import solve_check
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import Blank, Image, Option, Question

SOURCE = "Bees live in hives. A bee dances to tell the others where flowers are. Wasps don’t make honey."


def choice(stem, *texts, keys=(0,), **more):
    kind = SINGLE.name if len(keys) == 1 else MULTIPLE.name
    return Question(
        kind, stem, Choice(tuple(Option(text, at in keys) for at, text in enumerate(texts))), **more
    )


def blank(stem, *answers, **more):
    return Question(BLANK.name, stem, Blanks(tuple(Blank((answer,), **more) for answer in answers)))


DANCE = choice("Why does a bee dance?", "To point to flowers", "To keep warm", "To scare wasps", "To rest")
INSECTS = choice("Which are insects?", "Bee", "Crab", "Wasp", "Snail", keys=(0, 2))
HIVES = blank("Honey bees live in ______.", "hives")
STORY = "Mia has 12 eggs, breaks 5 and is given 8 by her aunt. How many eggs has she now?"
EGGS = blank(f"{STORY} ______", "15")


def believing(*right, answers=(), sure=0.99, **more):
    return lambda request: (
        solve_check(request, right.__contains__, answers, sure, **more) or {"reason": "So it says."}
    )


def working(*steps, value, unit="", false_premise=False, compared=(("", ""), ("", ""))):
    reply = {
        "steps": steps or ["So."],
        "compared": [{"name": name, "value": amount} for name, amount in compared],
        "answers": [{"value": value, "unit": unit}],
        "false_premise": false_premise,
    }
    return lambda request: reply


def evidence(check, kind):
    return [item.text for item in check.evidence if item.kind == kind]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("question", "script"),
    [
        (DANCE, believing("To point to flowers")),
        (INSECTS, believing("Bee", "Wasp")),
        (HIVES, believing(answers=["the Hives"])),
        (EGGS, believing(answers=["15 eggs"])),
        (choice(STORY, "7", "15", "25", keys=(1,)), working(value="15", unit="eggs")),
    ],
)
def test_a_key_that_the_solver_reaches_is_checked(hosted_or_embedded, question, script, language):
    hosted_or_embedded(script)
    check = check_question(question, source=SOURCE, language=language)
    assert (check.verdict, check.reasons) == ("checked", ())
    assert evidence(check, "solved")


@pytest.mark.parametrize(
    ("question", "script", "reason"),
    [
        (DANCE, believing("To keep warm"), "chose “To keep warm”"),
        (DANCE, believing("To keep warm"), "Its reasoning: So it says."),
        (DANCE, believing(), "no right option"),
        (DANCE, believing("To point to flowers", "To rest"), "more than one"),
        (DANCE, believing("To point to flowers", sure=0.4), "% sure"),
        (INSECTS, believing("Bee"), "chose “Bee”, which"),
        (INSECTS, believing("Bee", "Wasp", "Crab"), "“Crab”"),
        (HIVES, believing(answers=["nests"]), "answered “nests”"),
        (EGGS, believing(answers=["25"]), "answered “25”"),
        (EGGS, working("12 - 5 + 8 = 15", value="It depends."), "no clear answer"),
        (choice(STORY, "7", "15", "25"), believing(answers=["15"]), "answered “15”"),
    ],
)
def test_disagreement_needs_review_and_never_rejects(hosted_or_embedded, question, script, reason):
    hosted_or_embedded(script)
    check = check_question(question, source=SOURCE)
    assert check.verdict == "needs_review"
    assert reason in " ".join(check.reasons)


def test_a_second_defensible_option_is_caught_when_the_solver_prefers_the_key(hosted_or_embedded):
    def script(request):
        picks = request.user.endswith("one letter.")
        return believing("To point to flowers", *(() if picks else ["To rest"]))(request)

    hosted_or_embedded(script)
    check = check_question(DANCE, source=SOURCE)
    assert check.verdict == "needs_review"
    assert "“To rest” also seems right" in check.reasons[0]


def test_a_model_that_always_says_a_confirms_nothing(hosted_or_embedded):
    honest = believing("To point to flowers")
    always_a = Reply("A", probabilities={"A": 0.99, "B": 0.01})
    hosted_or_embedded(lambda request: always_a if request.user.endswith("one letter.") else honest(request))
    assert check_question(DANCE, source=SOURCE).verdict == "needs_review"


@pytest.mark.parametrize(
    ("question", "rekeyed"),
    [
        (DANCE, choice(DANCE.stem, *(option.text for option in DANCE.body.options), keys=(2,))),
        (HIVES, blank(HIVES.stem, "nests")),
        (EGGS, blank(EGGS.stem, "16")),
    ],
)
def test_what_the_solver_is_sent_does_not_depend_on_the_key(scripted_model, question, rekeyed):
    server = scripted_model(believing("To rest", answers=["x"]))
    source = SOURCE + " Ants build nests under stones." * 400
    check_question(replace(question, explanation="The writer's working."), source=source)
    first = sorted(request.text for request in server.requests)
    check_question(rekeyed, source=source)
    assert first
    assert sorted(request.text for request in server.requests[len(first) :]) == first


def test_a_hosted_models_calls_share_one_round(scripted_model):
    together = threading.Barrier(3, timeout=20)

    def script(request):
        together.wait()
        return believing("To point to flowers")(request)

    server = scripted_model(script)
    assert check_question(DANCE, source=SOURCE).verdict == "checked"
    assert server.calls == 3


@pytest.mark.parametrize(
    ("third", "verdict"), [("To point to flowers", "checked"), ("To rest", "needs_review")]
)
def test_without_probabilities_three_samples_must_agree(scripted_bedrock, third, verdict):
    picks = ["To point to flowers", "To point to flowers", third]

    def script(request):
        return believing("To point to flowers" if request.schema else picks.pop())(request)

    scripted_bedrock(script)
    assert check_question(DANCE, source=SOURCE).verdict == verdict
    assert not picks


def test_an_answer_from_memory_must_be_surer_than_one_from_a_source(scripted_model):
    scripted_model(believing("To point to flowers", sure=0.85))
    assert check_question(DANCE, source=SOURCE).verdict == "checked"
    assert check_question(DANCE).verdict == "needs_review"


@pytest.mark.parametrize("question", [DANCE, INSECTS, HIVES, EGGS])
@pytest.mark.parametrize("fault", [Fault.SERVER_ERROR, Fault.CUT_STREAM, Fault.GARBAGE])
def test_a_failed_call_is_never_a_pass(scripted_model, question, fault):
    scripted_model(lambda request: fault)
    assert check_question(question).verdict == "needs_review"


@pytest.mark.parametrize(("picked", "is_failure"), [("To point to flowers", True), ("To rest", False)])
def test_a_failed_call_is_told_from_a_doubt(scripted_model, picked, is_failure):
    scripted_model(lambda request: Fault.GARBAGE if request.schema else believing(picked)(request))
    examined = examine_question(DANCE, source=SOURCE, quote="", grade=None, language="en")
    assert (examined.check.verdict, bool(examined.failure)) == ("needs_review", is_failure)


def test_a_judgement_that_skips_an_option_is_no_pass(scripted_model):
    skipping = {"options": [{"letter": "A", "reason": "", "accept": True}]}
    scripted_model(lambda request: skipping if request.schema else believing("To point to flowers")(request))
    assert check_question(DANCE).reasons == ("The solver didn't judge every option once.",)


def test_a_refused_key_stops_the_check(scripted_model):
    scripted_model(lambda request: Fault.REFUSED_KEY)
    with pytest.raises(FatalModelError):
        check_question(DANCE)


@pytest.mark.parametrize(("doubter", "other"), [("first", "second"), ("second", "first")])
def test_either_models_doubt_needs_review_and_says_whose_it_is(scripted_model, settings, doubter, other):
    def script(request):
        return believing("To rest" if request.model == doubter else "To point to flowers")(request)

    scripted_model(script)
    settings.EXAMGEN_MODEL, settings.EXAMGEN_CHECK_MODEL = "openai:first", "openai:second"
    check = check_question(DANCE)

    assert check.verdict == "needs_review"
    assert check.reasons[0] == f"openai:{doubter}: The solver chose “To rest”, which is not the key."
    assert check.reasons[-1] == f"openai:{other} did reach the key."


@pytest.mark.parametrize("question", [DANCE, INSECTS, HIVES])
def test_a_key_that_both_models_reach_names_both(scripted_model, settings, monkeypatch, question):
    server = scripted_model(believing("To point to flowers", "Bee", "Wasp", answers=["hives"]))
    monkeypatch.setenv("EXAMGEN_LOCAL_URL", server.environment["OPENAI_BASE_URL"])
    settings.EXAMGEN_MODEL, settings.EXAMGEN_CHECK_MODEL = "local", "openai:second"
    check = check_question(question, source=SOURCE)

    assert check.verdict == "checked"
    assert {text.partition(": ")[0] for text in evidence(check, "solved")} == {"local", "openai:second"}


def test_a_second_model_that_is_away_confirms_nothing(scripted_model, settings):
    honest = believing("To point to flowers")
    scripted_model(lambda request: Fault.GARBAGE if request.model == "second" else honest(request))
    settings.EXAMGEN_CHECK_MODEL = "openai:second"

    assert check_question(DANCE).reasons[0].startswith("openai:second: The check by model failed")


@pytest.mark.parametrize(
    ("question", "options", "verdict"),
    [
        (choice("What is 6 × 7?", "42", "48"), {}, "checked"),
        (choice("What is 6 × 7?", "48", "42"), {}, "rejected"),
        (choice("Pick the insect.", "Bee", "Bee", "Crab"), {}, "rejected"),
        (replace(DANCE, images=(Image.of(b"x", "image/png"),)), {}, "needs_review"),
        (DANCE, {"use_model": False}, "needs_review"),
        (DANCE, {"source": SOURCE, "quote": "A bee dances for joy."}, "needs_review"),
    ],
)
def test_no_model_is_asked_when_it_could_change_nothing(scripted_model, question, options, verdict):
    server = scripted_model(believing("To point to flowers"))
    assert check_question(question, **options).verdict == verdict
    assert server.calls == 0


def test_quoted_evidence_is_the_sources_own_text(scripted_model):
    scripted_model(believing("To point to flowers", answers=["hives"]))
    check = check_question(replace(DANCE, passage=SOURCE), quote='"wasps don\'t  make honey"')
    assert evidence(check, "quoted") == ["Wasps don’t make honey"]
    assert evidence(check_question(HIVES, source=SOURCE), "quoted") == ["Bees live in hives."]


def test_the_solver_reads_the_relevant_part_of_a_long_source(scripted_model):
    server = scripted_model(believing("To point to flowers"))
    filler = "Granite is a hard rock used for kerbs. " * 2000
    check_question(DANCE, source=f"{filler}{SOURCE} {filler}")
    assert server.calls
    assert all(
        "where flowers are" in request.user and len(request.user) < 7000 for request in server.requests
    )


def test_all_of_the_above_can_be_checked(hosted_or_embedded):
    def script(request):
        return believing("All of the above", *(["Bee", "Wasp"] if request.schema else []))(request)

    server = hosted_or_embedded(script)
    question = choice("Which is an insect?", "Bee", "Wasp", "All of the above", keys=(2,))
    assert check_question(question).verdict == "checked"
    assert not any("More than one" in request.user for request in server.requests)


@pytest.mark.parametrize("count", range(2, 8))
def test_the_second_order_moves_every_option(count):
    first, second = two_orders(choice("Pick.", *(f"word {at}" for at in range(count))))
    assert all(a[0] == b[0] and a[1] != b[1] for a, b in zip(first, second, strict=True))


def test_options_that_name_others_keep_their_letters():
    first, second = two_orders(choice("Pick.", "frog", "newt", "Both A and B", "None of these"))
    assert first != second
    assert dict(first) == dict(second)


@pytest.mark.parametrize(
    ("key", "unit", "answer", "verdict"),
    [
        ("150", "cm", "1.5 m", "checked"),
        ("150", "cm", "150 m", "needs_review"),
        ("150", "", "$150.00", "checked"),
        ("150", "", "150个", "checked"),
        ("150", "", "150万", "needs_review"),
        ("150", "", "-150", "needs_review"),
        ("150", "", "150 or 160", "needs_review"),
        ("150", "", "more than 150", "needs_review"),
        ("25%", "", "25%", "checked"),
        ("3/4", "", r"$\frac{3}{4}$", "checked"),
    ],
)
def test_a_worked_answer_is_compared_by_value_and_unit(scripted_model, key, unit, answer, verdict):
    scripted_model(believing(answers=[answer]))
    question = blank("Ann uses 3 rolls and Bo uses 2 rolls. Together they use ______.", key, unit=unit)
    assert check_question(question).verdict == verdict


@pytest.mark.parametrize(("also_right", "verdict"), [((), "checked"), (("Crab",), "needs_review")])
def test_under_none_of_the_above_the_others_are_still_judged(hosted_or_embedded, also_right, verdict):
    def script(request):
        picks = request.user.endswith("one letter.")
        return believing("None of the above", *(() if picks else also_right))(request)

    hosted_or_embedded(script)
    question = choice("Which is an insect?", "Crab", "Snail", "None of the above", keys=(2,))
    assert check_question(question).verdict == verdict


@pytest.mark.parametrize(
    ("key", "distractor", "verdict"),
    [
        (0.97, 0.6, "checked"),
        (0.65, 0.6, "needs_review"),
        (0.9999, 0.895, "checked"),
        (0.9999, 0.91, "needs_review"),
        (0.4, 0.1, "checked"),
        (0.3, 0.4, "needs_review"),
        (0.1, 0.05, "needs_review"),
    ],
)
def test_the_embedded_model_weighs_a_distractor_against_the_key(
    scripted_model, settings, monkeypatch, key, distractor, verdict
):
    def script(request):
        if request.user.endswith("one letter."):
            return believing("To point to flowers")(request)
        yes = key if "Answer: To point to flowers" in request.user else distractor
        return Reply("Yes" if yes > 0.5 else "No", probabilities={"Yes": yes, "No": 1 - yes})

    monkeypatch.setenv("EXAMGEN_LOCAL_URL", scripted_model(script).environment["OPENAI_BASE_URL"])
    settings.EXAMGEN_MODEL = settings.EXAMGEN_CHECK_MODEL = "local"
    assert check_question(DANCE, source=SOURCE, written_by_model=True).verdict == verdict


@pytest.mark.parametrize(
    ("blind", "rival", "yes", "a_teachers", "a_models"),
    [
        ((0.9, 0.45), 0.04, (0.9, 0.1), "checked", "needs_review"),  # one order makes up for the other
        ((0.95, 0.95), 0.01, (0.65, 0.6), "checked", "needs_review"),  # a yes to what it had dismissed
        ((0.95, 0.95), 0.01, (0.65, 0.7), "needs_review", "needs_review"),
        ((0.95, 0.95), 0.01, (0.99, 0.91), "needs_review", "needs_review"),
        ((0.85, 0.85), 0.1, (0.65, 0.6), "needs_review", "needs_review"),
        ((0.65, 0.65), 0.3, (0.99, 0.55), "needs_review", "needs_review"),  # a contender, and defensible
        ((0.4, 0.4), 0.35, (0.9, 0.1), "needs_review", "needs_review"),
    ],
)
def test_readings_are_weighed_together_only_for_a_question_that_no_model_wrote(
    scripted_model, settings, monkeypatch, blind, rival, yes, a_teachers, a_models
):
    def script(request):
        if request.user.endswith("one letter."):
            first = "A. To point to flowers" in request.user
            key, other, third = "ADB" if first else "DAB"
            sure = blind[not first]
            rest = dict.fromkeys([third, "E"], (1 - sure - rival) / 2)
            return Reply(key, probabilities={key: sure, other: rival} | rest)
        named = {"Answer: To point to flowers": yes[0], "Answer: To rest": yes[1]}
        belief = next((value for text, value in named.items() if text in request.user), 0.01)
        return Reply("Yes" if belief > 0.5 else "No", probabilities={"Yes": belief, "No": 1 - belief})

    monkeypatch.setenv("EXAMGEN_LOCAL_URL", scripted_model(script).environment["OPENAI_BASE_URL"])
    settings.EXAMGEN_MODEL = settings.EXAMGEN_CHECK_MODEL = "local"
    assert check_question(DANCE, source=SOURCE).verdict == a_teachers
    assert check_question(DANCE, source=SOURCE, written_by_model=True).verdict == a_models


APPLES = "小红有4个苹果，小明有6个苹果，小红比小明多几个苹果？"
PEARS = "Ann has 4 pears and Bo has 6. How many more pears does Ann have than Bo?"


@pytest.mark.parametrize(
    "make", [lambda stem: blank(f"{stem} ______", "2"), lambda stem: choice(stem, "2", "10")]
)
@pytest.mark.parametrize(
    ("stem", "script", "reason"),
    [
        (APPLES, lambda request: "4 - 6 = -2\n答案：少2个", "failed"),
        (APPLES, working("4 - 6 = -2", value="少2个"), "no clear answer"),
        (APPLES, working("4 - 6 = -2", value="2", unit="个"), "no clear answer"),
        (APPLES, working("4 - 6 = 2", value="2"), "assumes something false"),
        (APPLES, working("4 - 6 = -2", value="-2"), "assumes something false"),
        (APPLES, working("小红少：6 - 4 = 2", value="2"), "assumes something false"),
        (APPLES, working("6 - 4 = 2", value="2", false_premise=True), "assumes something false"),
        (PEARS, working("6 - 4 = 2", value="2 fewer"), "answered “2 fewer”"),
        (PEARS, working("6 - 4 = 2", value="2", unit="fewer pears"), "answered “2 fewer pears”"),
        (PEARS, working("6 - 4 = 2", "Ann has 2 fewer.", value="2"), "assumes something false"),
        (PEARS, working("6 - 4 = 2", value="She is behind by 2"), "no clear answer"),
    ],
)
def test_two_fewer_never_confirms_two_more(hosted_or_embedded, make, stem, script, reason):
    hosted_or_embedded(script)
    check = check_question(make(stem))
    assert check.verdict == "needs_review"
    assert reason in check.reasons[0]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "question",
    [DANCE, INSECTS, HIVES, EGGS, choice("Which is an insect?", "Bee", "Crab", "None of the above")],
)
def test_a_false_premise_is_never_checked_though_the_key_is_reached(hosted_or_embedded, question, language):
    right = key_in_words(question)
    hosted_or_embedded(believing(*right, answers=right, false_premise=True))
    check = check_question(question, source=SOURCE, language=language)
    assert check.verdict == "needs_review"
    assert check.reasons[0].startswith("The solver found that the question assumes something false.")


@pytest.mark.parametrize(
    ("asked", "key", "value", "unit", "verdict"),
    [
        ("How many metres is that?", "150", "150", "cm", "needs_review"),
        ("How many metres is that?", "1.5", "150", "cm", "checked"),
        ("How long is that in metres?", "150", "150", "cm", "needs_review"),
        ("How many minutes does she run in 2 hours?", "30", "30", "minutes", "checked"),
        ("一共是多少米？", "150", "150", "厘米", "needs_review"),
        ("一共是多少平方米？", "150", "150", "平方米", "checked"),
        ("一共是多少万千米？", "4", "4", "万千米", "checked"),
        ("一共是多少千米？", "4", "4", "万千米", "needs_review"),
        ("小明比小红多多少个？", "2", "2", "个", "checked"),
        ("How many eggs is that?", "3", "3", "dozen", "needs_review"),
        ("How many dozens is that?", "3", "3", "dozens", "checked"),
        ("How many more has Bo?", "2", "2", "more rolls", "checked"),
        ("How much does she pay?", "18", "18", "dollars", "checked"),
        ("How much does she pay?", "$18", "18", "dollars", "checked"),
        ("How much does she pay?", "18", "$18.00", "dollars", "checked"),
        ("What percentage is that?", "25", "25", "%", "checked"),
        ("What percentage is that?", "25%", "25", "percent", "checked"),
        ("How old is she?", "12", "12", "years old", "checked"),
        ("What part is that?", "2/3", "2/3", "of the cake", "checked"),
        ("What is the temperature now?", "-2", "-2", "°C", "checked"),
        ("What is the temperature now?", "2", "-2", "°C", "needs_review"),
        ("How many are left?", "-2", "-2", "rolls", "needs_review"),
    ],
)
def test_a_value_counts_in_the_terms_that_were_asked(scripted_model, asked, key, value, unit, verdict):
    scripted_model(working(value=value, unit=unit))
    assert (
        check_question(blank(f"Ann uses 7 rolls and Bo uses 9 rolls. {asked} ______", key)).verdict == verdict
    )


@pytest.mark.parametrize(
    ("stem", "accepted", "answer", "verdict"),
    [
        (EGGS.stem, ("16", "15"), "15", "needs_review"),
        (EGGS.stem, ("15", "fifteen", "15.0"), "15", "checked"),
        (EGGS.stem, ("10/3", "3.33"), "10/3", "checked"),
        (HIVES.stem, ("caves", "hives"), "hives", "needs_review"),
        (HIVES.stem, ("hives", "caves"), "hives", "needs_review"),
        (HIVES.stem, ("hives", "colonies", "wooden hives"), "hives", "checked"),
    ],
)
def test_one_right_answer_does_not_vouch_for_the_others(hosted_or_embedded, stem, accepted, answer, verdict):
    hosted_or_embedded(believing("colonies", answers=[answer]))
    assert check_question(Question(BLANK.name, stem, Blanks((Blank(accepted),)))).verdict == verdict


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("asked", "verdict"),
    [
        ("How many more pears does Ann have than Bo?", "needs_review"),
        ("How many more pears does Bo have than Ann?", "checked"),
        ("How many fewer pears does Ann have than Bo?", "checked"),
        ("How much lighter is Bo than Ann?", "needs_review"),
        ("So Ann has ______ more pears than Bo.", "needs_review"),
        ("小红比小明多几个？", "needs_review"),
        ("小红比小明少多少个？", "checked"),
        ("小明比小红少吃了多少个？", "needs_review"),
        ("小明比小红多多少个？", "checked"),
        ("小明比小红小几岁？", "needs_review"),
        ("小明比小红早几分钟？", "checked"),
    ],
)
def test_code_compares_the_amounts_when_the_solver_sees_nothing_amiss(scripted_model, asked, verdict, order):
    names = ("Ann", "Bo") if asked.isascii() else ("小红", "小明")
    scripted_model(working("6 - 4 = 2", value="2", compared=list(zip(names, "46", strict=True))[::order]))
    stem = f"{names[0]} has 4 and {names[1]} has 6. {asked}"
    assert check_question(blank(stem if "___" in stem else f"{stem} ______", "2")).verdict == verdict


@pytest.mark.parametrize(("any_order", "verdict"), [(True, "checked"), (False, "needs_review")])
def test_the_solver_may_fill_blanks_in_any_order(hosted_or_embedded, any_order, verdict):
    question = blank("Water is made of the elements ______ and ______.", "hydrogen", "oxygen")
    hosted_or_embedded(believing(answers=["oxygen", "hydrogen"]))
    check = check_question(replace(question, body=replace(question.body, any_order=any_order)))
    assert check.verdict == verdict
