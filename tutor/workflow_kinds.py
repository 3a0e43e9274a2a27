from django.utils.translation import gettext_lazy as _

from telemetry.kinds import Kind

KINDS = {
    "tutor_turn": Kind(_("Tutor: a turn")),
    "tutor_review": Kind(_("Tutor: correction and scores")),
    "tutor_notes": Kind(_("Tutor: long-term notes")),
    "tutor_help": Kind(_("Tutor: help")),
    "tutor_word": Kind(_("Tutor: a word's meaning")),
    "tutor_read_ahead": Kind(_("Tutor: reading ahead")),
}
