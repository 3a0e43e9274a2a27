"""What a class's answers say about an exam's questions."""

from exams.statistics.analysis import SUSPECT_KEY, Analysis, ItemStatistics, Script, analyse, can_be_flagged
from exams.statistics.results import results_json

__all__ = ["SUSPECT_KEY", "Analysis", "ItemStatistics", "Script", "analyse", "can_be_flagged", "results_json"]
