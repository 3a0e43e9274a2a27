"""Which questions without options only a teacher can mark, where the file doesn't say.

In doubt it is a teacher: a model answer taken for a key would mark every student wrong.
"""

import re

from exams.formats.key_text import NUMBERED_PART
from exams.formats.vocabulary import CHINESE, without_bold
from exams.questions import GAP_PATTERN

ESSAY = "essay"  # one of the vocabulary's kinds, and a name under which the type is read
LONGEST_SHORT_ANSWER = 80  # a Chinese character counts as three
NO_KEY = re.compile(
    r"(?i)(?:证明|过程|理由|答案|作?图|画图)?[:：]?(?:略|详?见(?:试题)?(?:解析|详解|解答|分析)"
    r"|如[下上]?图(?:所示)?)[.。;；]?"
    r"|(?:answers? (?:will|may) vary|open[- ]ended|n/a|(?:students?['’]s? )?own answers?"
    r"|see (?:the )?(?:above|below|explanation|solution|working|proof|diagram|graph|rubric"
    r"|mark\w* scheme))\.?"
)
NOT_TO_COMPARE = re.compile(
    r"(?i)见(?:试题)?(?:解析|详解|解答)|答案不唯一|言之[有成]理|(?:合理|对|正确|相近)即可|[∵∴]|[，,；;](?:理由|证明|图)略"
    r"|^(?:证明|解|示例)[:：]|^原式|should (?:mention|include)"
    r"|answers? (?:will|may) vary|\bany (?:reasonable|valid|sensible|suitable)\b"
)
ASKS_FOR_PROSE = re.compile(
    r"(?i)(?:^|[.?!:,)] +|\n| and )(?:briefly )?(?:explain|describe|discuss|prove|justify|show that|outline"
    r"|define|compare and|summari[sz]e|suggest|sketch|draw|(?:say )?why|give (?:a |one |two |your )?reasons?"
    r"|write (?:an? (?:essay|letter|paragraph|story|report)|about))\b"
    r"|求证|证明[:：]|[请试并]证明|^证明|什么[是叫]|说明.{0,20}(?:理由|原因)|简述|简要|论述|阐述|谈谈|为什么|赏析|概括"
    r"|作图|画出|写一[篇段封]"
)
IS_ABOUT_A_TASK = re.compile(
    r"(?i)[?？]|(?:^|[.,:] |\n)(?:name|state|list|give|find|calculate|work out|solve|write"
    r"|compare|identify|construct|create|design|determine|differentiate"
    r"|distinguish|evaluate|simplify|factori[sz]e|convert|translate"
    r"|rewrite|analy[sz]e|predict|label|estimate|compute|derive|provide|mention|express|classify"
    r"|what|how)\b"
    r"|求|计算|写出|列举|说[明出说]|分析|解释|翻译|解方程|化简|指出|比较"
)


def needs_a_teacher(stem: str, key: str, kind: str) -> bool:
    """`kind` is what its heading or its Type cell names."""
    stem = without_bold(stem)
    if NO_KEY.fullmatch(key) or NOT_TO_COMPARE.search(key):
        return True
    if GAP_PATTERN.search(stem):
        return kind == ESSAY and not key
    if kind == ESSAY or ((kind != "gaps" or not key) and ASKS_FOR_PROSE.search(stem)):
        return True
    if not key:
        return kind == "short" or (not kind and bool(IS_ABOUT_A_TASK.search(stem)))
    words = len(re.findall(r"[A-Za-z]{2,}", key))
    is_sentence = words > (3 if key.endswith(".") else 5) or len(CHINESE.findall(key)) > 9
    is_sentence = is_sentence or (len(CHINESE.findall(key)) > 4 and bool(re.search("[=＝。]", key)))
    is_working = any(piece.count("=") > 1 for piece in re.split("[,，;；|或]|or|and", key))
    return (
        is_working
        or len(key) + 2 * len(CHINESE.findall(key)) > LONGEST_SHORT_ANSWER
        or "\n" in key
        or (len(parts := NUMBERED_PART.split(key)) > 2 and not parts[0] and all(parts[1:]))
        or (is_sentence and kind != "gaps" and not re.search(r"[;；|]", key))
    )
