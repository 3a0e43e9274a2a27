"""Giving a roster, and correcting how it is read."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from schools.classes import MAX_CLASS_NAME
from schools.rosters.columns import Column, Table
from schools.rosters.reader import MAX_ROSTER_BYTES, RosterFile, open_pasted_roster, open_roster
from textio.errors import BadInput

SAMPLES = 3


class RosterForm(forms.Form):
    names = forms.CharField(
        label=_("Paste the names"),
        help_text=_("One student a line, with or without a student number. No e-mail address is needed."),
        widget=forms.Textarea(attrs={"rows": 8}),
        max_length=500_000,
        required=False,
        strip=False,
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("CSV, XLSX or a OneRoster zip, up to 10 MB and 5,000 people."),
        required=False,
    )
    sync = forms.BooleanField(
        label=_("Sync: also move students, and make leavers inactive"),
        help_text=_("Only the classes in the list change. Nobody's work is deleted."),
        required=False,
    )

    def __init__(self, *args: Any, may_sync: bool) -> None:
        super().__init__(*args)
        if not may_sync:
            del self.fields["sync"]

    def opened(self) -> RosterFile:
        names, file = self.cleaned_data["names"], self.cleaned_data["file"]
        if bool(names.strip()) == bool(file):
            raise BadInput(_("Either paste the names or choose a file."))
        return open_roster(file.read(MAX_ROSTER_BYTES + 1), file.name) if file else open_pasted_roster(names)


class ColumnsForm(forms.Form):
    """Sheets with the same headings share their drop-down lists, so that forty classes are corrected once."""

    def __init__(self, file: RosterFile, data: Any = None) -> None:
        super().__init__(data)
        self.file = file
        self.layouts: dict[Any, list[int]] = {}
        for number, table in enumerate(file.tables):
            self.layouts.setdefault((*table.headings, *table.columns), []).append(number)
            self.fields[f"class-{number}"] = forms.CharField(
                label=table.place, initial=table.class_name, max_length=MAX_CLASS_NAME, required=False
            )
        for first, *_others in self.layouts.values():
            table = file.tables[first]
            for at, (heading, kind) in enumerate(zip(table.headings, table.columns, strict=True)):
                self.fields[f"column-{first}-{at}"] = forms.ChoiceField(
                    label=heading[:40] or _("Column %(number)d") % {"number": at + 1},
                    help_text=_samples(table, at),
                    choices=Column.choices,
                    initial=kind,
                    required=False,
                )

    def groups(self) -> list[dict[str, Any]]:
        return [
            {
                "place": self.file.tables[numbers[0]].place,
                "others": len(numbers) - 1,
                "columns": [self[name] for name in self._columns(numbers[0])],
                "classes": [self[f"class-{number}"] for number in numbers],
            }
            for numbers in self.layouts.values()
        ]

    def corrected(self) -> RosterFile:
        if not self.is_valid():
            return self.file
        tables = list(self.file.tables)
        for numbers in self.layouts.values():
            columns = [self.cleaned_data[name] for name in self._columns(numbers[0])]
            for number in numbers:
                named = self.cleaned_data[f"class-{number}"]
                tables[number] = replace(tables[number], columns=columns, class_name=named)
        return replace(self.file, tables=tables)

    def _columns(self, number: int) -> list[str]:
        return [f"column-{number}-{at}" for at in range(len(self.file.tables[number].columns))]


def _samples(table: Table, at: int) -> str:
    return " · ".join([text[:20] for row in table.rows[:20] if (text := row.cell(at))][:SAMPLES])
