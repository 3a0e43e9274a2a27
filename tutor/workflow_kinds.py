from django.utils.translation import gettext_lazy as _

from telemetry.kinds import WorkflowKind, run_again
from tutor.teaching.drafts import WORKFLOW, draft_again

KINDS = {
    "tutor_turn": WorkflowKind(_("Tutor: a turn")),
    "tutor_review": WorkflowKind(_("Tutor: correction and scores"), retry=run_again),
    "tutor_second_reading": WorkflowKind(_("Tutor: the guard's second reading"), retry=run_again),
    "tutor_notes": WorkflowKind(_("Tutor: long-term notes")),
    "tutor_help": WorkflowKind(_("Tutor: help")),
    "tutor_word": WorkflowKind(_("Tutor: a word's meaning")),
    "tutor_read_ahead": WorkflowKind(_("Tutor: reading ahead")),
    WORKFLOW: WorkflowKind(_("Tutor: a drafted scenario"), retry=draft_again),
}
