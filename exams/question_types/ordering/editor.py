from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.question_types.editor_rows import BodyEditor, Pictures, Row, Text
from exams.question_types.ordering import Items

STARTING_ITEMS = 4


class ItemRow(Row):
    kind = "item"
    text = Text(_("Item"), limits.MAX_ENTRY, 1)


class Editor(BodyEditor[Items]):
    row_forms = (ItemRow,)

    def fill(self, body: Items | None) -> None:
        for text in body.items if body else ("",) * STARTING_ITEMS:
            ItemRow.add(self.data, text=text)
        if body and body.partial_credit:
            self.data["partial_credit"] = "on"

    def body(self, pictures: Pictures) -> Items:
        typed = (row.cleaned_data["text"] for row in self.rows["item"])
        return Items(tuple(filter(None, typed)), bool(self.data.get("partial_credit")))
