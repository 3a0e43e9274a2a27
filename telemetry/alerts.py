"""Tell a school's admins, on the overview, about something that needs a person."""

import logging

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from telemetry.calls import storable
from telemetry.models import Alert

logger = logging.getLogger(__name__)

MAX_DETAIL = 500


def raise_alert(kind: str, detail: str = "") -> None:
    """Call it in the school's scope. The operator reads `detail` too, so it holds no child's words.

    It never raises: what is being reported on matters more than the report.
    """
    said = {"kind": storable(kind)[:50], "detail": storable(detail)[:MAX_DETAIL]}
    try:
        with transaction.atomic():
            still_open = Alert.objects.filter(dismissed_at=None, **said)
            if not still_open.update(count=F("count") + 1, last_raised_at=timezone.now()):
                Alert.objects.create(**said)
    except Exception:
        logger.exception("Could not store the alert %s", said["kind"])


def dismiss_alert(alert: Alert) -> None:
    Alert.objects.filter(pk=alert.pk, dismissed_at=None).update(dismissed_at=timezone.now())
