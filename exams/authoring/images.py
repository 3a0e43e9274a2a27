"""The pictures in questions, stored once per school."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _

from exams.models import QuestionImage
from exams.questions import Image, Question, changed_in
from textio.errors import BadInput


def store_images(images: Iterable[Image]) -> None:
    """An image that comes without its data must be one that the school already has."""
    wanted: dict[str, Image] = {}
    for image in images:
        if not image.figure and (image.data or image.digest not in wanted):
            wanted[image.digest] = image
    if not wanted:
        return
    stored = set(QuestionImage.objects.filter(digest__in=wanted).values_list("digest", flat=True))
    new = [image for image in wanted.values() if image.digest not in stored]
    if not all(image.data for image in new):
        raise BadInput(_("A picture is missing. Add it again."))
    rows = [QuestionImage(digest=image.digest, media_type=image.media_type, data=image.data) for image in new]
    QuestionImage.objects.bulk_create(rows, batch_size=10, ignore_conflicts=True)


def with_image_data(questions: Sequence[Question]) -> tuple[Question, ...]:
    digests = {image.digest for question in questions for image in question.all_images}
    data = dict(QuestionImage.objects.filter(digest__in=digests).values_list("digest", "data"))

    def filled(image: Image) -> Image:
        return image if image.figure else replace(image, data=bytes(data[image.digest]))

    return tuple(
        replace(
            question,
            images=tuple(map(filled, question.images)),
            passage_images=tuple(map(filled, question.passage_images)),
            body=changed_in(question.body, Image, filled),
        )
        for question in questions
    )


def staff_image_url(digest: str) -> str:
    return reverse("authoring:image", args=[digest])


def image_response(digest: str) -> HttpResponse:
    """The caller has decided that this person may see it."""
    image = get_object_or_404(QuestionImage, digest=digest)
    return HttpResponse(bytes(image.data), content_type=image.media_type)
