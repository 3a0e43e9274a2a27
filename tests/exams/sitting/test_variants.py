"""What the first release stored of an answer."""

import io
import json
import zipfile

from exams.models import Answer
from exams.question_types import Variant
from schools.archive.reader import restore_school
from schools.tenancy import school_scope
from tests.schools.test_archive import FIRST_ARCHIVE


def test_an_old_archives_orders_become_variants(db):
    archive = zipfile.ZipFile(io.BytesIO(data := FIRST_ARCHIVE.read_bytes()))
    (table,) = [name for name in archive.namelist() if name.startswith("tables/exams.answer/")]
    old = json.loads(archive.read(table))
    assert any(row["option_order"] for row in old)
    assert any(row["blank_statuses"] for row in old)
    with school_scope(restore_school(data, "first.zip", slug="moved").school):
        for row in old:
            answer = Answer.objects.get(pk=row["id"])
            assert answer.variant == Variant(tuple(row["option_order"]))
            assert answer.part_statuses == row["blank_statuses"]
