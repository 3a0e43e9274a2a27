from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("schools", "0005_fill_sort_keys")]

    operations = [
        migrations.AddField("school", "got_samples", models.BooleanField(default=False, editable=False))
    ]
