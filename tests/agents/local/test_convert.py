import gguf
import httpx
import numpy as np
import pytest

from agents.local import local_endpoint, quantise
from agents.local.chat_template import template_override
from agents.local.convert import convert
from tests.agents.local.tiny_model import HEAD, write_tiny_model

GRANITE = dict.fromkeys(
    ["attention_multiplier", "embedding_multiplier", "residual_multiplier", "logits_scaling"], 1
)
LLAMA_3 = {
    "rope_type": "llama3",
    "factor": 8,
    "low_freq_factor": 1,
    "high_freq_factor": 4,
    "original_max_position_embeddings": 512,
}


@pytest.mark.parametrize("native", [True, False])
def test_weights_keep_their_values_and_heads_are_interleaved(tmp_path, monkeypatch, native):
    if not native:
        monkeypatch.setattr(quantise, "native_quantiser", lambda: None)
    monkeypatch.setattr("agents.local.convert.VALUES_AT_A_TIME", 20_000)
    saved = write_tiny_model(tmp_path / "tiny")
    convert(tmp_path / "tiny", tmp_path / "m.gguf", lambda done, total: None)
    tensors = gguf.GGUFReader(tmp_path / "m.gguf").tensors
    stored = {tensor.name: gguf.dequantize(tensor.data, tensor.tensor_type) for tensor in tensors}
    np.testing.assert_array_equal(stored["output_norm.weight"], saved["model.norm.weight"])
    np.testing.assert_allclose(stored["token_embd.weight"], saved["model.embed_tokens.weight"], atol=0.02)
    rows = [head + half + at for head in (0, HEAD) for at in range(HEAD // 2) for half in (0, HEAD // 2)]
    keys = saved["model.layers.0.self_attn.k_proj.weight"][rows]
    np.testing.assert_allclose(stored["blk.0.attn_k.weight"], keys, atol=0.06)


@pytest.mark.processes
@pytest.mark.parametrize(
    ("model_type", "config"),
    [
        ("llama", {"rope_scaling": LLAMA_3}),
        ("smollm3", {}),
        ("granite", GRANITE),
        ("qwen2", {}),
        ("qwen3", {}),
    ],
)
def test_llama_cpp_runs_each_architecture(tmp_path, model_type, config):
    write_tiny_model(tmp_path / "tiny", model_type, **config)
    convert(tmp_path / "tiny", tmp_path / "m.gguf", lambda done, total: None)
    assert ("<think>" in template_override(tmp_path / "m.gguf")) == (model_type == "smollm3")
    endpoint = local_endpoint(str(tmp_path / "m.gguf"))
    body = {"messages": [{"role": "user", "content": "Hi"}], "grammar": 'root ::= "ok"', "max_tokens": 5}
    headers = {"Authorization": f"Bearer {endpoint.api_key}"}
    reply = httpx.post(f"{endpoint.base_url}/chat/completions", json=body, headers=headers, timeout=60)
    assert reply.json()["choices"][0]["message"]["content"] == "ok"
