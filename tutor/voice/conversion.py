"""From a Whisper model's safetensors to CTranslate2's 8-bit format, once and without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from agents.local.model_files import folder_for
from textio.hub_files import fetch_files

ORIGINALS = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


def speech_model_folder(name: str) -> Path:
    """`name` is a hub repository or a folder. A folder that is already converted is used as it is."""
    source = Path(name).expanduser()
    if (source / "model.bin").is_file():
        return source
    home = folder_for(name)
    home.mkdir(parents=True, exist_ok=True)
    target, part = home / "speech", home / "speech.part"
    with FileLock(home / "lock"):
        if not target.is_dir():
            shutil.rmtree(part, ignore_errors=True)
            part.mkdir()
            _convert(source if source.is_dir() else fetch_files(name, ORIGINALS), part)
            part.replace(target)
    return target


def _convert(source: Path, target: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    config, generation, tokenizer = (json.loads((source / name).read_bytes()) for name in ORIGINALS[:3])
    if config.get("model_type") != "whisper":
        raise ValueError("it is not a Whisper model")
    spec = WhisperSpec(
        *(
            config[f"{side}_{size}"]
            for side in ("encoder", "decoder")
            for size in ("layers", "attention_heads")
        )
    )
    stored = load_file(source / ORIGINALS[3])
    _fill(
        spec,
        {name.removeprefix("model."): each.astype(np.float32, copy=False) for name, each in stored.items()},
    )
    ids = tokenizer["model"]["vocab"] | {each["content"]: each["id"] for each in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.__getitem__)
    timestamps = (f"<|{at * 0.02:.2f}|>" for at in range(config["vocab_size"] - len(tokens)))
    spec.register_vocabulary([*tokens, *timestamps])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _fill(spec: Any, weights: dict[str, np.ndarray]) -> None:
    def linear(target: Any, *names: str) -> None:
        """Several projections of one input become one. Whisper's keys have no bias."""
        parts = [weights[f"{name}.weight"] for name in names]
        biases = [weights.get(f"{name}.bias", np.zeros(len(parts[0]), np.float32)) for name in names]
        target.weight, target.bias = np.concatenate(parts), np.concatenate(biases)

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(target: Any, name: str, *groups: tuple[str, ...]) -> None:
        for part, group in zip(target.linear, groups, strict=True):
            linear(part, *(f"{name}.{each}_proj" for each in group))
        norm(target.layer_norm, f"{name}_layer_norm")

    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    for side in ("encoder", "decoder"):
        half = getattr(spec, side)
        half.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(half.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(half.layer):
            name = f"{side}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", ("q", "k", "v"), ("out",))
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", ("q",), ("k", "v"), ("out",))
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
