"""Whether a line of plain text goes on with the stem, option, key or explanation above it."""

from exams.formats.essays import needs_a_teacher
from exams.formats.origins import Label
from exams.formats.scheme_text import POINTS
from exams.formats.typed.cloze import gap_numbers
from exams.formats.typed.drafts import Draft
from exams.formats.typed.headings import FURNITURE, PAGE_NUMBER
from exams.formats.typed.lines import LineKind, Role
from exams.formats.typed.lookahead import Lookahead
from exams.formats.typed.page_headers import PAGE_HEADER
from exams.formats.typed.paper import is_passage_cue, looks_like_title
from exams.formats.typed.solutions import concludes
from exams.formats.vocabulary import narrow
from exams.questions import GAP_PATTERN


def continues(ahead: Lookahead, at: int, draft: Draft, part: str, lines: list[str]) -> bool:
    token, following = ahead.tokens[at], ahead.mark(at)
    if token.line.label in (Label.MORE, Label.PASSAGE):
        return token.line.label == Label.MORE
    if token.line.role in (Role.MORE, Role.PASSAGE):
        return token.line.role == Role.MORE
    if part == "stem":
        if draft.number and draft.asks_something and len(gap_numbers(token.text)) > 1:
            return gap_numbers(token.text)[0] != draft.number + 1 or draft.number < 2
        is_heading = token.spaced and ahead.after(at) is following and looks_like_title(token)
        is_heading = is_heading and token.kind == LineKind.TEXT
        between_questions = following.kind == LineKind.NUMBER and following.style == draft.style
        return not (between_questions and (is_heading or is_passage_cue(token)) and draft.asks_something)
    if not "".join(lines[:3]).strip() or token.kind == LineKind.NUMBER:
        return True
    if part in ("key", "rubric") and token.is_verbatim:
        return True
    if part == "rubric":
        return not token.spaced or bool(POINTS.search(token.text[-40:]))
    is_prose = (
        part == "key"
        and not draft.options
        and draft.number
        and (draft.has_model_answer or needs_a_teacher(" ".join(draft.stem), lines[0], draft.section.kind))
    )
    is_announced = part == "key" and not draft.options and lines[0].endswith(("如下", ":", "："))
    if part == "explanation" or is_prose or is_announced:
        return not _ends_explanation(ahead, at, draft)
    if part != "option" or ahead.options_follow(at):
        return False
    if following.kind == LineKind.OPTION:
        return True
    is_wrapped = token.text[0].islower() or token.text.startswith("![") or token.line.text.startswith("  ")
    asks = token.text.endswith(("?", "？")) or GAP_PATTERN.search(token.text)
    return (
        not token.spaced
        and not asks
        and not is_passage_cue(token)
        and (is_wrapped or following.kind == LineKind.LABEL)
    )


def is_a_guess(ahead: Lookahead, at: int) -> bool:
    """Of a line that goes on with an option: nothing shows that it isn't something else."""
    token = ahead.tokens[at]
    is_wrapped = token.text[0].islower() or token.text.startswith("![") or token.line.text.startswith("  ")
    is_told = token.is_verbatim or token.line.label or not ahead.tokens[at - 1].rest
    return not (is_wrapped or is_told or ahead.mark(at).kind == LineKind.OPTION)


def is_page_mark(ahead: Lookahead, at: int) -> bool:
    """A page's number or header, or words that close a part of the paper, which no question goes on with."""
    token = ahead.tokens[at]
    text = narrow(token.text[:200]).replace("\n", " ")
    closes = ahead.after(at).kind in (LineKind.END, LineKind.HEADING, LineKind.KEY_HEADING) and text != "end"
    return token.kind == LineKind.TEXT and bool(
        token.style == PAGE_HEADER
        or PAGE_NUMBER.fullmatch(text)
        or ((closes or text[:1] == "|") and FURNITURE.fullmatch(text))
    )


def _ends_explanation(ahead: Lookahead, at: int, draft: Draft) -> bool:
    token = ahead.tokens[at]
    if token.kind == LineKind.OPTION or concludes(token.text):
        return False
    end = ahead.mark_at(at)
    following = ahead.tokens[end]
    if following.kind == LineKind.NUMBER:
        is_heading = token.spaced and end == at + 1 and len(token.text) < 40 and token.text[-1].isalpha()
        return is_heading or is_passage_cue(token)
    if (following.is_key() and draft.keys) or (ahead.begins_options(end) and ahead.key_follows_options(end)):
        # The last paragraph before them is the stem of a question without a number.
        return (
            end - at < 30
            and (token.spaced or end == at + 1)
            and not any(t.spaced for t in ahead.tokens[at + 1 : end])
        )
    return False
