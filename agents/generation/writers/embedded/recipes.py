"""How the embedded model writes one type. Each type's `recipes.py` holds its `RECIPES`, by name."""

from abc import ABC, abstractmethod

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents.generation.brief import Brief, Draft, Excerpt, Unwritable
from agents.generation.type_writers import PACKAGE
from agents.generation.writers.embedded.drills import Drill, drill_for
from agents.models import Level
from agents.providers import ModelHandle
from exams.question_types import part_of
from exams.questions import Difficulty

# Objectives of reading questions.
MAIN_IDEA = gettext_lazy("Find the main idea of the text")
INFERENCE = gettext_lazy("Infer what the text doesn't state")


class Recipe(ABC):
    """What can't be made into a fair question raises Unusable."""

    clips = True  # whether the first clauses of a long Chinese sentence may stand for it
    tells_stories = False  # whether `from_sums` can ask a word problem
    infers = False  # whether `from_source` can ask for an inference or the main idea

    @abstractmethod
    def from_source(self, model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
        """On the excerpt's `focus`, which code has picked by `sentences` and `misfit`."""

    @abstractmethod
    def from_sums(self, model: ModelHandle, brief: Brief, drill: Drill) -> Draft:
        """Code computes the key."""

    @abstractmethod
    def from_memory(self, model: ModelHandle, brief: Brief) -> Draft:
        """On a topic, with no source."""

    def from_grammar(self, model: ModelHandle, brief: Brief) -> Draft:
        """Students use the form in a sentence."""
        raise Unwritable(
            _("The embedded model can't have students use grammar in this type of question. Choose another.")
        )

    def mended(self, model: ModelHandle, brief: Brief, draft: Draft) -> Draft | None:
        """The draft without `brief.faulted`."""
        return None

    def can_mend(self, model: ModelHandle, brief: Brief, draft: Draft) -> bool:
        """Otherwise the next round starts from new material. Override it if `mended` calls the model."""
        return self.mended(model, brief, draft) is not None

    def drill(self, brief: Brief) -> Drill | None:
        return drill_for(brief)

    def level(self, brief: Brief, source: str) -> str:
        return Level.RECALL.value

    def sentences(self, following: list[str], brief: Brief) -> list[str]:
        """Those that a question would rest on, from the first. A hard question joins two."""
        return following[: 2 if brief.difficulty == Difficulty.HARD else 1]

    def misfit(self, focus: str, sentences: list[str], brief: Brief) -> float:
        """What is taken off those sentences' score."""
        return 3 * (brief.difficulty == Difficulty.HARD and len(sentences) < 2)

    def quotes_source(self, brief: Brief, source: str) -> bool:
        """Whether students read the source's own words."""
        return False


def recipe_for(brief: Brief) -> Recipe:
    return part_of(brief.type, "recipes", PACKAGE).RECIPES[brief.type]
