from typing import Any

from django.core.management import CommandError

from schools.commands import JsonCommand
from sources.search.embeddings import EmbeddingsUnavailable


class Command(JsonCommand):
    help = "Train the safety guard's meaning classifier again, after its examples have changed."
    uses_database = False

    def handle(self, *args: Any, **options: Any) -> None:
        from tutor.safety.semantic import TRAINED, train

        try:
            self.print_json({"examples": train(), "file": str(TRAINED)})
        except (EmbeddingsUnavailable, OSError) as error:
            raise CommandError(error) from error
