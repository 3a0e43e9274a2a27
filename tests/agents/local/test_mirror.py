"""huggingface/huggingface_hub#4475: a mirror passes on Xet's headers, but Xet's server isn't behind it."""

import pytest
from huggingface_hub import constants

from sources.search import embeddings
from tutor.voice import conversion

FILES = {name: name.encode() for name in (*embeddings.MODEL_FILES, *conversion.ORIGINALS)}


@pytest.fixture
def mirror(loopback_hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", False)
    loopback_hub.uses_xet = True
    loopback_hub.repositories["a/b"] = FILES
    return loopback_hub


def test_the_search_model_arrives_through_a_mirror(mirror, settings):
    settings.EXAMGEN_EMBEDDING_MODEL = "a/b"
    with pytest.raises(embeddings.EmbeddingsUnavailable):  # these files are no model
        embeddings.fetch_encoder()
    assert (embeddings.model_folder() / "model.safetensors").read_bytes() == b"model.safetensors"


def test_the_speech_model_arrives_through_a_mirror(mirror, monkeypatch):
    monkeypatch.setattr(conversion, "_convert", lambda source, target: None)
    conversion.speech_model_folder("a/b")
    assert [name for name, _start in mirror.downloads] == list(conversion.ORIGINALS)
