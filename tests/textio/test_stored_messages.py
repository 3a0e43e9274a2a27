import re

import polib
import pytest
from django.conf import settings
from django.template import Context, Template
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from textio.stored_messages import in_readers_language

DIRECTIONS = [("zh-hans", "en"), ("en", "zh-hans"), ("en", "en"), ("zh-hans", "zh-hans")]


def chose(option):
    return _("The solver chose “{option}”, which is not the key.").format(option=option)


def missing_questions():
    failure = _("The model's server failed: {detail}").format(detail="HTTP 502. Bad gateway")
    written = _("{done} of {total} questions were written.").format(done=1, total=3)
    return written + "\n" + _("Question {numbers} is missing. {cause}").format(numbers="2, 3", cause=failure)


def count(number):
    return ngettext("{count} question", "{count} questions", number).format(count=number)


MESSAGES = {
    "plain": lambda: _("Code found no fault, but can't confirm the key."),
    "two sentences": lambda: chose("Mr. Li") + " " + _("Its reasoning: {reason}").format(reason="他说。So."),
    "a value that reads like a message": lambda: (
        chose("The solver found no right option.") + " " + chose("题目")
    ),
    "a value with a full stop": lambda: _("The key is {key}.").format(key="St. Paul, 3.5"),
    "a value with braces": lambda: chose(r"$\frac{a}{b}$ {option} %(x)s"),
    "nested, on two lines": missing_questions,
    "under a model's name": lambda: _("{model}: {opinion}").format(model="local:a/b", opinion=chose("4")),
    "starts with a value": lambda: _("{model} did reach the key.").format(model="openai:gpt-4.1"),
    "after a person's words": lambda: f"Unit 3: 分数。Part 2 · {count(5)} · {count(1)}",
    "a working": lambda: _("Its working: {working}").format(working="4 - 6 = -2\n题目\nQuestion 3"),
}


@pytest.mark.parametrize(("written_in", "read_in"), DIRECTIONS)
@pytest.mark.parametrize("name", MESSAGES)
def test_a_stored_message_reads_as_if_written_for_the_reader(name, written_in, read_in):
    with translation.override(written_in):
        stored = MESSAGES[name]()
    with translation.override(read_in):
        assert in_readers_language(stored) == MESSAGES[name]()


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "Error in line three",
        "Note: bring a pen",
        "注意：带笔。不要迟到。",
        "Question time",
        "。。. . \n\n",
        "“" * 9000,
    ],
    ids=lambda text: text[:20],
)
def test_other_text_is_left_alone(text, language):
    with translation.override(language):
        assert in_readers_language(text) == text


@pytest.mark.parametrize(("written_in", "read_in"), DIRECTIONS[:2])
def test_every_sentence_of_the_checks_and_workflows_is_recognised(written_in, read_in):
    def filled(message, language):
        with translation.override(language):
            return re.sub(r"\{\w+(:[^}]*)?\}|%\(\w+\)[sd]", "7", _(message)).replace("%%", "%")

    folders = ("agents/", "exams/checks/", "sources/", "evals/scorers/", "telemetry/", "textio/")
    sentences = [
        entry.msgid
        for entry in polib.pofile(str(settings.LOCALE_PATHS[0] / "zh_Hans/LC_MESSAGES/django.po"))
        if entry.msgid.endswith(".") and not entry.msgid_plural
        if re.search("[a-z]", re.sub(r"\{\w+\}", "", entry.msgid))  # not only a frame for other messages
        if any(path.startswith(folders) for path, _line in entry.occurrences)
    ]
    with translation.override(read_in):
        shown = {each: in_readers_language(filled(each, written_in)) for each in sentences}
    assert len(sentences) > 200
    assert {each: text for each, text in shown.items() if text != filled(each, read_in)} == {}


def test_the_filter_escapes_what_it_fills_in():
    with translation.override("zh-hans"):
        stored = chose("<b>")
    page = Template("{% load stored_messages %}{{ reason|translated }}").render(Context({"reason": stored}))
    assert page == "The solver chose “&lt;b&gt;”, which is not the key."
