from django.utils.translation import gettext_lazy as _

from telemetry.kinds import Kind, run_again
from tutor.teaching.drafting import WORKFLOW, draft_again

KINDS = {
    "tutor_turn": Kind(_("Tutor: a turn")),
    "tutor_review": Kind(_("Tutor: correction and scores"), retry=run_again),
    "tutor_second_reading": Kind(_("Tutor: the guard's second reading"), retry=run_again),
    "tutor_notes": Kind(_("Tutor: long-term notes")),
    "tutor_help": Kind(_("Tutor: help")),
    "tutor_word": Kind(_("Tutor: a word's meaning")),
    "tutor_read_ahead": Kind(_("Tutor: reading ahead")),
    WORKFLOW: Kind(_("Tutor: a drafted scenario"), retry=draft_again),
}
