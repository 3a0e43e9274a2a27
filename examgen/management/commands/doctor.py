import sys
from dataclasses import asdict
from typing import Any

from django.core.management import CommandParser

from examgen.operations.diagnosis import Health, diagnose
from schools.commands import FAILED, JsonCommand


class Command(JsonCommand):
    help = "Name what is wrong with the database, the broker, the models or the disk."
    uses_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--no-model", action="store_true", help="don't make a test call to the models")

    def handle(self, *args: Any, no_model: bool, **options: Any) -> None:
        symptoms = []
        for symptom in diagnose(call_models=not no_model):
            self.tell(f"{symptom.health:<8}{symptom.part:<10}{symptom.detail}")
            symptoms.append(symptom)
        is_well = all(symptom.health != Health.FAILED for symptom in symptoms)
        self.print_json({"ok": is_well, "parts": [asdict(symptom) for symptom in symptoms]})
        if not is_well:
            sys.exit(FAILED)
