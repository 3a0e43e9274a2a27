from django.db import migrations

from exams.authoring.upgrades import upgrade_exams


class Migration(migrations.Migration):
    dependencies = [("exams", "0007_approvals_for_one_exam")]

    operations = [migrations.RunPython(upgrade_exams, migrations.RunPython.noop)]
