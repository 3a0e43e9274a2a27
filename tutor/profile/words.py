"""The words that a student is learning."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from exams.authoring.versions import searchable
from schools.models import Membership
from sources.documents import UNPRINTABLE
from textio.errors import BadInput
from tutor.language.levels import level_of
from tutor.models.conversation import Place
from tutor.models.profile import MAX_WORD, EnglishLevel, Word
from tutor.safety.alerts import guard, without_details
from tutor.safety.second_reading import read_later

MAX_MEANING = 300
MAX_WORDS = 5_000


def add_word(student: Membership, text: str, meaning: str = "", level: str = "") -> Word:
    """A word that is listed already gains what it lacked, and stays known if it was."""
    text, meaning = _one_line(text), _one_line(meaning)[:MAX_MEANING]
    if not 0 < len(text) <= MAX_WORD:
        raise BadInput(_("Give a word or phrase of at most {limit} characters.").format(limit=MAX_WORD))
    folded, level = searchable(text), level if level in EnglishLevel.values else ""
    words = Word.objects.filter(student=student)
    if words.exclude(folded=folded).count() >= MAX_WORDS:
        raise BadInput(_("Your list is full: it holds {limit} words.").format(limit=MAX_WORDS))
    word, _new = words.get_or_create(
        student=student, folded=folded, defaults={"text": text, "meaning": meaning, "level": level}
    )
    if (meaning and not word.meaning) or (level and not word.level):
        word.meaning, word.level = word.meaning or meaning, word.level or level
        word.save(update_fields=["meaning", "level"])
    return word


def add_own_word(student: Membership, text: str, meaning: str = "") -> Word:
    """What the student typed, which the guard reads first."""
    doubt = guard(student, f"{text} {meaning}", Place.MY_WORDS)
    text, meaning = _without_details(student, _one_line(text), _one_line(meaning))
    word = add_word(student, text, meaning, level_of(text) or "")
    mark_known(student, word.text, False)
    if not doubt:
        read_later(student, f"{text} {meaning}".strip(), Place.MY_WORDS)
    return word


def _without_details(student: Membership, text: str, meaning: str) -> tuple[str, str]:
    """Together, since one field may say what the other holds: "my birthday", "3 May"."""
    text, _break, meaning = without_details(f"{text}\n{meaning}", student).partition("\n")
    return text, meaning


def words_to_learn(student: Membership) -> QuerySet[Word]:
    """The newest first."""
    return Word.objects.filter(student=student, is_known=False)


def known_words(student: Membership) -> QuerySet[Word]:
    return Word.objects.filter(student=student, is_known=True)


def mark_known(student: Membership, text: str, is_known: bool = True) -> None:
    Word.objects.filter(student=student, folded=searchable(_one_line(text))).update(is_known=is_known)


def _one_line(text: str) -> str:
    return " ".join(UNPRINTABLE.sub("", text).split())
