"""Templates: questions with variables. Nothing here knows a question type; `exams.copies` draws copies."""

from exams.variables.draws import Picks, Values, candidates, values_of
from exams.variables.fill import SLOT, fill, filled

__all__ = ["SLOT", "Picks", "Values", "candidates", "fill", "filled", "values_of"]
