"""Each role's model as an admin is shown it: whose it is, what it is sent, and where."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents.model_choice.probes import CALLED_AS, ProbeResult, last_test
from agents.models import ModelChoice, ModelRole, ModelTest, SchoolModel
from agents.providers import quirks
from agents.providers.endpoints import Endpoint, operator_endpoint, split_name
from agents.providers.errors import FatalModelError
from agents.providers.handles import ModelHandle, model_for, model_name_for, operator_model
from agents.providers.school_choices import address_of, own_choices

DOES = {
    ModelRole.WRITE: gettext_lazy("Writes questions and scenarios, solves them again, and is the assistant."),
    ModelRole.CHECK: gettext_lazy("Checks keys, finds missing ones in imports, and suggests marks."),
    ModelRole.TUTOR: gettext_lazy("Talks with students, corrects them, and reads their messages for safety."),
    ModelRole.JUDGE: gettext_lazy("Scores other models' replies in evaluations."),
}
IS_SENT = {
    ModelRole.WRITE: gettext_lazy(
        "Teachers' requests and messages to the assistant, questions and keys, and passages of sources."
    ),
    ModelRole.CHECK: gettext_lazy(
        "Questions, rubrics and passages of sources. When a teacher asks for suggested marks, students' "
        "written answers too, with the names that Examgen knows removed."
    ),
    ModelRole.TUTOR: gettext_lazy(
        "What students type or say to the tutor, as text, and notes of their earlier conversations. It may "
        "include anything that a child says about themselves. Recordings are never sent."
    ),
    ModelRole.JUDGE: gettext_lazy("The cases of evaluation suites, and the replies to them."),
}


@dataclass
class RoleOverview:
    role: ModelRole

    @property
    def own(self) -> SchoolModel | None:
        return own_choices().get(self.role)

    @property
    def model(self) -> str:
        return model_name_for(CALLED_AS[self.role])

    @property
    def stamp(self) -> str:
        """A form sends it back, so that a stale page replaces nothing unseen."""
        return self.own.changed_at.isoformat() if self.own else ""

    @property
    def does(self) -> str:
        return str(DOES[self.role])

    @property
    def is_sent(self) -> str:
        return str(IS_SENT[self.role])

    @property
    def destination(self) -> str:
        return destination_of(self.own) if self.own else self.operators_destination

    @property
    def operators_destination(self) -> str:
        parts = split_name(operator_model(CALLED_AS[self.role]))
        return destination_of(operator_endpoint(*parts)) if parts else ""

    @cached_property
    def _resolved(self) -> ModelHandle | FatalModelError:
        try:
            return model_for(CALLED_AS[self.role])
        except FatalModelError as error:
            return error

    @property
    def fault(self) -> str:
        return str(self._resolved) if isinstance(self._resolved, FatalModelError) else ""

    @cached_property
    def test(self) -> ModelTest | None:
        return last_test(self._resolved) if isinstance(self._resolved, ModelHandle) else None

    @property
    def results(self) -> list[ProbeResult]:
        return [ProbeResult(**result) for result in self.test.results] if self.test else []

    @cached_property
    def lacks(self) -> list[str]:
        return quirks.lacks(self._resolved) if isinstance(self._resolved, ModelHandle) else []


def destination_of(choice: ModelChoice | Endpoint) -> str:
    if choice.provider == "local":
        return _("Nowhere: the model runs inside this installation.")
    address = urlsplit(address_of(choice))
    place = address.netloc.rpartition("@")[2]  # the operator's may hold a password
    return place if address.scheme == "https" else _("{host}, without encryption").format(host=place)
