"""Gathering, for each slot and round, what its writer is told."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Lock

from agents.generation.brief import Brief, Draft, Excerpt
from agents.generation.duplicates import QuestionsSoFar
from agents.generation.lessons import teaches_language, teaches_reading
from agents.generation.planning.excerpts import excerpt_of, passages_about
from agents.generation.words import shortened, terms
from agents.generation.writers import writer_for
from agents.models import Generation, Slot
from agents.providers import model_for
from exams.models import QuestionVersion
from exams.questions import Question
from exams.shown_copies import shown_copy
from sources.chunks import weight
from sources.storage import load_document

MOST_TO_AVOID, LONGEST_TO_AVOID = 8, 140
LIBRARY_PASSAGES = 3
LONGEST_READING = 12_000  # in sources.chunks.weight


def nearest_stems(questions: Sequence[Question], about: str, most: int = MOST_TO_AVOID) -> list[str]:
    wanted = terms(about) if questions else frozenset()  # it may load a dictionary
    ranked = sorted(questions, key=lambda question: -len(wanted & terms(f"{question.topic} {question.stem}")))
    return [shortened(shown_copy(question).stem, LONGEST_TO_AVOID) for question in ranked[:most]]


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
        self._passages: dict[str, str] = {}  # written for a topic
        self._passage_lock = Lock()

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
            points=slot.worth,
            example=slot.example,
            answers=asked.answers(except_of=slot.pk),
            others=asked.beside(slot.pk),
            previous=self._replaced.as_question()
            if self._replaced and is_revision(self._generation)
            else None,
        )
        brief = self._on_one_passage(brief, slot)
        if brief.excerpt is None and self._request.use_library and (slot.topic or slot.objective):
            library = passages_about(slot.topic or slot.objective, LIBRARY_PASSAGES, slot.objective)
            brief = replace(brief, library=library)
        return self.writer.completed(brief)

    def _on_one_passage(self, brief: Brief, slot: Slot) -> Brief:
        """Reading questions all show one whole text, and each asks about its own part of it."""
        if passage := brief.kept_passage:
            is_read = teaches_language(self._request) or brief.example
            return (
                replace(brief, passage=passage, excerpt=brief.excerpt or Excerpt(passage))
                if is_read
                else brief
            )
        if brief.in_place_of or not teaches_reading(
            self._request, slot.topic, has_source=bool(brief.excerpt)
        ):
            return brief
        if brief.excerpt is None:
            passage = self._written_passage(brief)
            return replace(brief, passage=passage, excerpt=Excerpt(passage))
        text = self._document.text if self._document else ""
        if not text or len(text) > LONGEST_READING or weight(text) > LONGEST_READING:
            return replace(brief, passage=brief.excerpt.text)
        whole = replace(brief.excerpt, text=text, start=0, focus=text[slot.start : slot.end])
        return replace(brief, passage=text, excerpt=brief.excerpt if text == brief.excerpt.text else whole)

    def _written_passage(self, brief: Brief) -> str:
        """Written once, or taken from the exam's last question on the topic."""
        with self._passage_lock:
            if brief.topic not in self._passages:
                held = [each.passage for each in brief.others if each.topic == brief.topic and each.passage]
                self._passages[brief.topic] = held[-1] if held else self.writer.write_passage(brief)
            return self._passages[brief.topic]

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
