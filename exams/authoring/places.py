"""Where an item stood, kept so that its removal can be undone."""

from typing import Any

from exams.authoring.arrangement import Arrangement, rearranging, relabel
from exams.models import ExamItem

_FIELDS = ("label", "position", "points", "created_at", "own_approval_id")


def place_of(item: ExamItem) -> dict[str, Any]:
    """What it takes, besides the version, to put an item back. As JSON."""
    place = {name: None if (value := getattr(item, name)) is None else str(value) for name in _FIELDS}
    parts = Arrangement.of(item.exam).find(item)[1] if item.part else []
    return place | {"section": item.section, "parts": [[each.label, each.part] for each in parts]}


def put_back(item: ExamItem, place: dict[str, Any]) -> None:
    """Gives an item what the place names. It rejoins its section and its other parts, if they are there."""
    row = ExamItem.objects.filter(pk=item.pk)
    row.update(**{name: place[name] for name in _FIELDS if name in place and name != "position"})
    if "position" not in place:
        return
    with rearranging(item.exam) as arrangement:
        item = arrangement.take(item)
        item.position = int(place["position"])
        labels = dict(place.get("parts", ()))
        others = [each for each in arrangement.items if each.label in labels]
        arrangement.add(item, item.as_question(), place.get("section", ""))
        if others and arrangement.material(others[0]) == arrangement.material(item):
            parts = arrangement.find(others[0])[1]
            parts.insert(sum(each.position < item.position for each in parts), arrangement.take(item))
            relabel(parts, like=list(labels.values()))
