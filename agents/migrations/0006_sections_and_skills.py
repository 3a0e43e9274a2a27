from decimal import Decimal
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('agents', '0005_slot_types'),
    ]

    operations = [
        migrations.AddField(
            model_name='slot',
            name='gaps',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='slot',
            name='like',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='slot',
            name='points',
            field=models.DecimalField(decimal_places=7, default=Decimal('1'), max_digits=13),
        ),
        migrations.AddField(
            model_name='slot',
            name='section',
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name='slot',
            name='skill',
            field=models.CharField(blank=True, max_length=100),
        ),
    ]
