from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from schools.access import SchoolRequest
from textio.errors import BadInput
from textio.limits import require_size
from tutor.catalogue import all_scenarios, find_scenario
from tutor.conversation.switch import tutor_page
from tutor.language.diffs import words_of
from tutor.models.conversation import Place
from tutor.safety.alerts import guard
from tutor.scenarios.scenario import Scenario
from tutor.voice.limits import MAX_BYTES, voice_is_on
from tutor.voice.read_aloud import recognised_words, sentences_to_read
from tutor.voice.recognition import VoiceUnavailable, prepare, recognise


@tutor_page
@require_POST
def get_ready(request: SchoolRequest) -> HttpResponse:
    """Asked for as a student starts to speak, so that the model loads meanwhile."""
    return _answer(lambda: {"ready": prepare().done()})


@tutor_page
@require_POST
def hear_turn(request: SchoolRequest) -> HttpResponse:
    """The words go only to the message box, and pass the guard when they are sent."""
    return _answer(lambda: {"text": recognise(_recording(request))})


@tutor_page
def read_aloud(request: SchoolRequest) -> HttpResponse:
    scenario, sentences, at = _chosen(request)
    context = {
        "is_on": voice_is_on(),
        "scenarios": all_scenarios(),
        "scenario": scenario,
        "sentence": sentences[at] if sentences else "",
        "number": at + 1,
        "total": len(sentences),
    }
    return render(request, "voice/read_aloud.html", context)


@tutor_page
@require_POST
def hear_reading(request: SchoolRequest) -> HttpResponse:
    _scenario, sentences, at = _chosen(request)
    if not sentences:
        raise Http404

    def marked() -> dict[str, Any]:
        said = recognise(_recording(request), english_only=True)
        if words_of(said) != words_of(sentences[at]):
            guard(request.membership, said, Place.READ_ALOUD)
        words = recognised_words(sentences[at], said)
        context = {"words": words, "recognised": sum(heard for _word, heard in words), "total": len(words)}
        return {"html": render_to_string("voice/words_heard.html", context)}

    return _answer(marked)


def _chosen(request: SchoolRequest) -> tuple[Scenario, list[str], int]:
    """After a scenario's last sentence comes its first."""
    try:
        scenario = (
            find_scenario(request.GET["scenario"]) if request.GET.get("scenario") else all_scenarios()[0]
        )
        number = int(request.GET.get("number", "1"))
    except ValueError:  # BadInput is one
        raise Http404 from None
    sentences = sentences_to_read(scenario)
    return scenario, sentences, (number - 1) % (len(sentences) or 1)


def _recording(request: SchoolRequest) -> bytes:
    """The body itself: Django would write a large form upload to a temporary file."""
    length = request.headers.get("Content-Length", "")
    require_size(int(length) if length.isdecimal() else 0, MAX_BYTES, _("The recording"))
    return b"" if request.content_type == "multipart/form-data" else request.read(MAX_BYTES + 1)


def _answer(work: Callable[[], dict[str, Any]]) -> JsonResponse:
    try:
        return JsonResponse(work())
    except BadInput as error:
        return JsonResponse({"error": str(error)}, status=400)
    except VoiceUnavailable as error:
        return JsonResponse({"error": str(error), "passing": error.passing}, status=503)
