"""What code can see to be wrong with a model's draft, beyond the checks that every question gets."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from agents.generation.brief import Brief
from agents.generation.duplicates import Gist
from agents.generation.words import HAN, prose, shortened
from exams.checks import malformations
from exams.formats.exam_json import question_from_json, question_to_json
from exams.questions import Question
from exams.shown_copies import shown_copy
from exams.subjects import Subject
from exams.variables import SLOT
from textio.errors import BadInput

_NAMED_SLOT = re.compile(r"(?<![\w\]])\[\[[A-Za-z][^\[\]]*\]\]")  # a list of lists is none
_QUOTED = re.compile(r"“[^“”]*”|\"[^\"]*\"|「[^「」]*」")
_THINKING_ALOUD = re.compile(
    r"(?i)</?think|\blet(?: me|'s| us) (?:re-?\w+|double-check|try again|fix th|correct th|verify|think)"
    r"|\blet me (?:check|calculate)|\b(?:wait|hmm+|oops)[,.!…—]+ ?(?:that|this|no|i|let|actually|the)\b"
    r"|\bI (?:made a mistake|need to (?:re|fix|change|adjust)|should (?:re|fix|change|adjust))|\bas an ai\b"
    r"|\bthe user (?:wants|asked)"
    r"|等等[，,].{0,6}(?:不对|我|这)|让我(?:再|重新|想|检查|算)"
    r"|我(?:算错|需要重新)|作为(?:一个)?(?:AI|人工智能)"
)
_PLACEHOLDER = re.compile(
    r"(?i)(?:(?:option|choice|answer|distractor|(?:wrong|correct) answer|question|选项|答案|题目|干扰项)"
    r" ?[A-F1-6一二三四]"
    r"|(?:sample|example|placeholder|your) (?:question|option|answer|text)\b.*"
    r"|lorem ipsum.*|todo|tbd|n/a|\.{3}|…+|示例.{0,4})\W*"
)
_ENGLISH_WORDS = re.compile(
    r"(?i)\b(?:the|of|is|are|was|were|to|and|what|which|how|who|why|that|it|for|with|by|from|has|have|so|its|at)\b"
)
_OTHER_SCRIPT = re.compile(r"[\u0400-\u06ff\u0900-\u0e7f\u3040-\u30ff\uac00-\ud7af]")


def inspect(question: Question, brief: Brief) -> list[str]:
    """Sentences for the writer to act on. A draft with any of them is never kept."""
    try:
        question_from_json(question_to_json(question))
    except BadInput as error:
        return [str(error)]
    copy = shown_copy(question)
    return [
        *malformations(question),
        *_unsound_template(question, brief),
        *brief.type_writer.faults(copy),
        *_unfinished(copy, brief),
        *_wrong_language(copy, brief),
        *_same_as_example(copy, brief),
    ]


def _unsound_template(question: Question, brief: Brief) -> Iterator[str]:
    asked = " ".join([question.passage, question.stem, *brief.type_writer.shown(question.body)])
    keys = " ".join(brief.type_writer.answers(question.body))
    if question.variables and not (SLOT.search(asked) and SLOT.search(keys)):
        yield _("A template needs [[ ]] both in what it asks and in its key.")
    elif not question.variables and (slot := _NAMED_SLOT.search(f"{question.stem} {keys}")):
        yield _("The question has “{text}” but no variables.").format(text=slot[0])


def _same_as_example(question: Question, brief: Brief) -> Iterator[str]:
    if brief.example and Gist.of(question).repeats(Gist.of(brief.example)):
        yield _("It repeats another question: “{stem}”").format(stem=shortened(brief.example.stem, 200))


def _unfinished(question: Question, brief: Brief) -> Iterator[str]:
    texts = [question.stem, *brief.type_writer.shown(question.body), question.explanation]
    if not question.explanation:
        yield _("The question has no explanation.")
    for text in texts:
        if _PLACEHOLDER.fullmatch(text):
            yield _("“{text}” is a placeholder.").format(text=shortened(text, 60))
        elif leak := _THINKING_ALOUD.search(_QUOTED.sub("", text)):
            yield _("The writer's thinking shows in the question: “{text}”.").format(text=leak[0])


def _wrong_language(question: Question, brief: Brief) -> Iterator[str]:
    stem, explanation = (prose(text) for text in (question.stem, question.explanation))
    options = prose(" ".join(brief.type_writer.shown(question.body)))
    subject = brief.request.subject
    # A question about another language holds words of it, and only its frame can be judged.
    taught = Subject.ENGLISH if brief.chinese else Subject.CHINESE
    if subject == taught or subject not in Subject.values:
        framed = HAN if brief.chinese else _ENGLISH_WORDS
        frame = f"{stem} {explanation}"
        wrong = not framed.search(frame) and (_words(frame) >= 8 or len(HAN.findall(frame)) >= 8)
    elif brief.chinese:
        wrong = any(_is_not_chinese(text) for text in (stem, _QUOTED.sub("", explanation)))
        wrong = wrong or (not HAN.search(options) and len(_ENGLISH_WORDS.findall(options)) >= 4)
    else:
        wrong = any(_is_not_english(text) for text in (stem, options, _QUOTED.sub("", explanation)))
        wrong = wrong or (
            _words(stem + explanation) >= 12 and not _ENGLISH_WORDS.search(f"{stem} {explanation}")
        )
    if wrong:
        yield (
            _("The question must be in Chinese.") if brief.chinese else _("The question must be in English.")
        )


def _words(text: str) -> int:
    return len(re.findall(r"(?<![A-Za-z])[A-Za-z]?[a-zà-ÿ]{2,}", text))


def _is_not_chinese(text: str) -> bool:
    han = len(HAN.findall(text))
    return _words(text) > 2 + han or (not han and bool(_ENGLISH_WORDS.search(text))) or _is_foreign(text)


def _is_not_english(text: str) -> bool:
    return len(HAN.findall(text)) > _words(text) / 2 or _is_foreign(text)


def _is_foreign(text: str) -> bool:
    return len(_OTHER_SCRIPT.findall(text)) > len(text) / 5
