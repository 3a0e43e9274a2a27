"""The one place in generation that asks whether a model is the embedded one."""

from collections.abc import Sequence

from agents.checking.solvers import solving_models
from agents.generation.writers.capable import CapableWriter
from agents.generation.writers.embedded.writer import EmbeddedWriter
from agents.generation.writers.protocol import Writer
from agents.providers import ModelHandle


def writer_for(model: ModelHandle, quoted: Sequence[str] = ()) -> Writer:
    return (EmbeddedWriter if model.embedded else CapableWriter)(model, quoted)


def checking_writers() -> list[Writer]:
    """Of the models that check a question, the least able first, and otherwise the second model last."""
    return sorted(map(writer_for, solving_models()), key=lambda writer: writer.source_size)
