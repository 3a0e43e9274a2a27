"""What a section's heading, or the top of a paper, says about points and instructions."""

import re

from exams.formats.vocabulary import narrow

_AMOUNT = r"(?<![\d.])(\d{1,5}(?:\.\d{1,4})?)"
_POINTS = r" ?(?:分(?!钟)|points?|marks?|pts?\b)"
TOTAL = re.compile(
    rf"(?i)(?:共计?|满分|总分|计|total(?: marks| points)?|out of|maximum(?: marks?)?)[ :]{{0,2}}{_AMOUNT}"
    rf"(?:{_POINTS}|$|(?=[)\]]))|[(\[,]\s?{_AMOUNT}{_POINTS}(?: in total)?[)\]]"
)
DETAILS = re.compile(rf"(?i)[(（\[](?=[^()（）]{{0,200}}\d{_POINTS})|[:：.。，,] ?(?=本大?题|每小?题|共\d)")
ONLY_FIGURES = re.compile(
    r"(?i)本大?题|每小?题|小题|[共计满分题道个]|points?|marks?|pts?|each|per|questions?|total|in|[\W\d]"
)
INSTRUCTIONS = re.compile(
    r"(?i)\W{0,3}(?:(?:general )?(?:instructions?|directions?)\b|time(?: allowed| limit)?:"
    r"|total(?: marks| points)?:"
    r"|answer all|注意事项|考生须知|(?:考试)?说明:|本试?卷|满分|总分|(?:考试)?时[间长][:\d])"
)
OWN_DRAW = re.compile(r"(?:any |任选)(\d{1,5})")


def total_in(text: str) -> str:
    match = TOTAL.search(narrow(text[:300]))
    return (match[1] or match[2]) if match else ""


def split_heading(text: str) -> tuple[str, str]:
    """The title, and what else it tells a student besides counts and points."""
    if not (start := DETAILS.search(text, 1, 500)):
        return text.rstrip(":："), ""
    rest = text[start.start() :].lstrip(":：.。，, ")
    return text[: start.start()].strip(), rest if ONLY_FIGURES.sub("", rest) else ""
