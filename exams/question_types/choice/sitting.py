"""Options on a student's pages."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from exams.display import AnswerFields
from exams.question_types import Response, Variant
from exams.question_types.choice import SINGLE
from exams.questions import Question


class Fields(AnswerFields):
    @staticmethod
    def right_answers(keys: Sequence[Question], variant: Variant) -> Sequence[Response]:
        """Each set of options that earns full marks."""
        choices = [tuple(name for name, one in key.body.by_id.items() if one.correct) for key in keys]
        if keys[0].type == SINGLE.name:
            choices = [(name,) for choice in choices for name in choice]
        return list(dict.fromkeys(choices))

    @staticmethod
    def practice_key(question: Question, variant: Variant) -> list[bool]:
        return [option.correct for option in question.body.options]

    def untouched(self) -> Sequence[str]:
        return [option.id for option in self.question.served["options"] if option.id in self.question.value]

    @property
    def takes_one(self) -> bool:
        return self.question.type == SINGLE.name

    @property
    def clear_label(self) -> str:
        return _("Clear my choice") if self.takes_one else ""

    @property
    def key_ids(self) -> set[str]:
        return {name for choice in self.accepted for name in choice}

    @property
    def key_letters(self) -> list[str]:
        """In the letters that this student saw."""
        options = self.question.served["options"]
        return [", ".join(one.letter for one in options if one.id in choice) for choice in self.accepted]
