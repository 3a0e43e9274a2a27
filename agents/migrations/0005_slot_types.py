from django.db import migrations, models

import exams.question_types


class Migration(migrations.Migration):

    dependencies = [
        ('agents', '0004_what_a_change_left'),
    ]

    operations = [
        migrations.AlterField(
            model_name='slot',
            name='type',
            field=models.CharField(choices=exams.question_types.type_choices, max_length=10),
        ),
    ]
