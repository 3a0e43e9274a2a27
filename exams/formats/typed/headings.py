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
    r"(?i)\W{0,6}(?:(?:general )?(?:instructions?|directions?)\b|time(?: allowed| limit)?:"
    r"|total(?: marks| points)?:"
    r"|answer all|注意事项|(?:考试|答题)(?:要求|须知)|考生须知"
    r"|(?:考试)?说明:|本试?卷|满分|总分|(?:考试)?时[间长][:\d])"
)
CONDUCT = re.compile(  # how to sit the exam
    r"(?i)\b(?:this (?:question )?(?:paper|exam|test|booklet)|answer (?:all|any|sheet|booklet)|all questions"
    r"|spaces? provided|(?:blue|black) (?:ink|pen)|calculators?|invigilator|examination (?:room|number)"
    r"|your (?:full )?name|time allowed)\b"
    r"|答题[卡纸卷]|本试?卷|准考证|考试(?:时间|结束)|签字笔|2B ?铅笔|草稿纸|交卷"
)
PRODUCT = re.compile(
    rf"{_AMOUNT} ?[x×X*] ?{_AMOUNT} ?= ?{_AMOUNT}(?={_POINTS}|[)\]]|$)"
)  # (5 × 2 = 10 marks)
COUNT = re.compile(
    r"(?i)(?:共有?|包括|题有|[(,])\s?(\d{1,3})\s?(?:[个道]?小?题|道)"
    r"|(?:[(,] ?|(?:has|contains|are|all) )(\d{1,3}) (?:questions|items)"
)
PAGE_NUMBER = re.compile(
    r"(?i)\W*+(?:.{0,40}第 ?\d+ ?页\W{0,5}共 ?\d+ ?页|第 ?\d+ ?页|page \d+(?: of \d+)?)\W*+"
)
FURNITURE = re.compile(  # what else a page has besides its questions
    r"(?i)\W*+(?:(?:the )?end(?: of (?:the )?[a-z ]{1,30})?|good luck|turn over"
    r"|(?:试卷|考试|全卷|试题)(?:结束|完)"
    r"|祝.{0,10}(?:考试|成绩).{0,10}|.{0,20}(?:密\W*封|装\W*订)\W*线.{0,20}|\d{1,3}(?:\.\d)? ?分"
    r"|得 ?分[^?]{0,20}[评阅][卷分]人.{0,80}"
    r"|题号[\W\d一二三四五六七八九总分]*(?:答案|得分|选项))\W*+"
)
OWN_DRAW = re.compile(r"(?:any |任选)(\d{1,5})")


def total_in(text: str) -> str:
    text = narrow(text[:300])
    if product := PRODUCT.search(text):
        return product[3]
    match = TOTAL.search(text)
    return (match[1] or match[2]) if match else ""


def count_in(text: str) -> int:
    match = COUNT.search(narrow(text[:300]))
    return int(match[1] or match[2]) if match else 0


def split_heading(text: str) -> tuple[str, str]:
    """The title, and what else it tells a student besides counts and points."""
    if not (start := DETAILS.search(text, 1, 500)):
        return text.rstrip(":："), ""
    rest = text[start.start() :].lstrip(":：.。，, ")
    return text[: start.start()].strip(), rest if ONLY_FIGURES.sub("", rest) else ""
