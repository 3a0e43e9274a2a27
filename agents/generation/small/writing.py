"""Which way the embedded model writes a question."""

from agents.generation.brief import Brief, Draft
from agents.generation.small import arithmetic, from_memory, from_source, statements
from agents.providers import ModelHandle
from exams.questions import QuestionType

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
    if brief.excerpt:
        return _FROM_SOURCE[brief.type](model, brief, brief.excerpt)
    if skill := arithmetic.skill_for(brief):
        return arithmetic.write_sum(model, brief, skill)
    return _FROM_MEMORY[brief.type](model, brief)
