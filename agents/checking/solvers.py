"""Which models answer a question, and how their opinions read when there are two."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from django.utils.translation import gettext as _

from agents.checking.trial import Opinion
from agents.providers import ModelHandle, model_for


def solving_models() -> list[ModelHandle]:
    """The writer's model and, if EXAMGEN_CHECK_MODEL names another, that one too."""
    return list(dict.fromkeys([model_for("writer"), model_for("check")]))


def attributed(sittings: Sequence[tuple[ModelHandle, list[Opinion]]]) -> list[Opinion]:
    """Where two models differ, the one that reached the key is named among the reasons too."""
    if len(sittings) == 1:
        return sittings[0][1]
    signed = [
        replace(
            opinion, text=opinion.text and _("{model}: {opinion}").format(model=name, opinion=opinion.text)
        )
        for name, opinions in zip(_names(sittings), (each[1] for each in sittings), strict=True)
        for opinion in opinions
    ]
    if all(opinion.agrees for opinion in signed):
        return signed
    return signed + [
        Opinion.doubt(_("{model} did reach the key.").format(model=name))
        for name, (_model, opinions) in zip(_names(sittings), sittings, strict=True)
        if all(opinion.agrees for opinion in opinions)
    ]


def _names(sittings: Sequence[tuple[ModelHandle, list[Opinion]]]) -> list[str]:
    """Teachers needn't see the server's folders."""
    names = [model.name for model, _opinions in sittings]
    short = [f"local:{PurePath(name).name}" if name.startswith("local:/") else name for name in names]
    return short if len(set(short)) == len(names) else names
