import json

import pytest

from schools.tenancy import school_scope
from sources.library import add_to_library
from sources.models import Source
from sources.tasks import index

SYNONYMS = [("float", "buoyancy", "浮力"), ("volcano", "lava"), ("bee", "pollen")]


@pytest.fixture
def add_document(transactional_db):
    """add_document(teacher, name, content) puts it in that teacher's library and indexes it."""

    def add(member, name, content):
        data = content.encode() if isinstance(content, str) else content
        with school_scope(member.school):
            source = add_to_library(member.school, data, name, uploaded_by=member, enqueue=False)
            index(str(source.workflow_id))
            return Source.objects.select_related("workflow").get(pk=source.pk)

    return add


@pytest.fixture
def tiny_model(tmp_path, settings):
    """A BERT with no layers, whose synonyms share a direction. It goes through the real loader."""
    import numpy as np
    from safetensors.numpy import save_file
    from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

    words = [(word, meaning) for meaning, group in enumerate(SYNONYMS) for word in group]
    vocabulary = {"?": 0} | {word: number for number, (word, _meaning) in enumerate(words, start=1)}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, unk_token="?"))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.Whitespace()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    directions = np.eye(16, dtype="f4")
    weights = {
        "word_embeddings.weight": np.stack([directions[15] / 1000, *(directions[m] for _word, m in words)]),
        "position_embeddings.weight": np.zeros((512, 16), "f4"),
        "token_type_embeddings.weight": np.zeros((1, 16), "f4"),
        "LayerNorm.weight": np.ones(16, "f4"),
        "LayerNorm.bias": np.zeros(16, "f4"),
    }
    save_file(
        {f"embeddings.{name}": value for name, value in weights.items()}, tmp_path / "model.safetensors"
    )
    config = {"model_type": "bert", "hidden_act": "gelu", "num_hidden_layers": 0, "layer_norm_eps": 1.0}
    (tmp_path / "config.json").write_text(json.dumps(config | {"max_position_embeddings": 512}))
    settings.EXAMGEN_EMBEDDING_MODEL = str(tmp_path)
    return tmp_path
