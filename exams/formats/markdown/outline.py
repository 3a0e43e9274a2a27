"""The headings of exam Markdown that hold no question: `# Section: Title` and `## Instructions`."""

import re

from exams.formats.markdown import syntax
from exams.formats.typed.lines import OPTION
from exams.formats.vocabulary import WORDS, split_label
from exams.questions import Section

SECTION = re.compile(r"(?i)(?:section|大题) ?[:：]\s*(.*)")
NO_SECTION = re.compile(r"(?i)no section|不分大题")
INSTRUCTIONS = re.compile(r"(?i)(?:instructions|考试说明|注意事项)[:：]?")
SETTING = re.compile(r"\s*<!-- *(section|draw): *+(.{0,500}?) *+-->\s*")


def instructions_block(text: str, language: str) -> str:
    return text.strip() and "\n".join([f"## {WORDS[language]['instructions']}", "", *syntax.escaped(text)])


def section_block(section: Section | None, language: str) -> str:
    words = WORDS[language]
    if section is None:
        return f"# {words['no_section']}"
    lines = [
        f"# {words['section']}{words['colon']}{' '.join(section.title.split())}".rstrip(),
        f"<!-- section: {' '.join(section.id.split())} -->",
        *[f"<!-- draw: {section.draw} -->"] * bool(section.draw),
    ]
    return "\n".join([*lines, "", *syntax.escaped(section.instructions)]).strip()


def take_outline(lines: list[str]) -> tuple[str, dict[int, Section | None]]:
    """The exam's instructions, and each section by its heading's line number. Empties the lines it took."""
    code = syntax.fenced(lines)
    headings = {
        at: m for at, line in enumerate(lines) if at not in code and (m := syntax.HEADING.match(line))
    }
    instructions, sections = "", dict[int, Section | None]()
    for order, (start, end) in enumerate(zip(headings, [*list(headings)[1:], len(lines)], strict=False)):
        words = headings[start]["text"].strip()
        named = SECTION.fullmatch(words)
        if NO_SECTION.fullmatch(words):
            sections[start + 1], lines[start] = None, "#"
        if not named and not (order < 2 and INSTRUCTIONS.fullmatch(words)):
            continue
        settings = {}
        for at in range(start + 1, end):
            if at not in code and (setting := SETTING.fullmatch(lines[at])):
                settings[setting[1]], lines[at] = setting[2], ""
        body = range(start + 1, end)
        text = ""
        own = "section" in settings
        if own or not any(_is_of_a_question(lines[at], bool(named)) for at in body if at not in code):
            text = "\n".join(lines[at] if at in code else syntax.unescaped(lines[at]) for at in body).strip()
            lines[start + 1 : end] = [""] * len(body)
        lines[start] = "#"
        if named:
            draw = settings.get("draw", "")
            sections[start + 1] = Section(
                settings.get("section") or f"s{len(sections) + 1}",
                named[1],
                text,
                int(draw) if draw.isdecimal() and len(draw) < 10 else 0,
            )
        else:
            instructions = text
    return instructions, sections


def _is_of_a_question(line: str, in_section: bool) -> bool:
    """Questions may stand straight under the heading. The exam's own instructions are often numbered."""
    patterns = (syntax.OPTION, syntax.KEY, OPTION, *[syntax.NUMBER] * in_section)
    return any(pattern.match(line) for pattern in patterns) or bool(split_label(line))
