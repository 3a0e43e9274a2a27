"""The people in class lists, once it is known what each column holds."""

from collections.abc import Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from schools.rosters.cells import ADDRESS, class_named, class_of_year, is_remark, narrow
from schools.rosters.columns import NAMING, Column, Table
from schools.rosters.roster import Roster, RosterPerson, full_name, line_of, tidy_name
from textio.errors import BadInput

Positions = dict[str, int]
GROUPING = (Column.YEAR, Column.CLASS)


def read_list(tables: list[Table]) -> Roster:
    roster = Roster()
    if tables and not any(table.has_names for table in tables):
        unclear = _("the columns aren't clear. Say in the preview what each is, or add a header row.")
        raise BadInput(f"{tables[0].place}: {unclear}")
    for table in tables:
        lists = _lists(table.columns)
        if not lists:
            roster.notes.append(f"{table.place}: " + _("no column holds names, so this sheet is left out."))
        elif len(lists) > 1:
            beside = _("read as %(count)d lists side by side.") % {"count": len(lists)}
            roster.notes.append(f"{table.place}: {beside}")
        for positions in lists:
            roster.people += _people(table, positions, roster, is_alone=len(lists) == 1)
    return roster


def _lists(columns: list[str]) -> list[Positions]:
    """Lists side by side share a class or year column that only one of them has."""
    lists: list[Positions] = [{}]
    for at, kind in enumerate(columns):
        if kind in lists[-1]:
            lists.append({})
        if kind:
            lists[-1][kind] = at
    shared: Positions = {kind: columns.index(kind) for kind in GROUPING if columns.count(kind) == 1}
    return [shared | positions for positions in lists if NAMING.intersection(positions)]


def _people(table: Table, positions: Positions, roster: Roster, *, is_alone: bool) -> Iterator[RosterPerson]:
    heading, listed = table.class_name, []
    for row in table.rows:
        place, filled = line_of(table.place, row.line), [cell for cell in row.cells if cell]
        values = {kind: row.cell(at) for kind, at in positions.items()}
        name = _name(values)
        if len(filled) == 1 and (named := class_named(filled[0])):
            heading = named
        elif is_remark(name) or (not name and any(map(is_remark, filled[:2]))) or is_remark(row.cell(0)):
            note = _("“%(text)s” isn't a person, and is left out.") % {"text": " ".join(filled)[:80]}
            roster.notes.append(f"{place}: {note}")
        elif name or (is_alone and any(values.values())):
            listed.append((place, name, values, heading))
    for kind in GROUPING:
        if kind in positions and _fill_down([values for _place, _name, values, _heading in listed], kind):
            note = _("an empty class or year is taken from the row above, as in merged cells.")
            roster.notes.append(f"{table.place}: {note}")
    for place, name, values, heading in listed:
        person = RosterPerson(
            place, name, narrow(values.get(Column.NUMBER, "")), values.get(Column.USERNAME, "")
        )
        year, named = values.get(Column.YEAR, ""), values.get(Column.CLASS, "")
        if class_name := class_of_year(year, named or heading) if named or heading else "":
            roster.classes[class_name] = class_name
            person.classes.append(class_name)
        yield person


def _name(values: dict[str, str]) -> str:
    name, given, family = (values.get(kind, "") for kind in (Column.NAME, Column.GIVEN, Column.FAMILY))
    if given and family:
        name = full_name(given, family)
    elif family and name and family not in name:  # "Name" beside "Surname"
        name = full_name(name, family)
    return tidy_name(ADDRESS.sub("", name or given or family))


def _fill_down(rows: list[dict[str, str]], kind: str) -> bool:
    """Merged cells keep their text in the first row alone. Where rows repeat it, an empty one is a gap."""
    cells = [values[kind] for values in rows]
    if all(cells) or not cells[0] or any(cell and cell == below for cell, below in pairwise(cells)):
        return False
    for above, values in pairwise(rows):
        values[kind] = values[kind] or above[kind]
    return True
