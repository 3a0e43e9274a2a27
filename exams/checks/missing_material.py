"""A question can't be answered from a figure or a passage that the student isn't shown."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.checks.finding import Finding
from exams.marking.text import HAN
from exams.questions import Question

LONGEST_LEAD_IN = 200  # characters: a longer passage may tell of a picture that nobody needs to see
_PICTURE = (
    r"diagram|figure|picture|illustration|photo(?:graph)?|drawing|(?:bar |pie |line )?(?:chart|graph)|map"
)
_DRAWN = (
    rf"{_PICTURE}|image|number line|grid|clock|shape|triangle"
    rf"|rectangle|circle|circuit|histogram|pictogra(?:ph|m)"
)
# "below" must end the phrase: "the graph above the x-axis" points at no picture.
_POINTS = (
    r"(?:(?:shown |given |pictured )?(?:below|above)(?! (?:the|an?"
    r"|it|its|zero|sea)\b| \d)|shown|provided|pictured"
    r"|on the (?:right|left)(?= ?[,.?]| shows))"
)
_CONSULT = r"look(?:ing)? at|refer(?:ring)? to|study|see|use|using|according to|based on|from|examine|observe"
_ENDS = r"(?= ?[,.:?]| (?:to|and|what|which|how)\b|$)"
_FIGURE = re.compile(
    rf"\b(?:the|this) (?:{_DRAWN})s? {_POINTS}|\b(?:{_CONSULT}"
    rf"|(?<!distance )(?<!point )in) (?:the|this) (?:{_PICTURE}){_ENDS}"
    rf"|\b(?:the )?(?:above|accompanying|attached) (?:{_PICTURE}|image)\b"
    rf"|(?:^|(?<=\. ))(?:the|this) (?:{_PICTURE}) shows\b"
    r"|\b(?-i:Figure|Fig\.) ?\d|\bsee (?:figure|diagram|picture)\b"
    r"|\b(?:pictured|drawn|illustrated) (?:below|above|here)"
    r"|(?<![比例假譬诸])如[下上左右]?图(?![书片画形像案表标纸])|(?<![以如天线网地马晚早剩留拍画加])[下上左右]图(?![书形案像片标])"
    r"|(?:^|(?<=[,，。(（\s在从]))图中|图所示|(?<!地)图 ?[1-9甲乙](?![:：\d])"
    r"|(?:^|(?<=[,，。请]))(?:看|观察|根据|读)图(?![书形])"
    r"|(?:下面|下方|右面)的(?:统计图|示意图|图片)",
    re.IGNORECASE,
)
# These may introduce something that the stem goes on to give in words.
_DISPLAY = re.compile(
    rf"(?<!on )\bthe table (?:{_POINTS}|shows)|\b(?:{_CONSULT.replace('|from', '')}|in) the table{_ENDS}"
    rf"|(?<!of )\bthe following (?:table|{_PICTURE}|image)\b"
    rf"|\bshown (?:below|above)(?= ?[,.:?])|\bas shown(?= ?[,.])"
    r"|(?<![以如天地线])[下上右]表(?![述示达面现格明演情])|如下?表(?:所示|[,，。:：])|根据表格|(?:^|(?<=[,，。从]))表中",
    re.IGNORECASE,
)
_TEXT = r"passage|text|article|excerpt|extract|paragraph|story|poem|reading|dialogue"
_PASSAGE = re.compile(
    rf"\b(?:according to|based on|in|from|read|of|reread) (?:the|this) (?:above |following )?(?:{_TEXT})"
    rf"(?: above| below)?{_ENDS}|\b(?:the|this) (?:{_TEXT}) (?:above"
    rf"|below|mainly|suggests?|impl(?:y|ies)|says?|states?"
    r"|mentions?|describes?)\b|\b(?:in|of|from) (?:paragraph \d"
    r"|the (?:first|second|third|last) paragraph(?! of))"
    r"|according to the (?:author|writer)(?= ?[,.?])"
    r"|(?:根据|依据|阅读|结合|联系)(?:上面的?|以上|上述|下面的?|这篇)?(?:短文|文章|材料|原文|上文|文段|选文|语段)(?![的性])"
    r"|(?:^|(?<=[,，。\s在从]))(?:短?文中|文章中|本文|上文)|这篇(?:短文|文章)|第[一二三四五\d]+自然段",
    re.IGNORECASE,
)
_DRAWN_IN_TEXT = re.compile(
    r"!\[[^\[\]]*+\]\(|<img|<svg|<table|```|\\begin\{|[─│┌■□▲△●○★☆◆◇]{2}|[\U0001f300-\U0001faff]"
    r"|^[^|\n]*+\|[^|\n]*+\|.*+\n[^|\n]*+\|",  # two rows of a table
    re.MULTILINE,
)
_NAMED_WORK = re.compile(
    r"《|^(?>.*?\b(?:story|poem)\b).*(?<=[a-z,] )[A-Z]|^(?>.*?[\"“].+?[\"”]).*\b(?:story|poem)", re.MULTILINE
)


def missing_figure(question: Question) -> Iterator[Finding]:
    stem = question.stem
    if question.all_images or _DRAWN_IN_TEXT.search(f"{stem}\n{question.passage}"):
        return
    found = _FIGURE.search(stem) or _DISPLAY.search(stem)
    if found is None:
        if len(question.passage) <= LONGEST_LEAD_IN and (found := _FIGURE.search(question.passage)):
            yield Finding.doubt(_("The lead-in says “{text}”, but has no figure.").format(text=found[0]))
        return
    after = stem[found.end() :]
    gives_data = bool(re.match(r"[^:：\n]*+\W++\w", after)) or "\n" in stem[: found.start()].strip()
    if gives_data and found.re is _DISPLAY:
        return
    message = _("The stem says “{text}”, but the question has no figure or table.").format(text=found[0])
    described = question.passage.strip() or (gives_data and len(re.findall(r"\d+", after)) > 2)
    yield Finding.doubt(message) if described else Finding.fault(message)


def missing_passage(question: Question) -> Iterator[Finding]:
    found = _PASSAGE.search(question.stem)
    if found is None or question.passage.strip() or _holds_text(question.stem):
        return
    if question.images or question.passage_images:
        return
    message = _("The stem says “{text}”, but the question has no passage.").format(text=found[0])
    # A work that is named may be one that the class knows.
    named = _NAMED_WORK.search(question.stem)
    yield (
        Finding.doubt(message)
        if named and "the story," not in question.stem.lower()
        else Finding.fault(message)
    )


def _holds_text(stem: str) -> bool:
    """Whether the stem is long enough, or laid out so, as to carry the passage itself."""
    size = len(stem) + 2 * len(re.findall(f"[{HAN}]", stem))
    sentences = [
        part for part in re.split(r"[.!?](?:\s|$)|[。！？\n]", stem) if re.search(r"\w\w", part.strip("_ "))
    ]
    quotes = re.search(r"[:：]\s*\S.{20}|[\"“][^\"“”]{30}|[:：“][^_]{10,300}[。！]", stem)
    return (
        size > 260
        or len(sentences) > 2
        or bool(quotes)
        or (len(sentences) == 2 and not _PASSAGE.search(sentences[0]))
    )
