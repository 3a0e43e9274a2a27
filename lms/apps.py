from django.apps import AppConfig


class LmsConfig(AppConfig):
    name = "lms"

    def ready(self) -> None:
        from lms.courses import follow_successors
        from schools.terms import term_ended

        term_ended.connect(follow_successors)
