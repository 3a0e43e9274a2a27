from django.db import migrations, models

import exams.models.variant_field
import exams.question_types


class Migration(migrations.Migration):
    """No answer is rewritten: a stored order of options is already a variant."""

    dependencies = [("exams", "0009_index_latest_versions")]

    operations = [
        migrations.RenameField("answer", "option_order", "variant"),
        migrations.RenameField("answer", "blank_statuses", "part_statuses"),
        migrations.RenameField("answer", "blank_revisions", "part_revisions"),
        migrations.RenameField("lateanswer", "blank_revisions", "part_revisions"),
        migrations.RemoveField("assignmentitem", "max_values"),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    "answer",
                    "variant",
                    exams.models.variant_field.VariantField(default=exams.question_types.Variant),
                ),
                migrations.AlterField(
                    "questionversion",
                    "type",
                    models.CharField(choices=exams.question_types.type_choices, max_length=10),
                ),
            ]
        ),
    ]
