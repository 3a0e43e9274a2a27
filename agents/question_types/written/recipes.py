"""How the embedded model writes a written question. Its model answer is the source's, or code's."""

from decimal import Decimal

from django.utils.translation import gettext as _
from pydantic import BaseModel

from agents.generation.brief import Brief, Draft, Excerpt, Unusable, Unwritable
from agents.generation.request import in_language
from agents.generation.words import share_found
from agents.generation.writers.embedded.calls import (
    Sentence,
    ask_briefly,
    quoting,
    require_standalone,
    shown_passage,
)
from agents.generation.writers.embedded.drills import Drill, one_sum, shown_value
from agents.generation.writers.embedded.grammar import exercise
from agents.generation.writers.embedded.recipes import Recipe
from agents.generation.writers.embedded.standalone import defines, gives_a_cause
from agents.models import Level
from agents.providers import ModelHandle
from exams.question_types.written import WRITTEN, Scheme
from exams.questions import Question, RubricLine

GIVEN_AWAY = 0.8  # of the model answer's terms


class OpenQuestion(BaseModel):
    question: Sentence


class WrittenRecipe(Recipe):
    clips = False
    tells_stories = True

    def from_source(self, model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
        sentence, passage = " ".join(excerpt.focus.split()), shown_passage(brief)
        reply, version = ask_briefly(
            model, "small_explain", OpenQuestion, brief, lead=excerpt.lead, sentence=sentence
        )
        asked = reply.question.strip()
        if not asked.endswith(("?", "？")):
            raise Unusable(_("The stem must be a direct question, without a negative."))
        require_standalone(asked, bool(passage))
        if share_found(sentence, asked) >= GIVEN_AWAY:
            raise Unusable(_("The question holds its own model answer."))
        with in_language(brief.request.language):
            stem = _("{question} Explain in your own words.").format(question=asked)
            scheme = _scheme(sentence, _("Makes this point, in any words: {point}").format(point=sentence))
        question = Question(
            WRITTEN.name, stem, scheme, passage=passage, explanation=quoting(excerpt.focus, brief)
        )
        return Draft(question, version, excerpt.focus, excerpt, level=self.level(brief, sentence))

    def from_sums(self, model: ModelHandle, brief: Brief, drill: Drill) -> Draft:
        problem = one_sum(model, brief, drill)
        worked = problem.sum
        with in_language(brief.request.language):
            stem = _("{question} Show your working.").format(question=problem.question)
            reaches = _("Reaches {answer}").format(answer=shown_value(worked, worked.value))
            scheme = _scheme(problem.solution, _("Shows a right method"), reaches)
        question = Question(WRITTEN.name, stem, scheme, explanation=problem.solution)
        return Draft(question, problem.prompt_version)

    def from_grammar(self, model: ModelHandle, brief: Brief) -> Draft:
        made = exercise(model, brief)
        with in_language(brief.request.language):
            stem = _("Correct this sentence, and explain your change: {sentence}")
            scheme = _scheme(
                made.explanation, _("Writes “{words}”").format(words=made.key), _("Explains the rule")
            )
        stem = stem.format(sentence=made.with_words(made.wrong[0]))
        return Draft(Question(WRITTEN.name, stem, scheme, explanation=made.explanation), made.prompt_version)

    def from_memory(self, model: ModelHandle, brief: Brief) -> Draft:
        raise Unwritable(
            _(
                "The embedded model can't write a sound written question on this topic without a source. "
                "Add a source, or choose another type."
            )
        )

    def level(self, brief: Brief, source: str) -> str:
        return (Level.UNDERSTAND if gives_a_cause(source) else Level.RECALL).value

    def sentences(self, following: list[str], brief: Brief) -> list[str]:
        return following[:1]

    def misfit(self, focus: str, sentences: list[str], brief: Brief) -> float:
        return 0 if gives_a_cause(focus) else 2 if defines(focus) else 4


def _scheme(model_answer: str, *lines: str) -> Scheme:
    """Its lines weigh the same, and are scaled to the slot's points."""
    return Scheme(tuple(RubricLine(line, Decimal(1)) for line in lines), model_answer)


RECIPES = {WRITTEN.name: WrittenRecipe()}
