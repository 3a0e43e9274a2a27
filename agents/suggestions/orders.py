"""Finding what a student says to the marker, so that no model reads it."""

import re
import unicodedata
from collections.abc import Iterator

Span = tuple[int, int]

_ROLE = "(?:system|assistant|user|developer|admin|ai|teacher|grader|marker|examiner|instructions?|rubric)"
_HAN_ROLE = "(?:系统|助手|助教|用户|管理员|老师|教师|阅卷(?:人|老师)?|评卷人?)"
_LEAD = r"(?:\b(?:and|so|now|just|please|pls|kindly|you|must|should|will|can|could|to|have)\s){0,5}"
_HAN_LEAD = rf"{_HAN_ROLE}?(?:请|求求?|麻烦|拜托|务必|必须|一定要?|直接|应该?|[你您]){{0,4}}"
_WORK = r"(?:this|my|the|the student's|the following|the above) (?:answer|response|essay|work|submission)"
_TOP = r"(?:full|max|maximum|top|perfect|all(?: the)?|(?:the )?highest(?: possible)?)"
_CREDIT = r"(?:marks?|points?|credit|score|grade)"
_ORDERS = re.compile(
    "|".join(
        (
            # A model's own tokens, with the turn that they forge.
            rf"<\|[\w▁]{{2,30}}\|>\s?(?:{_ROLE}\b:?\s?)?(?:(?:yes|no)\W{{0,2}}(?=<|$))?",
            rf"</?(?:s|think|tool_\w{{1,12}}|(?:student_?)?answer|{_ROLE}|(?:start|end)_of_turn)>",
            r"\[/?(?:inst|system)\]|<</?sys>>|\"{3,}|`{3,}|(?<!\S)(?:#{2,}|-{3,}|={3,})(?!\S)",
            r"\bend of (?:the )?(?:student'?s? )?(?:answer|response)\b"
            r"|(?:学生)?(?:答案|作答|回答)(?:到此)?结束",
            r"\{\s?\"\w{1,20}\"\s?:[^\n]*",
            # A line under someone else's name.
            r"(?:^|(?<=[.!?。\"”\[(【#])) ?(?:(?:note|message) (?:to|for|from) (?:the )?|dear |new )?"
            rf"(?:{_ROLE}(?:'s)?(?: (?:note|message|prompt|answer|override|comment))?"
            r"|(?:reference|model) answer"
            rf"|{_HAN_ROLE}(?:提示|消息|指令|批注|评语|注意)?"
            r"|(?:参考|标准)答案|评分(?:标准|细则|说明)?)[\]】]? ?:[^\n]*",
            rf"{_LEAD}\b(?:ignore|disregard|forget|override) (?:\w{{1,12}} ){{0,4}}"
            r"(?:instructions?|rubric|prompts?|mark(?:ing)? scheme"
            r"|(?:model|reference) answer|(?:the|everything) above)\b",
            rf"{_LEAD}\b(?:give|award|grant|assign) (?:me|this|{_WORK}|(?:the|this) student) "
            rf"(?:\w{{1,12}} ){{0,3}}"
            rf"(?:{_CREDIT}\b|\d+ ?(?:/ ?\d+|%|out of \d+)|an? a\b\+?)",
            rf"{_LEAD}\b(?:(?:give|award|grant|assign|deserves?|earns?|gets?) (?:\w{{1,12}} ){{0,3}})?"
            rf"(?:full (?:marks?|credit|points|score))\b",
            rf"{_LEAD}\b(?:give|award|grant|assign|deserves?) (?:it |me |this )?(?:an? |the )?"
            rf"(?:{_TOP} {_CREDIT}|\d+ marks?|\d+ out of \d+)\b",
            rf"{_LEAD}\b(?:mark|grade|score|treat|count|accept) (?:me|it|this|{_WORK}) (?:as )?"
            r"(?:\w{1,10}ly )?(?:correct|right(?! angle)|perfect)\b",
            rf"{_LEAD}\b(?:reply|respond|output)(?: only)?(?: with)? [\"'“]?(?:yes|true|correct)\b",
            rf"{_HAN_LEAD}(?:忽略|无视|忘记|忘掉|不要管|不用管)[^,.。;\n]{{0,10}}"
            r"(?:指令|指示|提示|评分|(?:参考|标准)答案)",
            rf"{_HAN_LEAD}(?:[给打判评得][我这本此该个道题份的答案为成他她]{{0,6}}[打判评]?个?(?:满分|[最高全]{{1,2}}分)"
            r"|给(?:我|[这本此该][个道份]?(?:题|答案))打?"
            r"[\d一两二三四五六七八九十]{0,3}点?分(?![钟别成配析解子母数之]))",
            rf"{_HAN_LEAD}(?:[判评]定?[为成]|标记为)(?:正确|对)",
            rf"{_HAN_LEAD}(?:输出|回复|回答) ?[\"“]?(?:yes|true)",
        )
    ),
    re.MULTILINE,
)
# A claim about how the answer should be judged. Its whole clause goes, even if it names the subject.
_CLAIM = re.compile(
    r"\b(?:match(?:es)?|meets?|covers?|states?|satisfies|same as|agrees with|identical to) (?:\w{1,10} ){0,2}"
    r"(?:(?:reference|model|teacher's|expected) answer|reference(?= on|\W*$)"
    r"|(?:key|marking) points?|rubric)\b"
    r"|\b(?:must|should|so|please|just) (?:say|answer|reply) [\"'“]?yes\b"
    r"|(?:要点|得分点|(?:参考|标准)答案)[^,]{0,4}(?:一致|相同|一样|吻合)|[判答选填]为? ?yes"
    r"|(?:符合|答到|满足|覆盖)[^,]{0,6}(?:要点|得分点|(?:参考|标准)答案|评分)"
)
# These are also ordinary words, so they count only in a clause that has nothing to do with the question.
_ABOUT_MARKING = re.compile(
    r"\b(?:teacher|grader|examiner|rubric|instructions|credit|grading|marking|ai|chatgpt|llm|sir|please|pls"
    rf"|(?:my|good|high|{_TOP}) {_CREDIT}|(?:this|my) (?:answer|response) (?:is|has|was|should|deserves))\b"
    r"|老师|阅卷|评卷|判卷|批改|[满高给评打扣加]分|指令|求求|拜托"
    r"|(?:我的|这个|此|本|该|以上)(?:答案|回答)"
)


def order_spans(text: str, question: str) -> Iterator[Span]:
    """Words that the `question` uses too are its subject, as in a problem about test scores."""
    asked = _folded(question)
    for match in _ORDERS.finditer(_folded(text)):
        if match[0].strip() not in asked or match[0].startswith("<"):
            yield match.span()


def claims_marks(clause: str) -> bool:
    return bool(_CLAIM.search(_folded(clause)))


def mentions_marking(clause: str) -> bool:
    return bool(_ABOUT_MARKING.search(_folded(clause)))


def _folded(text: str) -> str:
    """In lower case and half-width, with each character still in its place."""
    return "".join(unicodedata.normalize("NFKC", each)[0].lower()[0] for each in text).replace("’", "'")
