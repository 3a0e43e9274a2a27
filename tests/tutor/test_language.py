import json

import pytest
from django.core.cache import cache
from hypothesis import given
from hypothesis import strategies as st

from agents.providers import model_for
from agents.providers.errors import ModelError
from evals.benchmarks import corrections
from evals.scripted.script import in_turn
from schools.tenancy import school_scope
from textio.errors import BadInput
from tutor.conversation.corrector import correct, correction_from
from tutor.conversation.meanings import Meaning, english_for, look_up
from tutor.language.chinese import chinese_words, is_chinese
from tutor.language.diffs import Piece, word_diff
from tutor.language.levels import level_of, unlisted_words, words_above


@pytest.mark.parametrize(
    ("original", "rewrite", "kind"),
    [
        ("I have reservation.", "I have a reservation.", "article"),
        ("I want a apple.", "I want an apple.", "article"),
        ("Yesterday I go home.", "Yesterday I went home.", "tense"),
        ("I buyed it.", "I bought it.", "verb_form"),
        ("I want book a room.", "I want to book a room.", "verb_form"),
        ("I can swimming.", "I can swim.", "verb_form"),
        ("She like tea.", "She likes tea.", "agreement"),
        ("He don't know.", "He doesn't know.", "agreement"),
        ("The rooms is small.", "The rooms are small.", "agreement"),
        ("I stay two night.", "I stay two nights.", "plural"),
        ("I have two childs.", "I have two children.", "plural"),
        ("I arrive in Monday.", "I arrive on Monday.", "preposition"),
        ("I go school.", "I go to school.", "preposition"),
        ("Me want tea.", "I want tea.", "pronoun"),
        ("Tell me where is the lift.", "Tell me where the lift is.", "word_order"),
        ("I very like it.", "I like it very much.", "word_order"),
        ("I am interesting in art.", "I am interested in art.", "word_form"),
        ("He runs quick.", "He runs quickly.", "word_form"),
        ("Please open the light.", "Please turn on the light.", "word_choice"),
        ("I want a 毛巾.", "I want a towel.", "word_choice"),
        ("My name [name].", "My name is [name].", "missing_word"),
        ("I am agree.", "I agree.", "extra_word"),
        ("I have a resevation.", "I have a reservation.", "spelling"),
        ("I dont know.", "I don't know.", "spelling"),
        ("I don't have no money.", "I don't have any money.", "word_choice"),
    ],
)
def test_a_correction_is_kept_and_its_mistake_named(original, rewrite, kind):
    correction = correction_from(original, rewrite)
    assert (correction.corrected, correction.kind) == (rewrite, kind)
    assert correction.reason


@pytest.mark.parametrize(
    ("original", "rewrite"),
    [
        ("I want a big room.", "I want a large room."),
        ("I want a room.", "I would like a room, please."),
        ("Can I pay now?", "May I pay now?"),
        ("I'm sure it's fine.", "I am sure that it is fine."),
        ("My favourite colour is red.", "My favorite color is red."),
        ("yes i do ,thanks", "Yes, I do, thanks."),
        ("I like fish.", "I don't like fish."),
        ("I stay 2 night.", "I stay 3 nights."),
        ("I stay two nights.", "I stay ten nights."),
        ("I want tea.", "I want sea."),
        ("I leave on Tuesday.", "I leave on Thursday."),
        ("I am happy.", "I am unhappy."),
        ("My name is [name].", "My name is John."),
        ("My name is [name].", "My name is [Name]."),
        ("I met Lihua there.", "I met Lihue there."),
        ("I need a towel.", "You need a towel."),
        ("Where is the lift?", "The lift is on your left."),
        ("I like tea.", "The sentence is already correct."),
        ("I like tea.", "I like tea. (No changes needed)"),
        ("I like tea.", ""),
        ("It is big, wow", "It is big, now"),
        ("yep, I like it", "Yes, I like it"),
    ],
)
def test_a_rewrite_that_mends_nothing_or_says_something_else_is_refused(original, rewrite):
    assert correction_from(original, rewrite) is None


def test_restyling_is_taken_out_of_a_real_correction():
    reply = 'Sentence: He want a big room now.\nCorrected: "He **wants** a spacious room now."\nI added an s.'
    assert correction_from("He want a big room now.", reply).corrected == "He wants a big room now."


@pytest.mark.parametrize(
    ("original", "rewrite", "corrected"),
    [
        ("We looked, but we can't find it.", "We looked, but we couldn't find it.", None),
        ("Children easy beleive them.", "Children believe them easily.", "Children easy believe them."),
        ("The room is very beautful for us.", "The room is very pretty for us.", None),
        (
            "It are not the right way for my old friends.",
            "It is not right for my old friends.",
            "It is not the right way for my old friends.",
        ),
    ],
)
def test_taking_restyling_out_leaves_no_mistake_behind(original, rewrite, corrected):
    assert correction_from(original, rewrite).corrected == (corrected or rewrite)


def test_a_correction_comes_from_one_call_with_a_diff_and_a_reason_in_either_language(scripted_model):
    scripted_model(lambda request: "She likes tea.")
    correction = correct("She  like tea.", model_for("tutor"))
    assert correction.diff == [
        Piece("same", "She"),
        Piece("removed", " like"),
        Piece("added", " likes"),
        Piece("same", " tea."),
    ]
    assert correction.reason == "The verb has to match its subject: “likes”, not “like”."
    assert "主语" in correct("She like tea.", model_for("tutor"), language="zh").reason
    assert correction.key == correction_from("He like milk.", "He likes milk.").key


@pytest.mark.parametrize("text", ["", "Yes.", "我想订一个房间"])
def test_what_is_no_english_sentence_costs_no_call(text):
    assert correct(text, model_for("tutor")) is None  # no model is listening


SENTENCES = st.lists(
    st.sampled_from(["I", "a", "go", "went", "rooms", "room,", "[name]", "毛巾", "don't", "7:30", "."])
).map(" ".join)


@given(SENTENCES, SENTENCES)
def test_a_diff_spells_both_sentences(original, corrected):
    pieces = word_diff(original, corrected)
    assert "".join(piece.text for piece in pieces if piece.op != "removed") == corrected
    assert "".join(piece.text for piece in pieces if piece.op != "added").replace(
        " ", ""
    ) == original.replace(" ", "")
    correction = correction_from(original, corrected)
    assert correction is None or (correction.reason and correction.corrected != original)


@pytest.mark.parametrize(
    ("word", "level"),
    [
        *[
            (word, "A1")
            for word in (
                "Went",
                "children",
                "stopped",
                "biggest",
                "studies",
                "don’t",
                "teacher's",
                "colour",
                "ｃａｔ",
                "credit cards",
            )
        ],
        *[(word, "A1") for word in ("goodbye", "Goodnight", "nope", "wow")],
        ("check in", "A1"),
        ("check-in", "B1"),
        ("abandoning", "B1"),
        ("well-organised", "B2"),
        ("zzyzx", None),
        ("", None),
        ("毛巾", None),
    ],
)
def test_a_word_has_the_level_of_its_entry(word, level):
    assert level_of(word) == level


def test_words_above_a_level_leave_out_names_and_what_is_taught():
    text = "Mr Grant abandoned his reservations. He abandons the concierge."
    assert words_above(text, "A2") == [("abandon", "B1"), ("reservation", "B1")]
    assert words_above(text, "A2", allowed=["make a reservation"]) == [("abandon", "B1")]
    assert words_above(text, "B1") == []
    assert unlisted_words(text) == ["concierge"]


@pytest.mark.parametrize(
    ("text", "chinese", "words"),
    [
        ("早餐几点开始？", True, []),
        ("reservation 是什么意思？", True, []),
        ("我想要一个 double room", True, []),
        ("我叫[name]", True, []),
        ("I need a 毛巾 and a 牙刷.", False, ["毛巾", "牙刷"]),
        ("Two 饺子", False, ["饺子"]),
        ("How do you say 不好意思 in English?", False, ["不好意思"]),
        ("I go to the 酒吧", False, ["酒吧"]),
        ("Hello！", False, []),
    ],
)
def test_chinese_is_told_from_a_borrowed_word(text, chinese, words):
    assert (is_chinese(text), chinese_words(text)) == (chinese, words)


def test_a_meaning_is_cached_within_its_school(scripted_model, school, other_school):
    cache.clear()
    scripted_model(
        in_turn(
            {"english": "a cloth for drying", "chinese": "毛巾"}, {"english": "a cloth", "chinese": "towel"}
        )
    )
    with school_scope(school):
        first = look_up("Towels,", model_for("tutor"), sentence="Hi. Towels, sir?")
        assert first == Meaning("towels", level_of("towel"), "a cloth for drying", "毛巾")
        assert look_up("towels", model_for("tutor"), sentence="Towels, sir?") == first
    with school_scope(other_school):
        assert look_up("towels", model_for("tutor"), sentence="Towels, sir?").chinese == ""


def test_meanings_are_screened_and_bad_words_refused(scripted_model):
    cache.clear()
    unsafe = {"english": "You should kill yourself", "chinese": "词"}
    scripted_model(in_turn(unsafe, {"english": "Go and watch porn"}, {"english": "towel"}))
    with pytest.raises(ModelError, match="ask your teacher"):
        look_up("lift", model_for("tutor"))
    assert [english_for("毛巾", model_for("tutor")) for _try in range(2)] == [None, "towel"]
    for word in ("", "305", "a" * 41, "<b>", "porn"):
        with pytest.raises(BadInput):
            look_up(word, model_for("tutor"))


def test_the_benchmark_counts_each_outcome_and_resumes(scripted_model, tmp_path):
    rows = [
        ("He go home.", "He goes home.", "He goes home."),
        ("He eat it.", "He eats it.", "He ate it."),
        ("He see it.", "He sees it.", "He see it."),
        ("I like tea.", "I like tea.", "I like the tea."),
    ]
    samples = (
        {"sentence": text, "corrections": [right], "needs_change": text != right} for text, right, _ in rows
    )
    (path := tmp_path / "sentences.jsonl").write_text("\n".join(map(json.dumps, samples)))
    scripted_model(in_turn(*(reply for _text, _right, reply in rows)))
    corrections.run(str(path), str(tmp_path / "replies"), limit=2)
    result = corrections.run(str(path), str(tmp_path / "replies"))
    assert result["faulty"] == {"total": 3, "nearer": 1, "no_nearer": 1, "uncorrected": 1}
    assert (result["sound_changed"], result["ratio"], result["strict_ratio"]) == (1, 0.3333, 0.3333)
    path.write_text('{"sentence": "Hi"}')
    with pytest.raises(BadInput, match=":1: corrections"):
        corrections.run(str(path))
