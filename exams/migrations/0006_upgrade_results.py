from django.db import migrations

from exams.results.upgrades import upgrade_results


class Migration(migrations.Migration):
    dependencies = [("exams", "0005_paper_order"), ("tutor", "0003_offeredexam_practiceset_practiceitem")]

    operations = [migrations.RunPython(upgrade_results, migrations.RunPython.noop)]
