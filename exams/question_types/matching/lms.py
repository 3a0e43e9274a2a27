"""Matching in Moodle XML, GIFT, QTI 1.2 and QTI 2.1. All but the last show the rights as plain text."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from html import escape, unescape

from django.utils.translation import gettext as _

from exams.formats.gift import answers as gift_in
from exams.formats.gift import texts as gift_texts
from exams.formats.gift import writer as gift_out
from exams.formats.html_text import KNOWN_TAG
from exams.formats.lms.html_in import Content, HtmlReader, plain_html
from exams.formats.lms.html_out import HtmlWriter, as_served
from exams.formats.lms.items import are_uneven, number_in
from exams.formats.lms.moodle import reader as moodle_in
from exams.formats.lms.moodle import writer as moodle_out
from exams.formats.lms.qti12 import reader as qti12_in
from exams.formats.lms.qti12 import writer as qti12_out
from exams.formats.lms.qti12.conditions import option_weights
from exams.formats.lms.qti21 import reader as qti21_in
from exams.formats.lms.qti21 import writer as qti21_out
from exams.formats.lms.safe_xml import Element, text_at
from exams.formats.problems import CannotCarry, Problems, excerpt
from exams.formats.vocabulary import plain_number
from exams.question_types.entries import by_id, entry_id
from exams.question_types.matching import MATCHING, Pair, Pairs
from exams.questions import GAP, Question, letter
from textio.rich_text import render_inline

QTI12_KINDS = ("matching_question",)
MATCH, ASSOCIATE = QTI21_INTERACTIONS = ("matchInteraction", "associateInteraction")
FEWEST_ROWS_IN_MOODLE = 3
TABLE_RULE = re.compile(r"^\|[-| ]*$")
USES_MAPPING = "mapping and not(../responseProcessing[contains(@template, 'match_correct')])"
Row = tuple[str, str]  # a left and its right; an extra has no left


def _question(stem: Content, rows: Iterable[Row]) -> Question:
    """As on the platforms, rights with the same text are one choice."""
    rows = list(rows)
    pairs = tuple(Pair(left, right) for left, right in rows if left)
    used = by_id(pair.right for pair in pairs)
    extra = by_id(right for _left, right in rows if right and entry_id(right) not in used)
    return stem.as_question(MATCHING.name, Pairs(pairs, tuple(extra.values())))


def _listed(question: Question[Pairs]) -> list[str]:
    """The rights' ids, scrambled. The extras keep their order among themselves, so that it reads back."""
    extra = by_id(question.body.extra)
    waiting = iter(extra)
    return [next(waiting) if one.id in extra else one.id for one in as_served(question)["options"]]


def _plain_rights(body: Pairs, place: str, problems: Problems) -> dict[str, str]:
    """By id, as a drop-down list can show them."""
    rendered = {name: render_inline(text) for name, text in body.rights.items()}
    bare = {name: re.sub("<[^<>]*>", "", html.replace("<br", " <br")) for name, html in rendered.items()}
    plain = {name: " ".join(unescape(text).split()) for name, text in bare.items()}
    if len(set(plain.values()) - {""}) < len(plain):
        raise CannotCarry(_("The format shows its choices as plain text, in which they can't be told apart."))
    if any("<" in html for html in rendered.values()):
        cause = _("The format shows the choices on its right as plain text, without maths or formatting.")
        problems.incomplete(place, cause)
    return plain


def _moodle_rows(body: Pairs, place: str, problems: Problems) -> list[Row]:
    # Moodle takes tags out of a right, and shows its entities as characters.
    rights = {
        name: re.sub(rf"(?={gift_texts.ENTITY})&|<(?! )", lambda sign: escape(sign[0]), text)
        for name, text in _plain_rights(body, place, problems).items()
    }
    rows = [*((pair.left, pair.right) for pair in body.pairs), *(("", text) for text in body.extra)]
    if len(rows) < FEWEST_ROWS_IN_MOODLE:
        problems.changed(place, _("Moodle asks for at least three choices. Add a pair or an extra choice."))
    return [(left, rights[entry_id(right)]) for left, right in rows]


def _moodle_right(text: str, html: HtmlReader) -> str:
    return html.entry(text if KNOWN_TAG.search(text) else plain_html(unescape(text)))


def read_moodle(item: moodle_in.Item) -> Question | None:
    if item.kind not in ("matching", "match", "ddmatch"):
        return None
    stem, html, rows = item.stem(), item.html, []
    for row in item.element.iterfind("subquestion"):
        left = html.entry(item.source(row))
        if item.kind == "ddmatch":
            rows.append((left, html.entry(item.source(row.find("answer")))))
        else:
            rows.append((left, _moodle_right(text_at(row, "answer"), html)))
    return _question(stem, rows)


def write_moodle(question: Question[Pairs], html: HtmlWriter) -> moodle_out.Parts:
    stem = moodle_out.html_field(html, "questiontext", html.stem(question))
    fields = ["<shuffleanswers>false</shuffleanswers>"]  # of the lefts: Moodle always shuffles the rights
    for left, right in _moodle_rows(question.body, html.place, html.problems):
        answer = f"<answer>{moodle_out.text_element(right)}</answer>"
        fields.append(moodle_out.html_field(html, "subquestion", left and html.option(left), inside=answer))
    return "matching", stem, fields


def read_gift(item: gift_in.Item) -> Question | None:
    if item.kind != "match":
        return None
    html, rows = HtmlReader(item.place, item.problems, lambda _address: None), []
    for piece in item.pieces():
        left, arrow, right = piece[1:].partition("->")
        if not arrow:
            raise CannotCarry(_("Its pair “{text}” has no “->”.").format(text=excerpt(left)))
        rows.append((item.entry(left), _moodle_right(gift_texts.unescape(" ".join(right.split())), html)))
    return _question(Content(item.stem), rows)


def write_gift(question: Question[Pairs], markup: str, place: str, problems: Problems) -> gift_out.Parts:
    answers = []
    for left, right in _moodle_rows(question.body, place, problems):
        if "->" in (text := left and gift_texts.to_gift(left, markup)[0]):
            raise CannotCarry(_("GIFT would end one of its lefts at the “->” in it."))
        answers.append(f"={text} -> {gift_texts.escape(right)}")
    return "{", answers, ""


def read_qti12(item: qti12_in.Item) -> Question | None:
    """Each left is a list of its own, with the same rights as the others."""
    html, responses = item.html, item.responses
    if item.kind not in QTI12_KINDS and (
        item.kind.endswith("_question")
        or len(responses) < 2
        or not all(each.xpath("material and render_choice") for each in responses)
    ):
        return None
    lefts = [html.entry(qti12_in.html_of(response)) for response in responses]
    lists = [
        {one.get("ident", ""): html.entry(item.label_html(one)) for one in response.iter("response_label")}
        for response in responses
    ]
    if item.kind not in QTI12_KINDS and not _are_alike(lists):
        raise CannotCarry(_("It holds several questions in one."))
    weights = [option_weights(item.conditions, response) for response in responses]
    needs_all = any(each.score > 0 and len(each.tests) > 1 for each in item.conditions)
    if needs_all or item.fields.get("scoring_algorithm") == "AllOrNothing":
        _name_equal_shares(html)
    for response in responses:
        response.clear()
    return _from_lists(html.content(qti12_in.html_of(item.presentation)), lefts, lists, weights, html)


def _are_alike(lists: list[dict[str, str]]) -> bool:
    return len({frozenset(each.values()) for each in lists}) == 1


def _from_lists(
    stem: Content,
    lefts: list[str],
    lists: list[dict[str, str]],
    weights: list[dict[str, Decimal]],
    html: HtmlReader,
) -> Question:
    """For each left, the texts and the weights of its list by identifier."""
    rows, shares = [], []
    for number, (left, texts, earned) in enumerate(zip(lefts, lists, weights, strict=True), 1):
        if not left:  # Canvas exports the rows that were left empty in its editor.
            continue
        rights = {texts.get(name, "") for name, weight in earned.items() if weight > 0}
        if len(rights) > 1:
            raise _not_one_each()
        if not any(rights):
            raise CannotCarry(_("Pair {n} needs both a left and a right.").format(n=number))
        rows.append((left, rights.pop()))
        shares.append(max(earned.values()))
    _name_other_marks(shares, [weight for earned in weights for weight in earned.values()], html)
    return _question(stem, [*rows, *(("", text) for texts in lists for text in texts.values())])


def _not_one_each() -> CannotCarry:
    return CannotCarry(_("Its key gives something several matches, and here each left has one."))


def _name_equal_shares(html: HtmlReader) -> None:
    html.problems.changed(html.place, _("Each right pair now earns an equal share of its points."))


def _name_other_marks(shares: list[Decimal], weights: Iterable[Decimal], html: HtmlReader) -> None:
    if are_uneven(shares):
        html.problems.incomplete(html.place, _("Its pairs had different weights; now they count equally."))
    if any(weight < 0 for weight in weights):
        html.problems.changed(html.place, _("A wrong answer no longer takes points away."))


def write_qti12(question: Question[Pairs], html: HtmlWriter) -> qti12_out.Parts:
    pairs, plain = question.body.pairs, _plain_rights(question.body, html.place, html.problems)
    idents = {name: str(number) for number, name in enumerate(_listed(question), 2001)}
    labels = "".join(
        f'<response_label ident="{ident}">{qti12_out.material(plain[name], "plain")}</response_label>'
        for name, ident in idents.items()
    )
    presentation, conditions = qti12_out.stem_material(html.stem(question), html), ""
    for number, pair in enumerate(pairs, 1001):
        presentation += (
            f'<response_lid ident="response_{number}">{qti12_out.material(html.option(pair.left))}'
            f"<render_choice>{labels}</render_choice></response_lid>"
        )
        test = qti12_out.comparison("varequal", idents[entry_id(pair.right)], f"response_{number}")
        conditions += qti12_out.share_of_marks(test, len(pairs))
    return QTI12_KINDS[0], presentation, conditions


def read_qti21(item: qti21_in.Item) -> Question | None:
    if set(item.kinds) == {qti21_in.DROP_DOWN} and len(item.kinds) > 1:
        return _from_drop_downs(item)
    if item.kinds[0] not in QTI21_INTERACTIONS:
        return None
    response, html = item.responses[0], item.html
    mapped = {tuple(key.split()): weight for key, weight in response.mapped.items()}
    earning = {key: weight for key, weight in mapped.items() if weight > 0}
    key = [tuple(value.split()) for value in response.correct]
    if item.kinds[0] == ASSOCIATE:  # Its pairs have no direction.
        earning = {pair[::-1] if pair[::-1] in key else pair: weight for pair, weight in earning.items()}
    if not (key := list(dict.fromkeys([*key, *earning]))):
        raise CannotCarry(_("It has no key."))
    if item.kinds[0] == MATCH and len(item.choices[0]) == 2:
        lefts, rights = (_texts(each.iterfind("simpleAssociableChoice"), html) for each in item.choices[0])
    else:
        pool, firsts = _texts(item.choices[0], html), {name for pair in key for name in pair[:1]}
        if firsts & {name for pair in key for name in pair[1:]}:
            raise _not_one_each()
        lefts = {name: text for name, text in pool.items() if name in firsts}
        rights = {name: text for name, text in pool.items() if name not in firsts}
        html.problems.changed(html.place, _("Its choices were in one list; now they are lefts and rights."))
    rows = _rows(lefts, rights, key, html)
    if response.declaration.xpath(USES_MAPPING):
        default = number_in(response.declaration.xpath("string(mapping/@defaultValue)"), Decimal(0))
        _name_other_marks([earning.get(pair, Decimal(0)) for pair in key], [default, *mapped.values()], html)
    else:
        _name_equal_shares(html)
    return _question(item.stem, rows)


def _texts(choices: Iterable[Element], html: HtmlReader) -> dict[str, str]:
    return {choice.get("identifier", ""): html.entry(choice) for choice in choices}


def _rows(
    lefts: dict[str, str], rights: dict[str, str], key: list[tuple[str, ...]], html: HtmlReader
) -> list[Row]:
    """The sides change places if only then each left has one right, as when the first side is categories."""
    if not all(len(pair) == 2 and lefts.get(pair[0]) and pair[1] in rights for pair in key):
        raise CannotCarry(_("Its key names an option that it doesn't have."))
    uses = [Counter(side) for side in zip(*key, strict=True)]
    if uses[0] != Counter(lefts.keys()) and uses[1] == Counter(rights.keys()):
        lefts, rights, key = rights, lefts, [pair[::-1] for pair in key]
        html.problems.changed(html.place, _("Its two sides have changed places."))
    if len(match := {pair[0]: pair[1] for pair in key}) < len(key):
        raise _not_one_each()
    if unmatched := ", ".join(text for name, text in lefts.items() if name not in match):
        cause = _("The lefts that match nothing are lost: {texts}.")
        html.problems.incomplete(html.place, cause.format(texts=excerpt(unmatched)))
    rows = [(text, rights[match[name]]) for name, text in lefts.items() if name in match]
    return [*rows, *(("", text) for text in rights.values())]


def _from_drop_downs(item: qti21_in.Item) -> Question | None:
    """A matching if the stem ends with a line or a table's row for each list, and the lists are alike."""
    lines, lefts = item.stem.text.split("\n"), list[str]()
    while lines and len(lefts) < len(item.kinds):
        if line := lines.pop().strip():
            if TABLE_RULE.match(line):  # under a table's first row, even if that is a pair
                continue
            left, gap, after = line.partition(GAP)
            if not gap or after.strip(" |"):
                return None
            left = left.strip().strip("|") if after else left.removeprefix("- ")
            lefts.insert(0, left.strip().rstrip(":：→").strip())
    if lines and TABLE_RULE.match(lines[-1]):
        lines = lines[:-2]
    lists = [_texts(choices, item.html) for choices in item.choices]
    if len(set(lefts) - {""}) < len(lists) or not _are_alike(lists):
        return None
    weights = [response.option_weights() for response in item.responses]
    if any(sum(weight > 0 for weight in each.values()) != 1 for each in weights):
        return None
    return _from_lists(replace(item.stem, text="\n".join(lines).strip()), lefts, lists, weights, item.html)


def write_qti21(question: Question[Pairs], html: HtmlWriter) -> qti21_out.Parts:
    """Any right may be used any number of times, as a limit would tell which are."""
    pairs, rights = question.body.pairs, question.body.rights
    letters = {name: letter(at) for at, name in enumerate(_listed(question))}
    key = [f"L{number} {letters[entry_id(pair.right)]}" for number, pair in enumerate(pairs, 1)]
    share = plain_number(round(question.points / len(pairs), 10))
    entries = "".join(f'<mapEntry mapKey="{pair}" mappedValue="{share}"/>' for pair in key)
    lefts = {f"L{number}": pair.left for number, pair in enumerate(pairs, 1)}
    sets = _match_set(lefts, 'matchMax="1" fixed="true"', html)
    sets += _match_set({one: rights[name] for name, one in letters.items()}, 'matchMax="0"', html)
    # The rounded shares may not add up to the points.
    rules = (
        f'<responseCondition><responseIf>{qti21_out.IS_CORRECT}<setOutcomeValue identifier="SCORE">'
        '<variable identifier="MAXSCORE"/></setOutcomeValue></responseIf>'
        '<responseElseIf><not><isNull><variable identifier="RESPONSE"/></isNull></not>'
        '<setOutcomeValue identifier="SCORE"><mapResponse identifier="RESPONSE"/></setOutcomeValue>'
        "</responseElseIf></responseCondition>"
    )
    body = qti21_out.interaction(html.stem(question), MATCH, sets, f' maxAssociations="{len(pairs)}"')
    return qti21_out.declaration("multiple", "directedPair", key, entries), body, rules


def _match_set(texts: dict[str, str], limits: str, html: HtmlWriter) -> str:
    choices = "".join(
        f'\n<simpleAssociableChoice identifier="{name}" {limits}>{html.option(text)}</simpleAssociableChoice>'
        for name, text in texts.items()
    )
    return f"<simpleMatchSet>{choices}</simpleMatchSet>"
