"""What stands where on a student's paper. The PDF and the Word file are both set from it. It holds no key."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from math import ceil

from django.utils.translation import gettext_lazy as _

from exams.formats.type_parts import PART, Layout
from exams.formats.vocabulary import language_of, plain_number
from exams.outline import Number, Run, material, numbers, points_range, runs
from exams.question_types import Served, Variant, mark_scheme, part_of, type_of
from exams.questions import GAP_PATTERN, ExamContent, Image, Question

# A paper's own wording follows the exam's language, whatever the teacher's pages are in.
PHRASES = {
    "en": {
        "name": "Name", "class": "Class", "number": "Student number", "colon": ": ", "brackets": "({})",
        "time": "Time: {} minutes", "total": "Total: {}", "version": "Version {}",
        "point": "{} point", "points": "{} points", "each": "{each} each, {total} in all", "count": "{total}",
        "draw": "{about}, answer any {count} of these questions", "answer": "Answer: ",
        "section": "Section", "question": "Question", "out of": "Out of", "score": "Score", "sum": "Total",
        "page": "Page {page} of {pages}", "end": "End of paper", "over": "Turn over",
        "seal": "Do not write answers beyond this line", "key": "Answer key", "or": " or ",
        "sample": "Model answer: ", "scheme": "Mark scheme:", "explanation": "Explanation: ",
        "by hand": "Answers will vary.", "no key": "No key",
    },
    "zh": {
        "name": "姓名", "class": "班级", "number": "考号", "colon": "：", "brackets": "（{}）",
        "time": "考试时间：{}分钟", "total": "满分：{}", "version": "{}卷",
        "point": "{}分", "points": "{}分", "each": "本大题共{count}小题，每小题{each}，共{total}",
        "count": "本大题共{count}小题，共{total}", "draw": "{about}，任选{count}题作答", "answer": "答：",
        "section": "题号", "question": "题号", "out of": "满分", "score": "得分", "sum": "总分",
        "page": "第 {page} 页（共 {pages} 页）", "end": "", "over": "",
        "seal": "密封线内不要答题", "key": "参考答案及评分标准", "or": " 或 ",
        "sample": "", "scheme": "评分标准：", "explanation": "解析：", "by hand": "略",
        "no key": "没有答案",
    },
}  # fmt: skip
MOST_SCORE_COLUMNS = 12
FEWEST_LINES, MOST_LINES = 3, 60
POINTS_WITH_TWO_LINES = {"en": 4, "zh": 1}  # each point after these earns one line
POINTS_FOR_WORKING = 5  # a typed answer that is worth more needs room to work it out
GAP_LENGTH, LONGEST_GAP = 14, 40  # underscores: room to write, the same for every key
FIGURE_MILLIMETRES = 0.22  # for each pixel of its canvas
ANSWER_BRACKETS = "（\u3000\u3000）"
_EMPTY_BRACKETS = re.compile(r"（\s*）|\(\s+\)")
_CLOSING_BRACKETS = re.compile(rf"(?:{_EMPTY_BRACKETS.pattern})(?=[ 。．.？?]{{0,5}}$)", re.MULTILINE)
_SECTION_LABEL = re.compile(
    r"(?:Part|Section) +([A-Z]|[IVX]+|\d+)\b|第?([一二三四五六七八九十]+|[IVXⅠ-Ⅻ]+|\d+) *(?:[、.．]|部分|卷)"
)
_MINUTES = re.compile(
    r"(?:考试|答题)?(?:时间|时长|用时)[:：]?\s*(\d{1,4})\s*分钟|Time(?: allowed)?:? (\d{1,4}) min\w*"
)
_TOTAL = re.compile(r"(?:试卷|全卷)?[满总]分[:：]?\s*[\d.]+\s*分|Total:? [\d.]+ (?:points|marks)")


@dataclass(frozen=True)
class Size:
    """In millimetres. A size with two columns has the student's name behind a sealing line."""

    width: float
    height: float
    columns: int = 1
    margin: float = 20
    seal: float = 0  # added to the margin at the binding
    gutter: float = 16

    @property
    def column_width(self) -> float:
        return (self.width - 2 * self.margin - self.seal - self.gutter * (self.columns - 1)) / self.columns


SIZES = {"a4": Size(210, 297), "letter": Size(215.9, 279.4), "a3": Size(420, 297, columns=2, seal=18)}
SIZE_NAMES = [("a4", "A4"), ("letter", "Letter"), ("a3", _("A3, two columns and a sealing line"))]


@dataclass(frozen=True)
class Item:
    """A question, a part of one, or a text that stands above some. Its texts are Markdown."""

    text: str
    images: tuple[Image, ...] = ()
    number: str = ""  # "21.", on the first item of a numbered question
    part: str = ""
    points: str = ""  # in words; empty where the heading says what each is worth
    place: int | None = None  # among the questions; None for a passage or a lead-in
    hint: str = ""
    lefts: tuple[Served, ...] = ()
    options: tuple[Served, ...] = ()
    answer_line: str = ""
    ruled_lines: int = 0


@dataclass(frozen=True)
class PageSection:
    title: str  # empty for questions outside any section
    about: str  # its count and points
    instructions: str
    items: tuple[Item, ...]


@dataclass(frozen=True)
class PageLayout:
    language: str
    title: str
    facts: tuple[str, ...]  # the time and the total
    instructions: str
    score_table: tuple[tuple[str, ...], ...]
    sections: tuple[PageSection, ...]


def lay_out_pages(exam: ExamContent, variants: Sequence[Variant], minutes: int | None = None) -> PageLayout:
    """The exam's questions have their values drawn, and there is a variant for each."""
    language = language_of(exam)
    words, all_runs = PHRASES[language], runs(exam.questions, exam.sections)
    instructions, stated_minutes = _without_facts(exam.instructions)
    facts = [words["total"].format(_in_words(_points(exam, *all_runs), language))]
    if minutes := minutes or stated_minutes:
        facts.insert(0, words["time"].format(minutes))
    labels, titles = numbers(exam.questions, exam.sections), _titles(all_runs, language)
    sections = []
    for run, title in zip(all_runs, titles, strict=True):
        about, says_each = _about(exam, run, language)
        with_points = not (title and says_each) and any(one.points != 1 for one in exam.questions)
        items = _items(exam.questions, variants, labels, run, language, with_points=with_points)
        sections.append(PageSection(title, about, run.section.instructions if run.section else "", (*items,)))
    table = _score_table(exam, all_runs, titles, labels, language)
    return PageLayout(language, " ".join(exam.title.split()), (*facts,), instructions, table, (*sections,))


def points_in_words(points: Decimal, language: str) -> str:
    return _in_words(plain_number(points), language)


def _in_words(points: str, language: str) -> str:
    return PHRASES[language]["point" if points == "1" else "points"].format(points)


def _points(exam: ExamContent, *of: Run) -> str:
    return "–".join(dict.fromkeys(map(plain_number, points_range(exam.questions, *of))))


def _without_facts(instructions: str) -> tuple[str, int | None]:
    """An imported paper's own line of time and total gives way to the heading's."""
    kept, minutes = [], None
    for line in instructions.split("\n"):
        rest = _TOTAL.sub("", _MINUTES.sub("", line))
        if rest == line or re.search(r"\w", rest):
            kept.append(line)
        if time := _MINUTES.search(line):
            minutes = minutes or int(time[1] or time[2])
    return "\n".join(kept).strip(), minutes


def _titles(all_runs: Sequence[Run], language: str) -> list[str]:
    """Chinese sections are always numbered."""
    import cn2an

    titles = [" ".join(run.section.title.split()) if run.section else "" for run in all_runs]
    if language == "zh" and all(titles) and not any(map(_SECTION_LABEL.match, titles)):
        return [f"{cn2an.an2cn(number)}、{title}" for number, title in enumerate(titles, 1)]
    return titles


def _about(exam: ExamContent, run: Run, language: str) -> tuple[str, bool]:
    """A section's count and points, and whether that tells what each question is worth."""
    words, each = PHRASES[language], {exam.questions[at].points for at in run.places}
    is_even = len(each) == 1 and len(run.places) == len(run.numbered) > 1
    phrase = words["each" if is_even else "count"]
    about = phrase.format(
        count=len(run.numbered),
        each=points_in_words(min(each), language),
        total=_in_words(_points(exam, run), language),
    )
    if run.is_pool:
        about = words["draw"].format(about=about, count=run.drawn)
    return words["brackets"].format(about), "{each}" in phrase


def _score_table(
    exam: ExamContent, all_runs: Sequence[Run], titles: Sequence[str], labels: Sequence[Number], language: str
) -> tuple[tuple[str, ...], ...]:
    """A column for each section, or else for each question. Too many of either are taken together."""
    words = PHRASES[language]
    if len(all_runs) != 1 or all_runs[0].is_pool:
        kind, groups, names = "section", list(all_runs), list(map(_SECTION_LABEL.match, titles))
        heads = [name and (name[1] or name[2]) for name in names]
    else:
        kind, numbered = "question", all_runs[0].numbered
        step = 1 if len(numbered) <= MOST_SCORE_COLUMNS else 5 * ceil(len(numbered) / 5 / MOST_SCORE_COLUMNS)
        groups, heads = [Run(None, numbered[at : at + step]) for at in range(0, len(numbered), step)], []
    if not (heads and all(heads) and len(set(heads)) == len(heads)):
        kind, ends = "question", ((run.places[0], run.places[-1]) for run in groups)
        spans = (re.findall(r"\d+", f"{labels[first].main} {labels[last].main}") for first, last in ends)
        heads = ["–".join(dict.fromkeys((span[0], span[-1]))) for span in spans]
    columns = [(str(head), _points(exam, run), "") for head, run in zip(heads, groups, strict=True)]
    first, last = (words[kind], words["out of"], words["score"]), (words["sum"], _points(exam, *all_runs), "")
    return tuple(zip(first, *(columns if 1 < len(columns) <= MOST_SCORE_COLUMNS else ()), last, strict=True))


def _items(
    questions: Sequence[Question],
    variants: Sequence[Variant],
    labels: Sequence[Number],
    run: Run,
    language: str,
    *,
    with_points: bool,
) -> Iterator[Item]:
    for parts in run.numbered:
        first, number = questions[parts[0]], f"{labels[parts[0]].main}."
        follows_on = parts[0] != run.places[0] and material(first) == material(questions[parts[0] - 1])
        if material(first) and first.part and not follows_on:
            total = points_in_words(sum((questions[at].points for at in parts), Decimal(0)), language)
            yield Item(first.passage, first.passage_images, number, points=total * (len(parts) > 1))
            number = ""
        elif material(first) and not follows_on:
            yield Item(first.passage, first.passage_images)
        for at in parts:
            points = points_in_words(questions[at].points, language) * (with_points or len(parts) > 1)
            item = _item(questions[at], variants[at], language)
            yield replace(item, number=number, part=labels[at].part, points=points, place=at)
            number = ""


def _item(question: Question, variant: Variant, language: str) -> Item:
    kind, stem = type_of(question), question.stem.strip()
    layout: Layout = part_of(question, PART).in_word(question, language)
    served = {name: one for name, one in kind.public(question, variant).items() if isinstance(one, tuple)}
    options, lines = served.get("options", ()), 0
    if options and not layout.answer_line and language == "zh":
        stem = _CLOSING_BRACKETS.sub(ANSWER_BRACKETS, stem)
        if stem and not ("\n" in stem or GAP_PATTERN.search(stem) or _EMPTY_BRACKETS.search(stem)):
            stem += ANSWER_BRACKETS
    each = question.points / (kind.part_count(question) or 1)
    if mark_scheme(question) or (not options and each > POINTS_FOR_WORKING):
        lines = ceil(question.points + min(question.points, Decimal(POINTS_WITH_TWO_LINES[language])))
        lines = min(max(lines, FEWEST_LINES), MOST_LINES)
    return Item(
        stem,
        question.images,
        hint=layout.hint and PHRASES[language]["brackets"].format(layout.hint),
        lefts=served.get("lefts", ()),
        options=options,
        answer_line=layout.answer_line and PHRASES[language]["answer"] + layout.answer_line,
        ruled_lines=lines,
    )


def with_room(prose: str) -> str:
    return GAP_PATTERN.sub(lambda gap: "_" * min(max(len(gap[0]), GAP_LENGTH), LONGEST_GAP), prose)


def picture_width(image: Image, pixels: tuple[int, int]) -> float:
    """In millimetres. A small picture is as large as on a screen, and a large one is printed finer."""
    width, height = pixels
    if image.shown_width:
        return image.shown_width * FIGURE_MILLIMETRES
    return width * min(25.4 / 96, max(42 / height, 0.1), 120 / height)
