"""The skill library: problems as data, from which templates of several types are made without a model."""

from exams.skills.files import library, read_skill
from exams.skills.shape import Skill
from exams.skills.templates import has_form, templates_from

__all__ = ["Skill", "has_form", "library", "read_skill", "templates_from"]
