"""A one-layer model with random weights, saved as a publisher would save it."""

import json

import numpy as np
from gguf.vocab import bytes_to_unicode

WIDTH, HEAD = 256, 64
SPECIAL = ["<|im_start|>", "<|im_end|>"]


def write_tiny_model(folder, model_type="llama", **more_config):
    """Gives the weights as they were saved, by name."""
    folder.mkdir()
    tokens = [*bytes_to_unicode().values(), "ab"]
    size = len(tokens) + len(SPECIAL)
    config = {
        "model_type": model_type,
        "vocab_size": size,
        "hidden_size": WIDTH,
        "intermediate_size": WIDTH,
        "num_hidden_layers": 1,
        "num_attention_heads": WIDTH // HEAD,
        "num_key_value_heads": 2,
        "max_position_embeddings": 2048,
        "rms_norm_eps": 1e-5,
        "tie_word_embeddings": True,
        **more_config,
    }
    added = [{"id": len(tokens) + at, "content": text, "special": True} for at, text in enumerate(SPECIAL)]
    files = {
        "config.json": config,
        "tokenizer.json": {
            "model": {
                "type": "BPE",
                "vocab": {text: at for at, text in enumerate(tokens)},
                "merges": ["a b"],
            },
            "pre_tokenizer": {"type": "ByteLevel"},
            "added_tokens": added,
        },
        "tokenizer_config.json": {"eos_token": "<|im_end|>", "chat_template": "<|im_start|>{{ messages }}"},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    return _write_weights(folder / "model.safetensors", _shapes(model_type, size))


def _shapes(model_type, vocabulary):
    rows = {"q": WIDTH, "k": 2 * HEAD, "v": 2 * HEAD, "o": WIDTH}
    layer = {f"self_attn.{part}_proj.weight": (count, WIDTH) for part, count in rows.items()}
    layer |= {f"mlp.{part}_proj.weight": (WIDTH, WIDTH) for part in ("gate", "up", "down")}
    layer |= {f"{part}_layernorm.weight": (WIDTH,) for part in ("input", "post_attention")}
    if model_type == "qwen2":
        layer |= {f"self_attn.{part}_proj.bias": (rows[part],) for part in "qkv"}
    if model_type == "qwen3":
        layer |= {f"self_attn.{part}_norm.weight": (HEAD,) for part in "qk"}
    outer = {"model.embed_tokens.weight": (vocabulary, WIDTH), "model.norm.weight": (WIDTH,)}
    return outer | {f"model.layers.0.{name}": shape for name, shape in layer.items()}


def _write_weights(path, shapes):
    random = np.random.default_rng(0)
    header, data, weights = {}, b"", {}
    for name, shape in shapes.items():
        upper_halves = (random.normal(0, 0.1, shape).astype(np.float32).view(np.uint32) >> 16).astype("<u2")
        weights[name] = (upper_halves.astype(np.uint32) << 16).view(np.float32)
        offsets = [len(data), len(data) + upper_halves.nbytes]
        header[name] = {"dtype": "BF16", "shape": shape, "data_offsets": offsets}
        data += upper_halves.tobytes()
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + data)
    return weights
