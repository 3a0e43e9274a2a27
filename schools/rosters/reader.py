"""Read a roster from whatever a teacher gives."""

from django.utils.translation import gettext as _

from schools.rosters.lists import pasted_rows, read_list
from schools.rosters.oneroster import read_bundle
from schools.rosters.roster import Roster, require_sound
from textio.archives import is_archive, open_archive
from textio.limits import MEGABYTE, require_size
from textio.tables import read_table

MAX_ROSTER_BYTES = 10 * MEGABYTE


def read_roster(data: bytes, name: str) -> Roster:
    require_size(len(data), MAX_ROSTER_BYTES, name)
    if is_archive(data) and (archive := open_archive(data, name)).kind == "zip":
        return require_sound(read_bundle(archive), name)
    return require_sound(read_list(read_table(data, name), name), name)


def read_pasted_roster(text: str) -> Roster:
    name = _("The pasted list")
    return require_sound(read_list(pasted_rows(text.lstrip("\ufeff")), name), name)
