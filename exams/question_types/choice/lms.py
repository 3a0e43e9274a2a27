"""Choices in Moodle XML, GIFT, QTI 1.2 and QTI 2.1, whose options have weights."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from exams.formats.gift import answers as gift_in
from exams.formats.gift import writer as gift_out
from exams.formats.gift.texts import DEFAULT_MARKUP, mask, to_gift
from exams.formats.lms.html_in import Content, HtmlReader
from exams.formats.lms.html_out import HtmlWriter
from exams.formats.lms.items import FULL, ROUNDING
from exams.formats.lms.moodle import reader as moodle_in
from exams.formats.lms.moodle import writer as moodle_out
from exams.formats.lms.qti12 import reader as qti12_in
from exams.formats.lms.qti12 import writer as qti12_out
from exams.formats.lms.qti12.conditions import option_weights
from exams.formats.lms.qti21 import reader as qti21_in
from exams.formats.lms.qti21 import writer as qti21_out
from exams.formats.lms.qti21.responses import Response
from exams.formats.lms.safe_xml import Element, text_at
from exams.formats.pictures import take_pictures, with_pictures
from exams.formats.problems import CannotCarry, Problems
from exams.formats.vocabulary import plain_number, true_false_options
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import Option, Question, letter

QTI12_KINDS = ("multiple_choice_question", "true_false_question", "multiple_answers_question")
QTI21_INTERACTIONS = ("choiceInteraction", qti21_in.DROP_DOWN)
SHARES_MOODLE_KNOWS = {*range(1, 11), 20}


def choice_question(
    stem: Content,
    options: Sequence[Option],
    weights: Sequence[Decimal],
    single: bool,
    place: str,
    problems: Problems,
) -> Question:
    if len(options) < 2:
        raise CannotCarry(_("It has fewer than two options."))
    best = max(weights)
    right = [weight > 0 and (weight == best or not single) for weight in weights]
    if not any(right):
        problems.incomplete(place, _("It has no key."))
    elif any(0 < weight < (best if single else best * ROUNDING) for weight in weights):
        _name_lost_weights(place, problems)
    if single and min(weights) < 0:
        problems.changed(place, _("A wrong answer no longer takes points away."))
    if single and sum(right) > 1:
        problems.changed(place, _("It has several keys, so it is now a multiple choice."))
    keyed = tuple(replace(option, correct=correct) for option, correct in zip(options, right, strict=True))
    return stem.as_question((SINGLE if single and sum(right) < 2 else MULTIPLE).name, Choice(keyed))


def _name_lost_weights(place: str, problems: Problems) -> None:
    problems.incomplete(place, _("Its partial weights are lost: each option is now simply right or wrong."))


def read_moodle(item: moodle_in.Item) -> Question | None:
    if item.kind == "truefalse":
        return _moodle_true_false(item)
    if item.kind not in ("multichoice", "multichoiceset"):
        return None
    stem, options, weights = item.stem(), [], []
    for answer in item.element.iterfind("answer"):
        content = item.html.content(item.source(answer))
        if content.text or content.images:  # Moodle passes over empty ones too.
            options.append(Option(content.text, images=content.images))
            weights.append(item.weight(answer, content.text))
    single = item.kind == "multichoice" and text_at(item.element, "single").lower() not in ("false", "0")
    if single and weights and 0 < max(weights) < FULL:
        _name_lost_weights(item.place, item.problems)
    return choice_question(stem, options, weights, single, item.place, item.problems)


def _moodle_true_false(item: moodle_in.Item) -> Question:
    stem = item.stem()
    options, weights = true_false_options(stem.text, None), [Decimal(0), Decimal(0)]
    for position, answer in enumerate(item.element.findall("answer")[:2]):
        # Old files have the words in the teacher's language, with true first.
        at = {"true": 0, "false": 1}.get(text_at(answer, "text").lower(), position)
        weights[at] = item.weight(answer, options[at].text)
    return choice_question(stem, options, weights, True, item.place, item.problems)


def write_moodle(question: Question[Choice], html: HtmlWriter) -> moodle_out.Parts:
    options, stem = question.body.options, moodle_out.html_field(html, "questiontext", html.stem(question))
    weights = _moodle_weights(question, html.place, html.problems)
    fields = [
        f"<single>{str(question.type == SINGLE.name).lower()}</single>",
        f"<shuffleanswers>{str(not any(option.fixed for option in options)).lower()}</shuffleanswers>",
        "<answernumbering>ABCD</answernumbering>",
    ]
    for option in options:
        text, weight = html.option(option.text, option.images), weights[option.correct]
        fields.append(moodle_out.html_field(html, "answer", text, f' fraction="{weight}"'))
    return "multichoice", stem, fields


def _moodle_weights(question: Question[Choice], place: str, problems: Problems) -> dict[bool, str]:
    """Moodle takes only listed weights, to five decimals. Ticking everything must not earn the marks."""
    if len(question.body.keys) not in SHARES_MOODLE_KNOWS:
        problems.changed(place, _("Moodle has no weight for so many keys. Import with “nearest grade”."))
    wrong = "0" if question.type == SINGLE.name else "-100"
    return {True: plain_number(round(FULL / len(question.body.keys), 5)), False: wrong}


def read_gift(item: gift_in.Item) -> Question | None:
    if item.kind == "truefalse":
        edges = [match.start() for match in re.finditer("#", mask(item.source))] + [len(item.source)]
        item.feedback += [item.text(item.source[start + 1 : end]) for start, end in itertools.pairwise(edges)]
        return Question(SINGLE.name, item.stem, Choice(true_false_options(item.stem, item.source[0] in "Tt")))
    if item.kind != "multichoice":
        return None
    answers = item.answers()
    contents = [take_pictures(item.text(answer.source), item.place, item.problems) for answer in answers]
    options = [Option(text, images=images) for text, images in contents]
    weights = [answer.weight for answer in answers]
    single = any(answer.sign == "=" for answer in answers) or max(weights) <= 0
    if single and 0 < max(weights) < FULL:
        _name_lost_weights(item.place, item.problems)
    return choice_question(Content(item.stem), options, weights, single, item.place, item.problems)


def write_gift(question: Question[Choice], markup: str, place: str, problems: Problems) -> gift_out.Parts:
    weights, answers = _moodle_weights(question, place, problems), []
    for option in question.body.options:
        text = to_gift(with_pictures(option.text, option.images, " "), markup)[0]
        if text in ("", f"[{DEFAULT_MARKUP}]"):
            raise CannotCarry(_("One of its options is empty."))
        sign = "~="[option.correct] if question.type == SINGLE.name else f"~%{weights[option.correct]}%"
        answers.append(sign + text)
    return "{", answers, ""


def read_qti12(item: qti12_in.Item) -> Question | None:
    if len(item.responses) > 1 or item.responses[0].find("render_choice") is None:
        return None
    return qti12_choice(item, qti12_in.html_of(item.presentation))


def qti12_choice(item: qti12_in.Item, stem_html: str) -> Question:
    stem, response = item.html.content(stem_html), item.responses[0]
    by_ident = option_weights(item.conditions, response)
    options, weights = [], []
    for label in response.iter("response_label"):
        content = item.html.content(item.label_html(label))
        ident = label.get("ident", "")
        item.option_texts[ident] = content.text
        options.append(Option(content.text, images=content.images, fixed=label.get("rshuffle") == "No"))
        weights.append(by_ident.pop(ident, Decimal(0)))
    cardinality = response.get("rcardinality", "").lower()
    if any(weight > 0 for weight in by_ident.values()):
        item.problems.incomplete(item.place, _("Its key names an option that it doesn't have."))
    single = cardinality != "multiple" and item.kind != "multiple_answers_question"
    return choice_question(stem, options, weights, single, item.place, item.problems)


def write_qti12(question: Question[Choice], html: HtmlWriter) -> qti12_out.Parts:
    labels, tests = "", ""
    single = question.type == SINGLE.name
    for number, option in enumerate(question.body.options, 1001):
        fixed = ' rshuffle="No"' if option.fixed else ""
        text = qti12_out.material(html.option(option.text, option.images))
        labels += f'<response_label ident="{number}"{fixed}>{text}</response_label>'
        test = qti12_out.comparison("varequal", str(number))
        tests += test if option.correct else "" if single else f"<not>{test}</not>"
    response = (
        f'<response_lid ident="response1" rcardinality="{"Single" if single else "Multiple"}">'
        f"<render_choice>{labels}</render_choice></response_lid>"
    )
    kind = "multiple_choice_question" if single else "multiple_answers_question"
    return (
        kind,
        qti12_out.stem_material(html.stem(question), html) + response,
        qti12_out.full_marks(tests if single else f"<and>{tests}</and>"),
    )


def read_qti21(item: qti21_in.Item) -> Question | None:
    if len(item.kinds) > 1 or item.kinds[0] not in QTI21_INTERACTIONS:
        return None
    response, html = item.responses[0], item.html
    options, weights = qti21_options(item.choices[0], response, html)
    return choice_question(item.stem, options, weights, response.is_single, html.place, html.problems)


def qti21_options(
    choices: list[Element], response: Response, html: HtmlReader
) -> tuple[list[Option], list[Decimal]]:
    by_name = response.option_weights()
    options, weights = [], []
    for choice in choices:
        content = html.content(choice)
        options.append(
            Option(content.text, images=content.images, fixed=choice.get("fixed") in ("true", "1"))
        )
        weights.append(by_name.pop(choice.get("identifier", ""), Decimal(0)))
    if any(weight > 0 for weight in by_name.values()):
        html.problems.incomplete(html.place, _("Its key names an option that it doesn't have."))
    return options, weights


def write_qti21(question: Question[Choice], html: HtmlWriter) -> qti21_out.Parts:
    options, single = question.body.options, question.type == SINGLE.name
    keys = [letter(at) for at, option in enumerate(options) if option.correct]
    choices = "".join(
        f'\n<simpleChoice identifier="{letter(at)}" fixed="{str(option.fixed).lower()}">'
        f"{html.option(option.text, option.images)}</simpleChoice>"
        for at, option in enumerate(options)
    )
    return (
        qti21_out.declaration("single" if single else "multiple", "identifier", keys),
        qti21_out.interaction(
            html.stem(question), "choiceInteraction", choices, f' maxChoices="{int(single)}"'
        ),
        qti21_out.award(qti21_out.IS_CORRECT, question.points),
    )
