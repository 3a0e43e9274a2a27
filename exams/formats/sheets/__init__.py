"""Questions as the rows of a table: CSV, XLSX, and tables in Word."""

from exams.formats.sheets.writer import template_exam

__all__ = ["template_exam"]
