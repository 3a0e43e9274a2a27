"""Existing exams stay open to the whole school, and their questions stay the school's."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("exams", "0024_terms")]

    operations = [
        migrations.RenameField(model_name="exam", old_name="created_by", new_name="owner"),
        migrations.AddField(
            model_name="exam",
            name="school_access",
            field=models.CharField(
                choices=[("none", "No access"), ("read", "Can read"), ("edit", "Can edit")],
                default="edit",
                max_length=4,
            ),
        ),
        migrations.AddField(
            model_name="exam",
            name="readers",
            field=models.ManyToManyField(blank=True, related_name="+", to="schools.membership"),
        ),
        migrations.AddField(
            model_name="exam",
            name="editors",
            field=models.ManyToManyField(blank=True, related_name="+", to="schools.membership"),
        ),
        migrations.AddField(
            model_name="questionversion",
            name="keeper",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="schools.membership",
            ),
        ),
        migrations.AddIndex(
            model_name="questionversion",
            index=models.Index(
                condition=models.Q(("is_latest", False)), fields=["school"], name="earlier_versions"
            ),
        ),
    ]
