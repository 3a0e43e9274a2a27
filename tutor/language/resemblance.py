"""How one word may stand for another: as a form of it, a relative, or a misspelling."""

from string import ascii_lowercase

from rapidfuzz.distance import OSA, Prefix

from tutor.language.lexicon import bases


def same_word(first: str, second: str) -> bool:
    """Forms of one word, even a wrongly made one: "goed" and "went"."""
    return bool(set(bases(first)) & set(bases(second)))


def same_family(first: str, second: str) -> bool:
    """As "interest", "interested" and "interesting" are."""
    shared = Prefix.similarity(first, second)
    return shared >= 4 and shared >= min(len(first), len(second)) - 3


def misspelt(wrong: str, right: str) -> bool:
    """For a word that a model put in the other's place, which is why it allows so much."""
    distance = OSA.distance(wrong, right)
    if bases(wrong):  # a real word, so only a typing slip: "form" for "from"
        return distance == 1 and wrong[0] == right[0] and len(right) > 3
    return distance <= max(2, len(right) // 2)


def plainly_misspelt(wrong: str, right: str) -> bool:
    """So near that it needs no context."""
    return not bases(wrong) and OSA.distance(wrong, right) <= 1 + (len(right) > 6)


def misspells_some_word(text: str) -> bool:
    """Unlisted, and one letter more or less than a listed word, so hardly a rare one."""
    is_unlisted = text.isalpha() and text.islower() and not bases(text)
    return is_unlisted and any(
        bases(text[:at] + text[at + 1 :]) or _lacks_a_letter(text, at) for at in range(len(text))
    )


def _lacks_a_letter(text: str, at: int) -> bool:
    return any(bases(text[:at] + letter + text[at:]) for letter in ascii_lowercase)
