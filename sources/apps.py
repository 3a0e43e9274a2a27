from django.apps import AppConfig
from django.db.models.signals import post_migrate


class SourcesConfig(AppConfig):
    name = "sources"

    def ready(self) -> None:
        from sources.search.vectors import enable_pgvector

        post_migrate.connect(enable_pgvector, sender=self)
