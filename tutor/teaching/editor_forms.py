"""The editor's fields: for the scenario, for a stage, and for a task. They are named as in the JSON."""

import re
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator
from django.utils.translation import gettext_lazy as _

from tutor.scenarios.scenario import MAX_FLOW, MAX_LINE, MAX_MIN_TURNS, MAX_MIN_WORDS
from tutor.teaching.forms import LEVEL_CHOICES

MAX_TITLE = 120


class Lines(forms.CharField):
    """A list, typed one item to a line."""

    def __init__(self, label: Any, help_text: Any = "", *, required: bool = False, rows: int = 2) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(label=label, help_text=help_text, required=required, widget=widget)

    def prepare_value(self, value: Any) -> Any:
        return self.joined([" ".join(item.split()) for item in value]) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        return [item.strip() for item in self.split(value or "") if item.strip()]

    def joined(self, items: list[str]) -> str:
        return "\n".join(items)

    def split(self, text: str) -> list[str]:
        return text.splitlines()


class WordList(Lines):
    """Commas part the items too, but not inside quotation marks."""

    _APART = ",，、;；\t\r\n"

    def joined(self, items: list[str]) -> str:
        return ", ".join(f'"{item}"' if set(item) & set(self._APART) else item for item in items)

    def split(self, text: str) -> list[str]:
        found = re.findall(f' *"([^"\n]*)"|([^{self._APART}]+)', text)
        return [quoted or bare for quoted, bare in found]


class OneLine(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        """A browser drops a line break from an input, which would join two words of an imported file."""
        return re.sub(r"[\r\n]+", " ", value) if isinstance(value, str) else value


def _text(
    label: Any, help_text: Any = "", *, required: bool = False, longest: int = MAX_LINE, rows: int = 0
) -> forms.CharField:
    # Not `max_length`, with which a browser cuts pasted text short and says nothing.
    return (forms.CharField if rows else OneLine)(
        label=label,
        help_text=help_text,
        required=required,
        validators=[MaxLengthValidator(longest)],
        widget=forms.Textarea({"rows": rows}) if rows else None,
    )


def _number(label: Any, fewest: int, most: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=fewest, max_value=most)


def _kept() -> forms.JSONField:
    """What an imported file holds and the editor doesn't show."""
    return forms.JSONField(required=False, widget=forms.HiddenInput)


class Part(forms.Form):
    use_required_attribute = False
    folded: tuple[str, ...] = ()  # shown under "More"

    def in_view(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in self.folded]

    def folded_away(self) -> list[forms.BoundField]:
        return [self[name] for name in self.folded]

    def is_unfolded(self) -> bool:
        return any(name in self.errors for name in self.folded)


class AboutForm(Part):
    title = _text(_("Title"), required=True, longest=MAX_TITLE)
    level = forms.ChoiceField(label=_("English level"), choices=LEVEL_CHOICES)
    tutor_role = _text(_("The tutor plays"), _("In English, such as: a shop assistant"))
    student_role = _text(_("The student plays"), _("In English, such as: a customer"))
    goals = Lines(_("Goals"), _("One to a line."), required=True, rows=3)
    vocabulary = WordList(_("Vocabulary"), _("Words and phrases to practise, with commas between them."))
    common_mistake_foci = Lines(
        _("Mistakes to watch for"), _("One to a line, such as: article, tense or word order."), rows=3
    )
    setting = _text(
        _("Facts for the tutor"), _("Prices, times and names to keep to."), longest=MAX_FLOW, rows=2
    )
    title_zh = _text(_("Title in Chinese"), longest=MAX_TITLE)
    goals_zh = Lines(_("Goals in Chinese"), _("One to a line."), rows=3)
    kept = _kept()
    folded = ("setting", "title_zh", "goals_zh")


class StageForm(Part):
    title = _text(_("Name of the stage"), longest=MAX_TITLE)
    flow = _text(_("What the tutor does"), required=True, longest=MAX_FLOW, rows=2)
    opening = _text(_("The tutor's first line"), _("If empty, the tutor asks the first task's question."))
    exit_sentence = _text(
        _("The stage ends when"),
        _("A sentence that the model judges, such as: The student has paid. Give this, tasks, or both."),
    )
    exit_min_turns = _number(_("Fewest turns in this stage"), 1, MAX_MIN_TURNS)
    surprise = _text(_("A surprise"), _("A complication that the tutor brings in, from B1 up."))
    examples = Lines(_("Example answers"), _("One to a line. Used as help where no task has any."))
    title_zh = _text(_("Name in Chinese"), longest=MAX_TITLE)
    entry_sentence = _text(_("The stage begins when"), _("It always waits for the stage before."))
    entry_words = WordList(_("It begins only once the student has used one of these words"))
    entry_min_turns = _number(_("It begins only after this many turns in all"), 0, 2 * MAX_MIN_TURNS)
    kept = _kept()
    folded = (
        *("exit_min_turns", "surprise", "examples", "title_zh"),
        *("entry_sentence", "entry_words", "entry_min_turns"),
    )


class TaskForm(Part):
    task = _text(_("What the student must do"), required=True)
    cue = _text(_("The tutor's question"))
    words = WordList(
        _("The answer must hold one of these words"),
        _("With commas between them. List many, or none to accept any English answer."),
    )
    examples = Lines(_("Example answers"), _("Two, one to a line. They are given as help."))
    min_words = _number(_("Fewest words in the answer"), 1, MAX_MIN_WORDS)
    asks = forms.BooleanField(label=_("The answer must be a question"), required=False)
    task_zh = _text(_("The task in Chinese"))
    folded = ("min_words", "asks", "task_zh")
