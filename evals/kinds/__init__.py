"""The kinds of suite. A new one is a file here and an entry in this list."""

from evals.kinds import assistant, generation, key_checking, marking, tutor
from evals.kinds.shape import SuiteKind

KINDS: dict[str, SuiteKind] = {
    kind.name: kind for kind in (assistant.KIND, key_checking.KIND, generation.KIND, marking.KIND, tutor.KIND)
}
