from django.apps import AppConfig


class ExamsConfig(AppConfig):
    name = "exams"

    def ready(self) -> None:
        from exams.assignments.access import lock_for_erasure
        from exams.assignments.standing_time import follow_students
        from exams.assignments.upgrades import assign_archived_classes
        from exams.results.erasure import forget_student
        from exams.results.upgrades import upgrade_results, upgrade_totals
        from schools.archive.layout import school_restored
        from schools.people import needs_changed
        from schools.personal_data import before_erasure

        before_erasure.connect(lock_for_erasure)  # first, so that the locks are taken in one order
        before_erasure.connect(forget_student)
        needs_changed.connect(follow_students)
        school_restored.connect(assign_archived_classes)
        school_restored.connect(upgrade_results)
        school_restored.connect(upgrade_totals)
