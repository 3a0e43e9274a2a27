"""The check that computes keys. Each reader knows some wordings, and matches a whole stem or nothing."""

from exams.checks.computed.keys import computed_key

__all__ = ["computed_key"]
