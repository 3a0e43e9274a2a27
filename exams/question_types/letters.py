"""Options' letters as they are written on paper."""

import re
import unicodedata

NO_ANSWER = re.compile(r"[-–—_./]*|n/a|未答|未作答|空", re.IGNORECASE)


def is_no_answer(text: str) -> bool:
    return bool(NO_ANSWER.fullmatch(unicodedata.normalize("NFKC", text).strip()))


def letters_in(text: str) -> str:
    """`B`, `AC` or `a, c`, in capitals and without what stands between them."""
    return re.sub(r"\bAND\b|[\s,;|/&+.()\[\]、。和]", "", unicodedata.normalize("NFKC", text).upper())
