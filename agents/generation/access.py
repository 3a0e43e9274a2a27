"""A generation is reached as its exam is."""

from uuid import UUID

from django.shortcuts import get_object_or_404

from agents.models import Generation
from exams.sharing.access import exam_to_edit, open_to
from schools.models import Membership


def generation_to_read(person: Membership, generation_id: UUID) -> Generation:
    return get_object_or_404(Generation, pk=generation_id, exam__in=open_to(person))


def generation_to_edit(person: Membership, generation_id: UUID) -> Generation:
    generation = generation_to_read(person, generation_id)
    generation.exam = exam_to_edit(person, generation.exam_id)
    return generation
