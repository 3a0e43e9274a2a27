from django.db import migrations


def mark_exams_for_some(apps, schema_editor):
    exams = apps.get_model("exams", "Exam")
    meant = exams.meant_for.through._base_manager.values("exam")
    exams._base_manager.filter(pk__in=meant).update(for_some=True)


def link_workflows(apps, schema_editor):
    exams = apps.get_model("exams", "Exam")
    link = exams.workflows.through
    known = {str(pk): pk for pk in exams._base_manager.values_list("pk", flat=True)}
    workflows = apps.get_model("telemetry", "Workflow")._base_manager
    named = workflows.filter(name__in=["exam_generation", "exam_check"]).values_list("pk", "input__exam")
    links = [link(exam_id=known[exam], workflow_id=pk) for pk, exam in named if exam in known]
    link._base_manager.bulk_create(links, 500, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("exams", "0007_approvals_for_one_exam")]

    operations = [
        migrations.RunPython(mark_exams_for_some, migrations.RunPython.noop),
        migrations.RunPython(link_workflows, migrations.RunPython.noop),
    ]
