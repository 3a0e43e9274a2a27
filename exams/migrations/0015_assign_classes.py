from django.db import migrations

from exams.assignments.upgrades import assign_classes


def forwards(apps, _editor):
    assignments = apps.get_model("exams", "Assignment").objects
    assign_classes(dict(assignments.values_list("pk", "school_class")), apps)


class Migration(migrations.Migration):
    dependencies = [("exams", "0014_classes_of_an_assignment")]

    operations = [migrations.RunPython(forwards, migrations.RunPython.noop)]
