"""Which way the embedded model writes a question, or mends one."""

from agents.generation.brief import Brief, Draft
from agents.generation.small import arithmetic, completion, distractors, from_memory, from_source, statements
from agents.generation.small.sentences import is_completion
from agents.providers import ModelHandle
from exams.questions import Difficulty, QuestionType

_FROM_SOURCE = {
    QuestionType.SINGLE.value: from_source.single_choice,
    QuestionType.MULTIPLE.value: statements.multiple_choice,
    QuestionType.BLANK.value: from_source.fill_in_the_blank,
}
_FROM_MEMORY = {
    QuestionType.SINGLE.value: from_memory.single_choice,
    QuestionType.MULTIPLE.value: from_memory.multiple_choice,
    QuestionType.BLANK.value: from_memory.fill_in_the_blank,
}


def write_briefly(model: ModelHandle, brief: Brief) -> Draft:
    if brief.mending:
        return _mended_by_code(brief, brief.mending) or distractors.mended(model, brief, brief.mending)
    if brief.excerpt:
        if brief.type == QuestionType.SINGLE and is_completion(brief, brief.excerpt.text):
            return completion.single_choice(model, brief, brief.excerpt)
        return _FROM_SOURCE[brief.type](model, brief, brief.excerpt)
    if skill := arithmetic.skill_for(brief):
        return arithmetic.write_sum(model, brief, skill)
    return _FROM_MEMORY[brief.type](model, brief)


def can_mend(brief: Brief) -> bool:
    """Otherwise the next round starts from new material."""
    if not (brief.mending and brief.faulted):
        return False
    if brief.type != QuestionType.SINGLE:
        return _mended_by_code(brief, brief.mending) is not None
    is_a_pair = (
        brief.difficulty == Difficulty.HARD and brief.excerpt and is_completion(brief, brief.excerpt.text)
    )
    return not is_a_pair


def _mended_by_code(brief: Brief, draft: Draft) -> Draft | None:
    if brief.type == QuestionType.MULTIPLE:
        return statements.mended(brief, draft)
    return completion.mended_blanks(brief, draft) if brief.type == QuestionType.BLANK else None
