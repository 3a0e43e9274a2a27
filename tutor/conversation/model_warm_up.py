"""Getting the model ready while the student reads and types."""

from contextlib import suppress
from functools import partial
from importlib import import_module

from agents.local import model_status
from agents.providers import model_for
from agents.providers.errors import FatalModelError
from telemetry.calls import current_step
from tutor.conversation.directions import model_of
from tutor.conversation.memory import is_first_time
from tutor.conversation.workflow_record import Recording, off_the_web_thread
from tutor.models import Conversation
from tutor.safety.first_reading import warm_up
from tutor.scenarios.scenario import Stage

READ_AHEAD_LASTS = 5 * 60


def is_embedded(stage: Stage) -> bool:
    try:
        return model_of(stage).embedded
    except FatalModelError:  # the first turn reports it
        return False


def is_still_loading(stage: Stage) -> bool:
    """On a new installation the embedded model takes minutes to fetch."""
    return is_embedded(stage) and model_status(model_of(stage).model_id).busy


def prepare_next_turn(conversation: Conversation) -> None:
    if conversation.ended or current_step.get():  # an evaluation doesn't pause to type
        return
    state = f"{conversation.pk}:{conversation.turn_count}:{conversation.style}"
    if is_embedded(conversation.current_stage) and is_first_time(state, READ_AHEAD_LASTS):
        off_the_web_thread(partial(_read_ahead, conversation))


def load_tutor() -> None:
    """The providers' libraries and the guard take seconds to load, which no turn should wait for."""
    from agents.providers.dialogue import get_ready

    import_module("tutor.conversation.replies")
    warm_up()
    with suppress(FatalModelError):  # the first turn reports it
        get_ready(model_for("tutor"))
        get_ready(model_for("simple"))


def _read_ahead(conversation: Conversation) -> None:
    from tutor.conversation.replies import read_conversation_ahead

    recording = Recording(conversation, "tutor_read_ahead", "read_ahead")
    with recording.calls():
        read_conversation_ahead(conversation)
    recording.store()
