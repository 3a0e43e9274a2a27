from datetime import UTC, datetime
from decimal import Decimal

import lxml.html
import pytest
from django import forms
from django.http import QueryDict
from django.utils.http import urlencode

from schools.edits import EditForm


class Everything(EditForm, forms.Form):
    text = forms.CharField(widget=forms.Textarea, required=False)
    mark = forms.DecimalField(required=False)
    ticked = forms.BooleanField(required=False)
    one = forms.ChoiceField(choices=[("a", "Apple"), ("b", "Pear"), ("c", "Plum")])
    many = forms.MultipleChoiceField(
        choices=[("a", "Apple"), ("b", "Pear")], widget=forms.CheckboxSelectMultiple, required=False
    )
    when = forms.DateTimeField(
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"), required=False
    )


def at(hour, second=0):
    return datetime(2026, 5, 4, hour, 0, second, tzinfo=UTC)


SHOWN = {"text": "a\nb", "mark": Decimal("0.0"), "ticked": False, "one": "a", "many": [], "when": at(9, 17)}
NEWER = {"text": "c", "mark": Decimal(3), "ticked": True, "one": "b", "many": ["a", "b"], "when": at(10)}


def sent_from(form, **typed):
    page = lxml.html.fromstring(f"<form>{form}</form>")
    for name, value in typed.items():
        page.fields[name] = value
    return QueryDict(urlencode([(name, value.replace("\n", "\r\n")) for name, value in page.form_values()]))


@pytest.mark.parametrize(("shown", "stored"), [(SHOWN, NEWER), (NEWER, SHOWN), (SHOWN, SHOWN)])
def test_a_field_left_alone_keeps_what_is_stored_now(shown, stored):
    form = Everything(sent_from(Everything(initial=shown)), initial=stored)
    assert form.is_valid(), form.errors
    assert form.cleaned_data == stored


def test_two_edits_of_different_fields_are_both_kept():
    form = Everything(sent_from(Everything(initial=SHOWN), text="Good"), initial=SHOWN | {"mark": 3})
    assert form.is_valid()
    assert (form.cleaned_data["text"], form.cleaned_data["mark"]) == ("Good", 3)


@pytest.mark.parametrize(
    ("name", "typed", "cleaned", "words"),
    [
        ("mark", "1", 1, "“3”"),
        ("one", "c", "c", "“Pear”"),
        ("many", ["b"], ["b"], "“Apple, Pear”"),
        ("when", "2026-05-04T11:00", at(11), "10:00"),
    ],
)
def test_a_clash_is_shown_and_a_second_save_replaces_only_that_field(name, typed, cleaned, words):
    form = Everything(sent_from(Everything(initial=SHOWN), **{name: typed}), initial=NEWER)
    assert list(form.errors) == [name]
    assert words in form.errors[name][0]

    again = Everything(sent_from(form), initial=NEWER)
    assert again.is_valid(), again.errors
    assert again.cleaned_data == NEWER | {name: cleaned}


def test_the_same_change_made_twice_is_no_clash():
    assert Everything(sent_from(Everything(initial=SHOWN), mark="3.0"), initial=NEWER).is_valid()
