from django.db import migrations

import exams.models.variant_field


class Migration(migrations.Migration):
    dependencies = [("tutor", "0005_doubts_false_alarms_and_second_readings")]

    operations = [
        migrations.AddField("practiceitem", "variant", exams.models.variant_field.VariantField(null=True))
    ]
