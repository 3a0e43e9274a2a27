from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.question_types.editor_rows import BodyEditor, Pictures, Row, Text
from exams.question_types.matching import Pair, Pairs

STARTING_PAIRS = 3


class PairRow(Row):
    kind = "pair"
    left = Text(_("On the left"), limits.MAX_ENTRY, 1)
    right = Text(_("Its match"), limits.MAX_ENTRY, 1)


class ExtraRow(Row):
    kind = "extra"
    text = Text(_("Extra choices"), limits.MAX_ENTRY, 1)


class Editor(BodyEditor[Pairs]):
    row_forms = (PairRow, ExtraRow)

    def fill(self, body: Pairs | None) -> None:
        body = body or Pairs((Pair("", ""),) * STARTING_PAIRS)
        for pair in body.pairs:
            PairRow.add(self.data, **vars(pair))
        for text in body.extra or ("",):
            ExtraRow.add(self.data, text=text)

    def body(self, pictures: Pictures) -> Pairs:
        pairs = (Pair(**row.cleaned_data) for row in self.rows["pair"])
        extra = (row.cleaned_data["text"] for row in self.rows["extra"])
        return Pairs(tuple(pair for pair in pairs if pair.left or pair.right), tuple(filter(None, extra)))
