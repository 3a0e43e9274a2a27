from django.db import migrations

from exams.results.upgrades import upgrade_totals


class Migration(migrations.Migration):
    dependencies = [("exams", "0012_sections_and_written_answers")]

    operations = [migrations.RunPython(upgrade_totals, migrations.RunPython.noop)]
