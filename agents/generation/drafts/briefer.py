"""Gathering, for each slot and round, what its writer is told."""

from collections.abc import Sequence
from dataclasses import replace

from agents.generation.brief import Brief, Draft, Excerpt
from agents.generation.duplicates import QuestionsSoFar
from agents.generation.planning.excerpts import excerpt_of, passages_about
from agents.generation.words import shortened, terms
from agents.generation.writers import writer_for
from agents.models import Generation, Slot
from agents.providers import model_for
from exams.models import QuestionVersion
from exams.questions import Question
from sources.storage import load_document

MOST_TO_AVOID, LONGEST_TO_AVOID = 8, 140
LIBRARY_PASSAGES = 3


def nearest_stems(questions: Sequence[Question], about: str, most: int = MOST_TO_AVOID) -> list[str]:
    wanted = terms(about) if questions else frozenset()  # it may load a dictionary
    ranked = sorted(questions, key=lambda question: -len(wanted & terms(f"{question.topic} {question.stem}")))
    return [shortened(question.stem, LONGEST_TO_AVOID) for question in ranked[:most]]


class Briefer:
    def __init__(self, generation: Generation, earlier: Sequence[QuestionVersion]) -> None:
        """`earlier` is what the exam holds already and what the class has seen."""
        self._generation = generation
        self._request = generation.request
        self._replaced = generation.replaced_version
        self._document = load_document(generation.source) if generation.source else None
        self.writer = writer_for(model_for("writer"), [version.quote for version in earlier])
        self._has_earlier = bool(earlier)
        self._briefed: set[Slot] = set()

    def brief(self, slot: Slot, asked: QuestionsSoFar, tries: int = 0) -> Brief:
        # A planner has kept first drafts apart. Without one, or later on, the writer must be told.
        is_kept_apart = self.writer.plans_apart and slot.objective and slot not in self._briefed
        must_tell = self._has_earlier or not is_kept_apart
        others = asked.questions(except_of=slot.pk) if must_tell else []
        self._briefed.add(slot)
        brief = Brief(
            request=self._request,
            type=slot.type,
            level=slot.level,
            difficulty=slot.difficulty,
            topic=slot.topic,
            objective=slot.objective,
            instruction=self._generation.instruction,
            excerpt=self._excerpt(slot),
            replaced=shortened(self._replaced.content["stem"], LONGEST_TO_AVOID) if self._replaced else "",
            in_place_of=self._replaced.as_question() if self._replaced else None,
            avoid=tuple(nearest_stems(others[::-1], f"{slot.topic} {slot.objective}")),
            tries=tries,
            previous=self._replaced.as_question()
            if self._replaced and is_revision(self._generation)
            else None,
        )
        if brief.excerpt is None and self._request.use_library and (slot.topic or slot.objective):
            library = passages_about(slot.topic or slot.objective, LIBRARY_PASSAGES, slot.objective)
            brief = replace(brief, library=library)
        return self.writer.completed(brief, asked.answers(except_of=slot.pk))

    def on_its_page(self, draft: Draft) -> Draft:
        """An excerpt of the reference may run over several pages; the quote's is the one to cite."""
        excerpt, document = draft.excerpt, self._document
        if not (
            excerpt and document and document.paged and excerpt.source_id == str(self._generation.source_id)
        ):
            return draft
        offset = document.text.find(draft.quote, excerpt.start)
        return (
            replace(draft, excerpt=replace(excerpt, page=document.page_at(offset))) if offset >= 0 else draft
        )

    def _excerpt(self, slot: Slot) -> Excerpt | None:
        if self._document and slot.end:
            return excerpt_of(self._document, str(self._generation.source_id), slot.start, slot.end)
        old = self._replaced
        if old and (text := old.source_text or old.as_question().passage):
            source_id = str(old.source_id) if old.source_id else None
            return Excerpt(text, old.source_name, old.source_page, source_id)
        return None


def is_revision(generation: Generation) -> bool:
    """Whether the teacher wants the old question changed, rather than another in its place."""
    old = generation.replaced_version
    if old is None:
        return False
    return bool(generation.instruction) or generation.request.difficulty != (old.difficulty or "medium")
