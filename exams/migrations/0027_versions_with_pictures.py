from django.db import migrations, models


def note_those_without(apps, schema_editor):
    versions = apps.get_model("exams", "QuestionVersion").objects
    versions.exclude(content__icontains='"digest"').update(may_have_pictures=False)


class Migration(migrations.Migration):
    dependencies = [("exams", "0026_versions_in_turn")]

    operations = [
        migrations.AddField(
            model_name="questionversion",
            name="may_have_pictures",
            field=models.BooleanField(default=True),
        ),
        migrations.AddIndex(
            model_name="questionversion",
            index=models.Index(
                condition=models.Q(("may_have_pictures", True)), fields=["school"], name="pictured_versions"
            ),
        ),
        migrations.RunPython(note_those_without, migrations.RunPython.noop),
    ]
