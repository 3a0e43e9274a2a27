from django.db import migrations


def fill(apps, schema_editor):
    for name, keys in {"Membership": ["name_key", "number_key"], "SchoolClass": ["name_key"]}.items():
        for row in apps.get_model("schools", name)._base_manager.all():
            row.save(update_fields=keys)


class Migration(migrations.Migration):
    dependencies = [("schools", "0004_care_and_name_order")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
