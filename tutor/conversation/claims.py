"""One request at a time may make a conversation's next turn, and a repeated request makes no other."""

import hashlib
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from datetime import datetime, timedelta

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone
from django.utils.translation import gettext as _

from telemetry.connections import release_connection
from tutor.conversation.errors import Busy, Ended, NoAnswer, Refused
from tutor.conversation.messages import MessageKind
from tutor.models import Conversation, PendingTurn, Turn

# Without an idempotency key, the same words this soon after their reply are a retry.
RETRY_WITHIN = timedelta(seconds=20)
POLL_SECONDS = 0.1


def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest() if key else ""


def locked(conversation: Conversation) -> Conversation:
    """The row as it is now, held to the end of the transaction."""
    fresh = Conversation.objects.select_for_update(no_key=True).filter(pk=conversation.pk).first()
    if fresh is None:  # the student has been erased
        raise Ended
    fresh.scenario, fresh.school, fresh.student = (
        conversation.scenario,
        conversation.school,
        conversation.student,
    )
    return fresh


def live_claim(conversation: Conversation) -> PendingTurn | None:
    return PendingTurn.objects.filter(conversation=conversation, lease_until__gt=timezone.now()).first()


def turn_made_by(conversation: Conversation, key: str, text: str) -> Turn | None:
    """The turn that this same request has made already."""
    if not conversation.turn_count:
        return None
    if key:
        turn = conversation.turns.filter(key=key).first()
        if turn and turn.text != text:
            raise Refused(_("This idempotency key has been used for another message."))
        return turn
    last = conversation.turns.filter(number=conversation.turn_count, text=text)
    # A student who says "I don't know" again is still stuck, and due the next step of help.
    return last.filter(created_at__gt=timezone.now() - RETRY_WITHIN).exclude(kind=MessageKind.PLEA).first()


def key_is_taken(conversation: Conversation, key: str, text: str) -> bool:
    return bool(key) and conversation.turns.filter(key=key).exclude(text=text).exists()


def claim_next_turn(conversation: Conversation, key: str, text: str) -> tuple[PendingTurn, bool]:
    """Call it with the conversation locked. Says whether the claim is new, or this message's earlier one."""
    if conversation.ended:
        raise Ended
    if earlier := PendingTurn.objects.filter(conversation=conversation).first():
        if earlier.lease_until <= timezone.now():
            earlier.delete()
        elif earlier.text == text:
            return earlier, False
        else:
            raise Busy
    return PendingTurn.objects.create(conversation=conversation, key=key, text=text, lease_until=_end()), True


def wait_for(claim: PendingTurn, conversation: Conversation) -> Turn:
    """The turn that another request is making."""
    while PendingTurn.objects.filter(pk=claim.pk, lease_until__gt=timezone.now()).exists():
        release_connection()
        time.sleep(POLL_SECONDS)
    if turn := conversation.turns.filter(number=conversation.turn_count + 1, text=claim.text).first():
        return turn
    raise NoAnswer


@contextmanager
def holding(claim: PendingTurn) -> Iterator[None]:
    """Keeps the claim alive however slow the model is, and gives it up on any failure."""
    done = threading.Event()
    row = PendingTurn.objects.filter(pk=claim.pk)

    def renew() -> None:
        while not done.wait(settings.EXAMGEN_LEASE_SECONDS / 3):
            with suppress(DatabaseError):
                row.update(lease_until=_end())
            connection.close()

    threading.Thread(target=copy_context().run, args=[renew], daemon=True).start()
    try:
        yield
    except BaseException:
        with suppress(DatabaseError):  # then it runs out by itself
            row.delete()
        raise
    finally:
        done.set()


def _end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.EXAMGEN_LEASE_SECONDS)
