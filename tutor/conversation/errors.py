"""Why a request changed nothing. The conversation goes on after each of these but `Ended`."""

from django.utils.translation import gettext as _

from textio.errors import BadInput, Unavailable


class Refused(BadInput):
    code = "conflict"


class Ended(Refused):
    code = "ended"

    def __init__(self) -> None:
        super().__init__(_("This conversation has ended."))


class Busy(Refused):
    code = "busy"

    def __init__(self) -> None:
        super().__init__(_("The tutor is still answering your last message."))


class NoAnswer(Unavailable):
    def __init__(self) -> None:
        super().__init__(_("The tutor couldn't answer just now. Nothing is lost: please try again."))
