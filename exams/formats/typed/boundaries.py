"""Whether a numbered, lettered or labelled line starts something new, or goes on with what is open."""

import re

from exams.formats.essays import ESSAY
from exams.formats.typed.drafts import Draft
from exams.formats.typed.lines import LineKind, Token
from exams.formats.typed.lookahead import Lookahead
from exams.formats.typed.solutions import WORKING, chosen_in


def is_next_question(
    ahead: Lookahead, at: int, draft: Draft, part: str, inner: tuple[str, int] | None
) -> bool:
    token = ahead.tokens[at]
    same_style, step = token.style == draft.style, token.number - draft.number
    continues_list = inner == (token.style, token.number - 1)
    if token.style == "word" == draft.style:
        return True
    if draft.is_open:
        if not draft.number and draft.section.kind == ESSAY and (continues_list or token.number == 1):
            return False  # the hints of an essay
        if continues_list:
            return same_style and step == 1 and token.spaced and not ahead.tokens[at - 1].spaced
        if token.number == 1:
            all_are_one = draft.number == 1 and token.spaced and ahead.mark(at).number != 2
            return same_style and (all_are_one or ahead.is_answered(at))
        return step == 1 or (same_style and 0 < step <= 3) or ahead.is_answered(at)
    if part == "option" or ahead.is_answered(at):
        return True
    if part == "rubric" and (continues_list or token.number == 1) and not token.spaced:
        return False
    if continues_list or token.number == 1:
        return same_style and (part != "explanation" or (step == 1 and token.spaced))
    return step == 1 or (same_style and (step > 0 or part != "explanation"))


def last_number_on(token: Token) -> int:
    """Of a list whose items stand side by side: `(1) tin   (2) lead`."""
    last = token.number
    for number in re.findall(r"(?:\t|  |\u3000)[(（]?(\d)[)）.．、](?!\d)", token.rest[:1000]):
        last += int(number) == last + 1
    return last


def is_stem_with_initial(ahead: Lookahead, at: int, draft: Draft) -> bool:
    """`E. coli is…` straight after the options of the question before."""
    token = ahead.tokens[at]
    is_far = ord(token.name) - max(ord(option.letter) for option in draft.options) > 2
    return not token.is_verbatim and (is_far or token.name == "A" or ahead.begins_options(at + 1))


def is_above_its_question(ahead: Lookahead, at: int, draft: Draft | None) -> bool:
    token = ahead.tokens[at]
    following = ahead.after(at)
    stands_apart = (token.spaced or draft is None) and not token.is_verbatim
    leads = following.kind == LineKind.NUMBER and not following.spaced
    return stands_apart and leads and token.name not in ("key", "explanation", "rubric")


def is_statement(ahead: Lookahead, at: int, part: str) -> bool:
    """`II. x > 0` inside a stem or an explanation, which only looks like a heading."""
    token = ahead.tokens[at]
    marks = (mark for mark in ahead.marks(at) if not (mark.kind == LineKind.HEADING and mark.doubtful))
    following = next(marks, token)
    goes_on = following.kind != LineKind.NUMBER or (
        part == "explanation" and not token.spaced and following.number != 1 and token.name.isascii()
    )
    return goes_on and (token.name.isascii() or part == "stem" or not ahead.options_follow(at))


def starts_a_solution(token: Token, draft: Draft) -> bool:
    """`解：…` or `故选B` under a choice, with no label."""
    if not draft.options or token.is_verbatim or token.line.label or token.kind != LineKind.TEXT:
        return False
    working = WORKING.match(token.text)
    has_words = working and token.text[working.end() :].strip("_＿ .")
    return bool(has_words or ("故选" in token.text and chosen_in(token.text)))


def explains_an_option(token: Token, draft: Draft) -> bool:
    """After the key, the options may come again, each with why it is right or wrong."""
    return bool(draft.keys and not token.is_verbatim) and any(
        option.letter == token.name and len(option.lines[0]) > 10 and token.rest.startswith(option.lines[0])
        for option in draft.options
    )
