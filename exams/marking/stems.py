"""What a stem asks of the way an answer is written, in English or Chinese."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from exams.marking.text import tidy
from exams.maths import Declined, Node, parse, plain
from exams.maths.notation import MATHS_SPAN
from exams.questions import AnswerForm, Blank

MAX_EXPRESSIONS = 12

_FORMS = {
    AnswerForm.SIMPLEST: r"simplest|lowest terms|simplif|\breduce (?:the fraction|\d)|cancel down|like terms"
    r"|最简|化简|约分|合并同类项",
    AnswerForm.FACTORISED: r"factori[sz]|\bfactored\b|(?:^|[.:] |fully |completely )factor\b"
    r"|product of (?:its )?prime|因式分解|分解因式|分解质因数|提取?公因式",
    AnswerForm.EXPANDED: r"\bexpand|multiply out|remove the (?:brackets|parentheses)|展开|去括号",
    AnswerForm.MIXED: r"mixed (?:number|fraction|numeral)|带分数",
    AnswerForm.DECIMAL: r"\b(?:as|to|into|in) (?:an? )?decimals?\b(?! place)|decimal form"
    r"|(?:[成为用]|填|写作)小数",
}
_NOT_NEEDED = re.compile(
    r"(?:\bnot|n't|no need|without)(?: need| have| necessary)?(?: to)?(?: be)?(?: in)? \w+"
    r"|(?:不必|不用|无需|不需要?|不要求?)(?:化[成为])?\w\w"
)
_OTHER_FORM = re.compile(
    r"\bform\b|complet\w+ the square|rationali[sz]|as a single|the subject|rearrang|in terms of"
    r"|as an? interval|interval notation|as an inequality|形式|配方|顶点式|一般式|斜截式|标准方程|有理化|表示"
)
_IN_ORDER = re.compile(
    r"(?<!any )\border\b|ascending|descending|arrange|sequence|\bnext\b|respectively"
    r"|(?:est|least) (?:to|first)|\bsteps\b|顺序|排[序列]|依次|先后|分别|从[大小]到|步骤|流程|过程|规律"
)
_ANY_ORDER = re.compile(
    r"any order|\bsolve|\broots\b|solutions|\bzeros\b|\bfactors\b|\bprimes?\b|values of"
    r"|(?:list|find) all|two numbers|质数|方程|[的两]根|的解|因数|约数|零点|所有|序号"
)
_MATHS = re.compile(
    r"\d|[=<>≤≥≠+×÷^√π∠△°]|\b(?:solve|equation|inequalit|expression|formula|fraction|ratios?\b|interval|root"
    r"|coordinate|area\b|volume|perimeter|circumference|angle|probabilit|domain|ions?\b|calculate)"
    r"|方程|等式|[数析达学子系]式|公式|分数|比值|之比|区间|解集|方根|坐标|[面体]积|周长|概率|[义值]域|取值|离子|计算"
)
_GENES = re.compile(r"genotype|allele|gamete|zygous|基因型|基因组成|配子|[纯杂]合")
_ALLELES = re.compile(r"(?:([A-Za-z])(?i:\1)){1,6}")
_SHORT_SYMBOLS = re.compile(r"(?:[A-Za-z]\^?){1,4}")
_EXPRESSION = re.compile(r"(?:(?<![A-Za-z])[A-Za-z]{1,3}(?![A-Za-z])|[\d+\-*/^()√π×÷·⁄ ]|\.(?=\d))++")
_SHORT_WORD = re.compile(r"(?i)\b(?:is|of|as|to|in|if|and|the|for|out|its|by|or|so)\b")


@dataclass(frozen=True)
class Stem:
    written: str

    @cached_property
    def text(self) -> str:
        return tidy(self.written)

    @cached_property
    def _words(self) -> str:
        return self.text.lower().replace("*", "")

    def says(self, pattern: str | re.Pattern[str]) -> bool:
        return bool(re.search(pattern, self._words))

    @cached_property
    def forms(self) -> tuple[str, ...]:
        """Those that it names. Each binds only the blanks whose key is in that form."""
        words = _NOT_NEEDED.sub("", self._words)
        return tuple(form for form, pattern in _FORMS.items() if re.search(pattern, words))

    @cached_property
    def asks_for_a_form(self) -> bool:
        """Including one that can't be checked, such as "in the form a(x + b)² + c"."""
        return bool(self.forms) or self.says(_OTHER_FORM)

    @cached_property
    def asks_for_standard_form(self) -> bool:
        words = _NOT_NEEDED.sub("", self._words)
        return bool(re.search("standard (?:index )?form|scientific notation|科学[记计]数法", words))

    @cached_property
    def order_counts(self) -> bool | None:
        return True if self.says(_IN_ORDER) else False if self.says(_ANY_ORDER) else None

    @cached_property
    def is_about_genes(self) -> bool:
        return self.says(_GENES)

    @cached_property
    def is_about_chemistry(self) -> bool:
        return self.says("symbol|formula|element|compound|化学式|分子式|元素|符号")

    @cached_property
    def may_need_maths(self) -> bool:
        """It has a number, a sign or a word of maths or science."""
        return self.asks_for_a_form or bool(MATHS_SPAN.search(self.written)) or self.says(_MATHS)

    @cached_property
    def expressions(self) -> tuple[Node, ...]:
        found = []
        runs = _EXPRESSION.findall(_SHORT_WORD.sub(",", plain(self.written)))
        for run in [run for run in runs if re.search(r"\d|[+\-/^]", run)][-MAX_EXPRESSIONS:]:
            with suppress(Declined):
                found.append(parse(run.lower()))
        return tuple(found)


read_stem = lru_cache(maxsize=256)(Stem)


def case_counts(blank: Blank, stem: str) -> bool:
    """Capitals are the whole answer in a genotype, whether or not the teacher says so."""
    if blank.case_sensitive:
        return True
    if read_stem(stem).is_about_genes:
        parts = (part for key in blank.answers for part in re.split(r" or | and |[,或和×: ]", tidy(key)))
        return any(_ALLELES.fullmatch(part) or _is_gene_symbols(part) for part in parts)
    return any(_ALLELES.fullmatch(key) and not key.islower() and not key.isupper() for key in blank.answers)


def _is_gene_symbols(text: str) -> bool:
    """Such as the gamete aB, or X^AY. A short word isn't."""
    is_word = text[1:].islower() and (len(text) > 2 or text.lower() == "no")
    return (
        bool(_SHORT_SYMBOLS.fullmatch(text)) and ("^" in text or not is_word) and text not in ("DNA", "RNA")
    )
