"""The lines that give exam Markdown its structure, and how text that looks like one is escaped."""

import re

from exams.formats.vocabulary import kind_named, split_label

BULLET = r"(?:[-*+•·－–—＊●]|\d{1,2}[.)]|[A-Za-z][.)、])"
OPTION = re.compile(
    rf"(?P<indent>\s*+)(?P<bullet>{BULLET}\s*+)?(?P<open>[(（\[［【])\s*+(?P<tick>[xXｘＸ×√✓✔*])?\s*+[)）\]］】](?!\(http)"
)
KEY = re.compile(rf"(?P<indent>\s*+)(?:{BULLET}\s*+)?[RrＲ]\s*[:：]\s*[=＝]")
HEADING = re.compile(r"\s{0,3}(?P<level>[#＃]{1,6})(?:\s+|(?=[\u4e00-\u9fff])|$)(?P<text>.*)")
HEADING_START = (
    r"(?:\*\*)?(?:(?:第|Question |Q)?[\d一二三四五六七八九十]{1,5}题?\s*+[.．、:：)）-]?\s*+"
    r"|[(（][\d一二三四五六七八九十]+[)）]\s*)?[(（【\[]?"
)
TYPE_NAME = re.compile(
    rf"{HEADING_START}(?P<name>单项?选择?题?|多项?选择?题?|不定项选择题|填空题?|判断题|选择题"
    r"|single[ -]?choice|multiple[ -]?(?:choice|answers?|select)"
    r"|fill[ -]?(?:in[ -]?)?(?:the[ -]?)?blanks?|true ?(?:/|or) ?false)(?: questions?)?(?P<rest>.*)",
    re.IGNORECASE,
)
NUMBER = re.compile(
    r"(?P<indent>\s*+)(?P<bold>\*\*)?(?:(?P<number>\d{1,5})(?:[.)](?:\*\*)?(?:\s+|$|(?=[\u4e00-\u9fff]))|[．、）](?!\d))|（(?P<enclosed>\d{1,5})）)"
)
_ENTRY = r"(?:[-*+•](?:\s|$)|[(（]?(?P<number>\d{1,2})(?:[.)](?:\s|$|(?=[\u4e00-\u9fff]))|[．、）]))"
_LETTER = r"[(（]?[AaＡ][.．、)）]"
ENTRY = re.compile(rf"\A\s*+{_ENTRY}")
LETTERED = re.compile(rf"\A\s*+(?:[-*+•]\s*+(?!.*(?:->|→)))?{_LETTER}")
LIKE_A_LIST = re.compile(rf"\s*+(?=\\*+(?:{_ENTRY}|{_LETTER}))")
COMMENT = re.compile(r"\s*<!--(.*)-->\s*")
RULE = re.compile(r"\s*(?:-{3,}|\*{3,}|={3,})\s*")
FENCE = re.compile(r"\s*```[^`]*")
FIXED = "<!-- fixed -->"


def type_heading(text: str) -> tuple[str, str] | None:
    """The kind that a heading's text names, and whatever follows the name."""
    if not (match := TYPE_NAME.fullmatch(text.strip())):
        return None
    return kind_named(match["name"]), match["rest"]


def fenced(lines: list[str]) -> set[int]:
    """The positions inside code blocks. A fence that is still open at the next question's heading is text."""
    inside: set[int] = set()
    start = None
    for at, line in enumerate(lines):
        if start is not None and line.strip() == "```":
            inside.update(range(start, at + 1))
            start = None
        elif start is None and FENCE.fullmatch(line):
            start = at
        elif start is not None and (heading := HEADING.match(line)) and type_heading(heading["text"]):
            start = None
    return inside


def is_structure(line: str) -> bool:
    bare = line.lstrip("\\")
    patterns = (OPTION.match, KEY.match, HEADING.match, COMMENT.fullmatch, RULE.fullmatch, FENCE.fullmatch)
    return any(matches(bare) for matches in patterns) or split_label(bare) is not None


def opens_specially(line: str) -> bool:
    """A stem's first line could also pass for a question's number or for its passage."""
    bare = line.lstrip("\\")
    return bare.startswith(">") or bool(NUMBER.match(bare))


def escaped(text: str, *, keep_code: bool = True) -> list[str]:
    lines = text.replace("\r\n", "\n").replace("\r", "\n").strip().split("\n")
    code = fenced(lines) if keep_code else set()
    return ["\\" + line if at not in code and is_structure(line) else line for at, line in enumerate(lines)]


def unescaped(line: str) -> str:
    return line[1:] if line.startswith("\\") and is_structure(line) else line


def lists_escaped(lines: list[str]) -> list[str]:
    """In a question that is written as a list, no other line may look like one."""
    code = fenced(lines)
    starts = (None if at in code else LIKE_A_LIST.match(line) for at, line in enumerate(lines))
    return [
        f"{start[0]}\\{line[start.end() :]}" if start else line
        for line, start in zip(lines, starts, strict=True)
    ]


def list_unescaped(line: str) -> str:
    start = LIKE_A_LIST.match(line)
    return start[0] + line[start.end() :].removeprefix("\\") if start else line
