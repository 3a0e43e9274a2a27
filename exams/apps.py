from django.apps import AppConfig


class ExamsConfig(AppConfig):
    name = "exams"

    def ready(self) -> None:
        import exams.models.paper  # noqa: F401
        from exams.results.erasure import forget_student
        from schools.personal_data import before_erasure

        before_erasure.connect(forget_student)
