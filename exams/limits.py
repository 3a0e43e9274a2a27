"""How much one file or one question may hold. docs/reference/limits.md states the same figures."""

from decimal import Decimal

MAX_FILE_BYTES = 50 * 1024 * 1024
MAX_QUESTIONS = 20_000
MAX_LINES = 1_000_000
MAX_PAPER_PAGES = 200  # of a PDF or a scan
MAX_OPTIONS = 26  # one for each letter
MAX_BLANKS = 50
MAX_ANSWERS = 100  # accepted answers of one blank
MAX_IMAGES = 20  # of one stem or one option
MAX_TEXT = 20_000  # characters of a stem, an option or an explanation
MAX_PASSAGE = 100_000
MAX_ENTRY = 1_000  # an item to order, or one side of a pair
MAX_ANSWER = 1_000
MAX_NAME = 200  # a title, topic or unit
MAX_ID = 100
MAX_SUBJECT = 100
MAX_PART = 20  # a part's label, such as (1)
MAX_SECTIONS = 200
MAX_RUBRIC_LINES = 30
MAX_WRITTEN = 20_000  # characters of a written answer
MAX_POINTS = Decimal(1000)
MAX_TOTAL = Decimal(100_000)  # the points that an exam aims at
MAX_VARIABLES = 60
MAX_CONDITIONS = 30
MAX_VALUES = 200  # that a variable is one of
MAX_EXPRESSION = 500
