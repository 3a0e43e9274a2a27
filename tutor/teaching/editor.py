"""A scenario as nested forms, and back. What was typed is kept as typed until all of it is valid."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

from django.utils.translation import gettext as _

from textio.errors import BadInput
from tutor.scenarios.format import read_scenario
from tutor.scenarios.scenario import MAX_STAGES, MAX_TASKS, MIN_STAGES, Scenario
from tutor.teaching.editor_forms import AboutForm, Part, StageForm, TaskForm
from tutor.teaching.scenarios import free_id

_FORMS: tuple[type[Part], ...] = (AboutForm, StageForm, TaskForm)  # by depth
_MOST_WITHIN = (MAX_STAGES, MAX_TASKS, 0)
_CONDITIONS = ("entry", "exit")
# How the format's errors name a field, in either language.
_PLACE = re.compile(
    r"“(?:stages\[(\d)\]\.)?(?:exit_condition\.tasks\[(\d)\]\.)?([a-z_.]+)(?:\[\d+\])?”",
)


@dataclass
class Section:
    """The scenario, a stage or a task."""

    values: dict[str, Any]
    within: list["Section"] = field(default_factory=list)
    form: Part = field(init=False)

    @property
    def is_blank(self) -> bool:
        return not any(str(value).strip() for value in self.values.values())

    @property
    def filled(self) -> dict[str, Any]:
        return {name: value for name, value in self.form.cleaned_data.items() if value}


class Editor:
    def __init__(self, whole: Section) -> None:
        self.whole = whole
        self._make_forms(bound=False)

    @classmethod
    def empty(cls) -> Self:
        return cls(Section({"level": "A2"}, [_new_stage() for _stage in range(MIN_STAGES)]))

    @classmethod
    def of(cls, content: dict[str, Any]) -> Self:
        """The content must be valid."""
        values = _split(content, AboutForm, "id", "stages") | {"level": read_scenario(content).level}
        return cls(Section(values, [_stage_section(stage) for stage in content["stages"]]))

    @classmethod
    def posted(cls, data: Mapping[str, Any]) -> Self:
        return cls(_posted_section(data, "s", 0))

    @property
    def can_add_stage(self) -> bool:
        return len(self.whole.within) < MAX_STAGES

    def rearrange(self, order: str) -> None:
        """`add`, `remove` or `raise`, then a section's prefix: "remove s-1-0". Anything else does nothing."""
        verb, _space, prefix = order.partition(" ")
        sections = {section.form.prefix: section for section in self._sections()}
        if (section := sections.get(prefix)) is None:
            return
        depth, (outer_prefix, _dash, at) = prefix.count("-"), prefix.rpartition("-")
        outer, focused = sections.get(outer_prefix), section
        if verb == "add" and len(section.within) < _MOST_WITHIN[depth]:
            section.within.append(focused := Section({}) if depth else _new_stage())
        elif verb == "remove" and outer:
            del outer.within[int(at)]
            focused = outer if depth > 1 or not outer.within else outer.within[max(0, int(at) - 1)]
        elif verb == "raise" and outer and int(at):
            outer.within.insert(int(at) - 1, outer.within.pop(int(at)))
        self._make_forms(bound=False)
        focused.form.in_view()[0].field.widget.attrs["autofocus"] = True

    def read(self, scenario_id: str) -> Scenario | None:
        """None if something is wrong, which is then shown beside its field."""
        for stage in self.whole.within:
            stage.within = [task for task in stage.within if not task.is_blank]
        self._make_forms(bound=True)
        for stage in self.whole.within:
            conditions = (stage.values.get(name, "").strip() for name in ("exit_sentence", "exit_min_turns"))
            if not stage.within and not any(conditions):
                stage.form.add_error("exit_sentence", _("Say when this stage ends, or add a task."))
        if any(section.form.errors for section in self._sections()):
            return None
        try:
            return read_scenario(self._content(scenario_id))
        except BadInput as error:
            self._show(str(error))
            return None

    def _sections(self) -> Iterator[Section]:
        yield self.whole
        for stage in self.whole.within:
            yield from (stage, *stage.within)

    def _make_forms(self, *, bound: bool) -> None:
        def make(section: Section, prefix: str, depth: int) -> None:
            data = {f"{prefix}-{name}": value for name, value in section.values.items()}
            initial = section.values | {"kept": _kept(section)}
            section.form = _FORMS[depth](data if bound else None, initial=initial, prefix=prefix)
            for at, inner in enumerate(section.within):
                make(inner, f"{prefix}-{at}", depth + 1)

        make(self.whole, "s", 0)

    def _content(self, scenario_id: str) -> dict[str, Any]:
        stages: list[dict[str, Any]] = []
        taken = {str(_kept(stage).get("id")) for stage in self.whole.within}
        for stage in self.whole.within:
            stages.append(_stage_content(stage, stages[-1]["id"] if stages else "", taken))
            taken.add(str(stages[-1]["id"]))
        lists = {name: self.whole.form.cleaned_data[name] for name in ("vocabulary", "common_mistake_foci")}
        content = {"id": scenario_id} | _joined(self.whole) | lists
        return content | {"id": scenario_id, "stages": stages}

    def _show(self, message: str) -> None:
        section, name = self.whole, ""
        if place := _PLACE.search(message):
            for at in filter(None, place.group(1, 2)):
                section = section.within[int(at)]
            name = place[3].replace("_condition.", "_")
            if name == "entry_condition":
                name = "entry_words" if section.filled.get("entry_words") else "entry_min_turns"
            label = section.form[name].label if name in section.form.fields else _("Stages")
            message = message.replace(place[0], f"“{label}”")
        section.form.add_error(name if name in section.form.fields else None, message)


def _new_stage() -> Section:
    return Section({}, [Section({})])


def _posted_section(data: Mapping[str, Any], prefix: str, depth: int) -> Section:
    values = {name: data.get(f"{prefix}-{name}", "") for name in _FORMS[depth].base_fields}
    inner = (f"{prefix}-{at}" for at in range(_MOST_WITHIN[depth]))
    present = [one for one in inner if any(key.startswith(f"{one}-") for key in data)]
    return Section(values, [_posted_section(data, one, depth + 1) for one in present])


def _split(content: dict[str, Any], form: type[Part], *left_out: str) -> dict[str, Any]:
    shown = form.base_fields.keys() - {"kept"}
    kept = {name: value for name, value in content.items() if name not in {*shown, *left_out}}
    return {name: content[name] for name in shown & content.keys()} | {"kept": json.dumps(kept)}


def _kept(section: Section) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(kept := json.loads(section.values.get("kept", "")), dict):
            return kept
    return {}


def _joined(section: Section) -> dict[str, Any]:
    return _kept(section) | {name: value for name, value in section.filled.items() if name != "kept"}


def _stage_section(stage: dict[str, Any]) -> Section:
    values = _split(stage, StageForm, "entry_condition", "exit_condition")
    if isinstance(stage["flow"], list):
        values["flow"] = "\n".join(stage["flow"])
    for side in _CONDITIONS:
        condition = stage[f"{side}_condition"]
        parts = condition if isinstance(condition, dict) else {"sentence": condition}
        values |= {f"{side}_{name}": value for name, value in parts.items()}
    return Section(values, [Section(task) for task in values.pop("exit_tasks", [])])


def _stage_content(stage: Section, after: str, taken: set[str]) -> dict[str, Any]:
    content = _joined(stage)
    for side in _CONDITIONS:
        names = [name for name in stage.filled if name.startswith(f"{side}_")]
        parts = {name.removeprefix(f"{side}_"): content.pop(name) for name in names}
        if side == "exit" and stage.within:
            parts["tasks"] = [task.filled for task in stage.within]
        if side == "entry" and after and "sentence" not in parts:
            parts["after"] = after
        content[f"{side}_condition"] = parts["sentence"] if list(parts) == ["sentence"] else parts
    return {"id": free_id(content.get("title", ""), taken, "stage")} | content
