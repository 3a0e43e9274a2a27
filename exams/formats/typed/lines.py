"""What one line looks like on its own. Scanning judges it against its neighbours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from exams.formats.line import Line as Line
from exams.formats.line import Role as Role
from exams.formats.pictures import PICTURE
from exams.formats.vocabulary import kind_named, narrow, split_label
from textio.spans import split_spans

# Word's underlining, which may be an answer written into its gap, arrives between these two.
UNDERLINE_START, UNDERLINE_END = "\ue004", "\ue005"

NUMBERED = re.compile(
    r"""\s*+(?P<before>[(（][\sA-Ha-h√×✓✗TF]{0,12}[)）]|_{2,}+[A-HTF]?_*+)?\s*+
    (?: (?P<word>(?:Question|Ques\.?|Q\.?|No\.|Problem|Item|题目|问题|例)\s*\#?(?P<n1>\d{1,5})(?!\d)
                 \s*+[.．:：)、\-–]?
               | 第\s*(?P<n2>\d{1,5})\s*题\s*+[.．:：、]?)
      | (?P<bracketed>[(（\[【]\s*(?P<n3>\d{1,5})\s*[)）\]】][.．、]?)
      | (?!(?:19|20)\d\d\ ?(?:年|学年|届))
        (?P<n4>\d{1,5})(?:\ ?(?P<sign>\.\)|\\?[.．。﹒]|[)）]|、|[:：，])|(?P<space>[ \t\u3000]++(?:[-–]\ )?))
    )""",
    re.VERBOSE | re.IGNORECASE,
)
LETTER = "[A-Za-zＡ-Ｚａ-ｚ]"
STAR = "[*＊✓✔√✅☑★]"
OPTION_LABEL = (
    rf"(?:[(（\[【] ?(?P<enclosed>{LETTER}) ?[)）\]】][.．、]?|(?P<letter>{LETTER}) ?(?P<sign>\.\)"
    r"|[.．。、)）:：﹒]))"
)
OPTION = re.compile(rf"\s*+(?:[-•·○◯□☐●◦]\s?)?(?P<star>\\?{STAR} ?)?{OPTION_LABEL}")
BARE_OPTION = re.compile(
    rf"\s*+(?P<star>{STAR} ?)?(?P<letter>[A-HＡ-Ｈ])(?:[\s，]+(?:[-–] )?|(?=[\u4e00-\u9fff])|$)"
)

KIND_HEADING = re.compile(
    r"[【\[]?(?:[\u4e00-\u9fff]{0,4}(?:选择?|匹配|配对|探究|分析|填空|判断|简答|问答|解答|计算|应用|论述|连线|排序|是非|作文|阅读|实验|综合|证明|作图)题|单项?选择?|多项?选择?|填空|判断|阅读理解|完[形型]填空"
    r"|书面表达|作文|写作|语法填空|名词解释)"
    r"[】\]]?\s*(?:[(:。.].*)?"
    r"|(?:multiple[ -](?:choice|answers?|responses?|select)|single[ -](?:choice|answer)|mcqs?"
    r"|true ?(?:or|/) ?false"
    r"|fill[ -]in[ -]the[ -](?:blanks?|gaps?)|short[ -]answers?|completion|matching|ordering|essays?"
    r"|numeric response|(?:extended|free) response|long[ -]answers?)"
    r"(?: questions?| section)?\s*(?:\(.*\))?[:.]?",
    re.IGNORECASE,
)
PART_HEADING = re.compile(
    r"(?P<ordinal>(?:Part|PART|Section|SECTION|Unit|Chapter|Exercise|Quiz) (?:[A-H]|[IVX]{1,4}|\d{1,2}|One"
    r"|Two|Three|Four|Five|ONE|TWO|THREE)"
    r"(?=$|\s*[:.(\-–—]|\s+[A-Z])|第\s*[一二三四五六七八九十IVX\d]{1,3}\s*(?:部分|卷|节|章|单元|大题))[^?]*"
)
ORDINAL_HEADING = re.compile(
    r"(?P<ordinal>[一二三四五六七八九十]{1,3}(?=[、.,:\s])|\([一二三四五六七八九十]{1,3}\)|[IVX]{1,4}(?=[.、)]))[、.,:)]?\s*"
)
KEY_HEADING = re.compile(
    r"(?:[^?:]{0,60}(?:参考|标准|试题|试卷|练习|语文|数学|英语|物理|化学|生物|历史|地理|政治|科学)答案|附?:?\[?答案)"
    r"(?:[及与和]?(?:试题)?(?:解析|详解|评分标准|评分参考|提示)|部分|速查|表)?"
    r"|(?:[^?]{0,60}[\s:])?(?:answer (?:keys?|section)|mark(?:ing)? scheme)"
    r"|(?:[^?]{0,60}[-–—:] ?)?(?:the |correct )?(?:answers|key|keys|solutions)(?: (?:and"
    r"|&|with) (?:explanations|solutions))?"
    r"|(?:answers|answer key|key) (?:to|for) [^?.]{1,60}|answer sheet"
    r"|answer key ?[-–—:&] ?[^?.\d]{4,60}|answer key (?:and|with) [^?.]{1,40}",
    re.IGNORECASE,
)
INLINE_LABEL = re.compile(
    r"【(?:(?:参考|正确|标准)?答案|解析|详解|分析|难度|知识点|考点|分值)】|\[(?:答案|解析)\]"
    r"|(?:(?<=[\s。；）)？?_])[(（\[]?|[(（\[])(?:(?:参考|正确|标准)?答案|解析|难度|知识点|分值)[:：](?=\s*[^\s_(（])"
    r"|(?:参考|正确|标准)?答案[:：](?=\s*[A-HＡ-Ｈ]+\s*(?:$|解析))|(?<=[A-H])解析[:：]"
    r"|(?<=\s)(?<![a-z] (?=Answer: [A-Z][a-z]+ ))[(\[]?(?:(?:Correct )?Answer|Correct answer|ANSWER"
    r"|Ans\.?|ANS|Explanation|PTS|DIF|TOP):(?=\s*[^\s_])"
)
NEXT_QUESTION = re.compile(r"(?<=\S )Question \d{1,4}:\s*$")  # run on from the line above
OWN_ANSWER = re.compile(r"\s*+我的答案[:：].{0,200}?(?=正确答案)")  # on a page copied from a platform
SPOKEN_KEY = re.compile(
    r"\s*(?:(?:the )?(?:correct )?answer(?: is|\s*+[-–=.])?|ans\.?|(?:正确"
    r"|参考)?答案[是为]?)\s*+[:：]?\s*+(\(?[A-H]{1,8}\)?)[.。]?\s*",
    re.I,
)
KEY_THEN_REASON = re.compile(r"\s*+The correct answer is \*{0,2}([A-H])\*{0,2}\.\*{0,2} (?=[A-Z])")
BULLET = re.compile(r"\s*+[-•·●○◦▪*][ \t]++(?=\d{1,3}[.．、)](?!\d)\s*+\S)")  # before a number
KEY_WITHOUT_COLON = re.compile(
    r"\s*(?:(?:参考)?答案|Ans\.|Answers?|Keys?)\s+(?=\(?[A-Ha-h]\)|1\s*[.．、~～—-]\D*[\dA-H])"
)
KEYS_BY_SECTION = re.compile(r"\s*(?:参考)?答案[:：]\s*(?=一、\D{0,6}1)")
OWN_NUMBER = re.compile(r"(?P<main>(?P<first>[0-9]{1,5})(?:–[0-9]{1,5})?[a-z]{0,4})\.(?: (?P<part>.+))?")
MARKDOWN_HEADING = re.compile(r"\s*#{1,6}\s+(?=\S)")
DECORATION = re.compile("^[\u2600-\u27bf\U0001f300-\U0001faff\ufe0f\\s]+")
RULE = re.compile(r"\s*(?:[-=*—─]\s*){3,}")
INVISIBLE = re.compile("[\u200b\ufeff\u2060\x0c\uec02\uec03]")  # the last two from Google Docs


class LineKind(Enum):
    TEXT = auto()
    NUMBER = auto()
    OPTION = auto()
    LABEL = auto()
    HEADING = auto()
    KEY_HEADING = auto()
    END = auto()


@dataclass
class Token:
    line: Line
    kind: LineKind
    rest: str = ""  # after the number, letter or label
    name: str = ""  # an option's letter, a label's field or a heading's ordinal
    number: int = 0
    style: str = ""  # how the number or letter is punctuated
    before: str = ""  # "( B )" in front of a number; a star in front of a letter
    doubtful: bool = False  # "3.5 kg", "A train", "II. x > 0"
    spaced: bool = False  # an empty line stands above it
    outline: tuple[str, str] = ("", "")  # in our own copies: the number as printed, and the part

    @property
    def text(self) -> str:
        return self.line.text.strip()

    @property
    def is_verbatim(self) -> bool:
        return self.line.role not in (Role.UNKNOWN, Role.HEADING)

    def is_option(self, letters: str) -> bool:
        return self.kind == LineKind.OPTION and self.name in letters

    def is_key(self) -> bool:
        return self.kind == LineKind.LABEL and self.name == "key"


def tokens_of(lines: list[Line]) -> list[Token]:
    """A token for each line that isn't empty, then an END."""
    tokens: list[Token] = []
    spaced = in_code = False
    fences = sum(line.text.lstrip().startswith("```") for line in lines if line.role == Role.UNKNOWN)
    for line in lines:
        is_fence = fences % 2 == 0 and line.role == Role.UNKNOWN and line.text.lstrip().startswith("```")
        if is_fence and tokens:
            in_code = not in_code
        if (
            not line.text.strip()
            or (is_fence and not tokens)
            or (line.role == Role.UNKNOWN and RULE.fullmatch(line.text))
        ):
            spaced, fences = True, fences + (is_fence and not tokens)
            continue
        for token in [Token(line, LineKind.TEXT)] if in_code or is_fence else _tokens_of_line(line):
            token.spaced, spaced = spaced, False
            if token.kind == LineKind.HEADING and token.name == "I" and tokens and tokens[-1].is_option("H"):
                token = _option(line) or token
            tokens.append(token)
    return [*tokens, Token(Line("", 0), LineKind.END, spaced=True)]


def is_plain_text(text: str) -> bool:
    """Whether a line clearly has no number, letter, label or heading. A leading word joiner says so."""
    first = next(_tokens_of_line(Line(text, 0)), None)
    return (
        text.startswith("\u2060")
        or first is None
        or first.kind == LineKind.TEXT
        or (first.doubtful and first.kind != LineKind.HEADING)
    )


def prose_only(text: str) -> str:
    """The text with its maths, code and pictures masked, so that a search finds nothing inside them."""
    if "![" in text:
        text = PICTURE.sub(lambda match: "§" * len(match[0]), text)
    if not any(sign in text for sign in "$\\`"):
        return text
    return "".join(
        span.source if span.kind == "prose" else "§" * len(span.source) for span in split_spans(text)
    )


def _tokens_of_line(line: Line) -> Iterator[Token]:
    if line.role not in (Role.UNKNOWN, Role.HEADING):
        if token := _verbatim(line):
            yield token
            return
        for text in filter(str.strip, line.text.split("\n")):  # typed into one of our copies afterwards
            yield from _tokens_of_line(replace(line, text=text, role=Role.UNKNOWN))
        return
    line = _without_markdown(replace(line, text=INVISIBLE.sub("", line.text).replace("\xa0", " ")))
    if (own := OWN_ANSWER.match(line.text)) and line.text[own.end() :].strip():
        line = replace(line, text=line.text[own.end() :])
    if bullet := BULLET.match(line.text):
        line = replace(line, text=line.text[bullet.end() :])
    if told := KEY_THEN_REASON.match(line.text):
        yield Token(line, LineKind.LABEL, told[1], name="key")
        yield Token(line, LineKind.LABEL, line.text[told.end() :].strip(), name="explanation")
        return
    if sections := KEYS_BY_SECTION.match(line.text):
        parts = re.split(r"\s(?=[二三四五六七八九十]、)", line.text[sections.end() :])
        yield from (token_of(replace(line, text=text)) for text in ["参考答案", *parts])
        return
    if last := NEXT_QUESTION.search(line.text, max(0, len(line.text) - 20)):
        for text in (line.text[: last.start()], last[0]):
            yield from _tokens_of_line(replace(line, text=text))
        return
    cuts = [match.start() for match in INLINE_LABEL.finditer(prose_only(line.text))]
    if (cuts and not re.search(r"\w", line.text[: cuts[0]])) or (
        cuts and split_label(line.text) and not split_label(line.text[: cuts[0]])
    ):
        cuts.pop(0)
    for start, end in zip([0, *cuts], [*cuts, len(line.text)], strict=True):
        if line.text[start:end].strip():
            yield token_of(replace(line, text=line.text[start:end]) if cuts else line)


def _verbatim(line: Line) -> Token | None:
    label, _tab, rest = line.text.partition("\t")
    if line.role == Role.STEM and (own := OWN_NUMBER.fullmatch(label)):
        outline = own["main"], own["part"] or ""
        return Token(
            line, LineKind.NUMBER, rest.strip(), number=int(own["first"]), style=".", outline=outline
        )
    if line.role == Role.SECTION:
        return Token(line, LineKind.HEADING, rest, name=label)
    if line.role == Role.OPTION and re.fullmatch(r"[A-Z]\.", label):
        return Token(line, LineKind.OPTION, rest.strip(), name=label[0], style=".")
    if line.role == Role.DETAIL and (labelled := split_label(line.text)):
        return Token(line, LineKind.LABEL, labelled[1], name=labelled[0])
    return (
        Token(line, LineKind.TEXT)
        if line.role in (Role.PASSAGE, Role.MORE, Role.TABLE, Role.INSTRUCTIONS)
        else None
    )


def _without_markdown(line: Line) -> Line:
    """Text pasted from a chat has `### Question 1` and `**B. Paris**`."""
    if heading := MARKDOWN_HEADING.match(line.text):
        text = DECORATION.sub("", line.text[heading.end() :])
        line = replace(line, text=text, role=Role.HEADING, level=heading[0].count("#"))
    if bold := re.match(r"\s*+(?:[-*+] ++)?\*\*([^*]+)\*\*", line.text):
        plain = replace(line, text=bold[1] + line.text[bold.end() :], marked=(bold[1],))
        if token_of(plain).kind != LineKind.TEXT:
            return plain
    if (bullet := re.match(r"\s*+[*+] {2,}+|\s++[*+] ", line.text)) and OPTION.match(line.text, bullet.end()):
        return replace(line, text=line.text[bullet.end() :])
    return line


def token_of(line: Line) -> Token:
    text = line.text
    short = narrow(text) if len(text) < 250 else ""
    if _is_key_heading(DECORATION.sub("", short)) or (line.role == Role.HEADING and _names_keys(short)):
        return Token(line, LineKind.KEY_HEADING)
    if spoken := SPOKEN_KEY.fullmatch(short):
        return Token(line, LineKind.LABEL, spoken[1], name="key")
    if bare := KEY_WITHOUT_COLON.match(text):
        return Token(line, LineKind.LABEL, text[bare.end() :].strip(), name="key")
    if labelled := split_label(text):
        return Token(line, LineKind.LABEL, labelled[1], name=labelled[0])
    if unnumbered := re.match(r"\s*(?:Q|Question|题目|题干|问题?)\s*[:：]|\s*【(?:题目|题文|题干)】", text):
        return Token(line, LineKind.NUMBER, text[unnumbered.end() :].strip(), style="unnumbered")
    if numbered := NUMBERED.match(text):
        return _number(line, numbered)
    if part := PART_HEADING.fullmatch(short):
        return Token(line, LineKind.HEADING, short, name=part["ordinal"])
    if ordinal := ORDINAL_HEADING.match(short):
        rest = re.sub(r"^\s*[^、.．,，:：)）\s]+[、.．,，:：)）]?\s*", "", text)
        return Token(
            line,
            LineKind.HEADING,
            rest,
            name=ordinal["ordinal"],
            doubtful=not (kind_named(rest[:40]) or re.search(r"\d ?分[)）]", rest) or line.level),
        )
    if KIND_HEADING.fullmatch(short) or (line.role == Role.HEADING and not OPTION.match(text)):
        return Token(line, LineKind.HEADING, text.strip())
    return _option(line) or Token(line, LineKind.TEXT)


def _names_keys(heading: str) -> bool:
    names = re.search(r"(?<![含附带])答案(?:$|[与及和(])|(?i:\banswer keys?\b)", heading)
    return (
        bool(names)
        and not any(pattern.match(heading) for pattern in (NUMBERED, ORDINAL_HEADING, OPTION))
        and len(heading) > 4
    )


def _is_key_heading(short: str) -> bool:
    words = re.sub(r"(?<=.)\(.{0,300}\)$", "", re.sub(r"^\((.{4,12})\)$", r"\1", short))
    words = words.strip("-=*—_[]【】:. ")
    if not KEY_HEADING.fullmatch(re.sub(r"(?<=[参考答]) +(?=[考答案])", "", words)):
        return False
    labelled = split_label(short)  # "Answer: key" and "D. the mark scheme" are no headings.
    return not (NUMBERED.match(short) or OPTION.match(short) or (labelled and labelled[1]))


def _number(line: Line, match: re.Match[str]) -> Token:
    rest = line.text[match.end() :]
    number = int(match["n1"] or match["n2"] or match["n3"] or match["n4"])
    if typed := re.match(r"\t\d{1,3}[.)] ", rest):  # Word numbers a paragraph that has its own number.
        rest = rest[typed.end() :]
    sign = narrow(match["sign"] or "").lstrip("\\").replace("。", ".")
    style = "word" if match["word"] else "()" if match["bracketed"] else sign or " "
    if style == " " and "\t" not in match["space"] and not re.match(r"[^\W\da-z]|[$“\"(（]", rest):
        return Token(line, LineKind.TEXT)  # "2 + 2 = ?", "3 apples cost…"
    doubtful = style in (" ", ",") or (style in (".", ":", "、") and rest[:1].isdigit())
    doubtful = doubtful or (style == "()" and rest.lstrip()[:1] in tuple("+-×÷=*/"))
    return Token(
        line,
        LineKind.NUMBER,
        rest.strip(),
        number=number,
        style=style,
        before=match["before"] or "",
        doubtful=doubtful,
    )


def _option(line: Line) -> Token | None:
    if match := OPTION.match(line.text):
        if re.match(r"[a-zA-Z]\.[a-zA-Z]\.(?!\S)|[a-z]\.[a-z]\.", line.text.lstrip()):
            return None  # "e.g.", "U.S."
        name, style = (
            match["enclosed"] or match["letter"],
            "()" if match["enclosed"] else narrow(match["sign"]),
        )
    elif match := BARE_OPTION.match(line.text):
        name, style = match["letter"], " "
    else:
        return None
    rest = line.text[match.end() :].strip()
    return Token(
        line,
        LineKind.OPTION,
        rest,
        narrow(name).upper(),
        style=style,
        before=match["star"] or "",
        doubtful=style == " ",
    )
