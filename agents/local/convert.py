"""Turns a publisher's safetensors into a quantised GGUF file, with numpy and no torch."""

import json
import math
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np

from agents.local.quantise import pack, packed_bytes, packing_for
from agents.local.vocabulary import add_vocabulary
from agents.local.weights import Weights, weights_in

ARCHITECTURES = {
    "llama": gguf.MODEL_ARCH.LLAMA,
    "smollm3": gguf.MODEL_ARCH.SMOLLM3,
    "granite": gguf.MODEL_ARCH.GRANITE,
    "qwen2": gguf.MODEL_ARCH.QWEN2,
    "qwen3": gguf.MODEL_ARCH.QWEN3,
}
# For these, llama.cpp rotates neighbouring numbers, where the publisher's code rotates a head's two halves.
INTERLEAVED = {"llama", "smollm3", "granite"}
# An error in these reaches every token, and they are a small part of the work.
SENSITIVE = {"token_embd", "output", "attn_v"}
VALUES_AT_A_TIME = 2_000_000
MAX_THREADS = 8

Config = dict[str, Any]


@dataclass(frozen=True)
class Tensor:
    name: str
    weights: Weights
    packing: gguf.GGMLQuantizationType
    interleaved_head: int  # the rows in a head, when they must change order

    @property
    def size(self) -> int:
        return packed_bytes(self.weights.rows, self.weights.width, self.packing)


def read_config(path: Path) -> Config:
    """Raises ValueError for a model that can't be converted: worth knowing before its weights are fetched."""
    config: Config = json.loads(path.read_bytes())
    if config.get("model_type") not in ARCHITECTURES:
        raise ValueError(f"its architecture is {config.get('model_type')}, not {' / '.join(ARCHITECTURES)}")
    if config.get("quantization_config"):
        raise ValueError("its weights are already quantised for another runtime")
    if _rope(config).get("rope_type", "default") not in ("default", "llama3"):
        raise ValueError("it scales positions in an unknown way")
    return config


def convert(folder: Path, target: Path, on_progress: Callable[[int, int], None]) -> None:
    config = read_config(folder / "config.json")
    tensors = _tensors(folder, config)
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[ARCHITECTURES[config["model_type"]]])
    try:
        _add_shape(writer, config)
        add_vocabulary(writer, folder, config["vocab_size"])
        for tensor in tensors:
            shape, packing = tensor.weights.shape, tensor.packing
            writer.add_tensor_info(tensor.name, shape, np.dtype(np.float32), tensor.size, raw_dtype=packing)
        stretch = _position_stretch(config)
        if stretch is not None:
            writer.add_tensor_info("rope_freqs.weight", stretch.shape, stretch.dtype, stretch.nbytes)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        done, total = 0, sum(tensor.size for tensor in tensors)
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MAX_THREADS)) as pool:
            for tensor in tensors:
                writer.write_tensor_data(_packed(tensor, pool))
                done += tensor.size
                on_progress(done, total)
        if stretch is not None:
            writer.write_tensor_data(stretch)
    finally:
        writer.close()


def _rope(config: Config) -> Config:
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    return {"rope_theta": config.get("rope_theta", 10000), "rope_type": rope.get("type", "default"), **rope}


def _head_size(config: Config) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def _add_shape(writer: gguf.GGUFWriter, config: Config) -> None:
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config.get("num_key_value_heads", config["num_attention_heads"]))
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_rope_freq_base(float(_rope(config)["rope_theta"]))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    if config["model_type"] == "granite":
        writer.add_attention_scale(float(config["attention_multiplier"]))
        writer.add_embedding_scale(float(config["embedding_multiplier"]))
        writer.add_residual_scale(float(config["residual_multiplier"]))
        writer.add_logit_scale(float(config["logits_scaling"]))


def _position_stretch(config: Config) -> np.ndarray | None:
    """Llama 3.1 and later slow their long position waves down, and blend into the short ones."""
    rope = _rope(config)
    if rope["rope_type"] != "llama3":
        return None
    head = _head_size(config)
    wavelengths = 2 * math.pi * rope["rope_theta"] ** (np.arange(0, head, 2) / head)
    low, high = rope["low_freq_factor"], rope["high_freq_factor"]
    blend = np.clip((rope["original_max_position_embeddings"] / wavelengths - low) / (high - low), 0, 1)
    return np.asarray(1 / ((1 - blend) / rope["factor"] + blend), np.float32)


def _tensors(folder: Path, config: Config) -> list[Tensor]:
    names = gguf.get_tensor_name_map(ARCHITECTURES[config["model_type"]], config["num_hidden_layers"])
    tensors = []
    for path in sorted(folder.glob("model*.safetensors")):
        for weights in weights_in(path):
            tied = weights.name == "lm_head.weight" and config.get("tie_word_embeddings")
            if tied or weights.name.endswith("inv_freq"):
                continue
            name = names.get_name(weights.name, try_suffixes=(".weight", ".bias"))
            rotated = config["model_type"] in INTERLEAVED and weights.name.split(".")[-2] in (
                "q_proj",
                "k_proj",
            )
            if name is None or (rotated and name.endswith(".bias")):
                raise ValueError(f"it has unknown weights, {weights.name}")
            packing = packing_for(weights.shape, sensitive=name.split(".")[-2] in SENSITIVE)
            tensors.append(Tensor(name, weights, packing, _head_size(config) if rotated else 0))
    if not tensors:
        raise ValueError("it has no model*.safetensors file")
    return tensors


def _packed(tensor: Tensor, pool: ThreadPoolExecutor) -> np.ndarray:
    weights, head = tensor.weights, tensor.interleaved_head
    step = max(1, VALUES_AT_A_TIME // weights.width // (head or 1)) * (head or 1)
    packed = np.empty((weights.rows, packed_bytes(1, weights.width, tensor.packing)), np.uint8)

    def pack_from(first: int) -> None:
        values = weights.read(first, min(step, weights.rows - first))
        if head:
            values = values.reshape(-1, 2, head // 2, weights.width).swapaxes(1, 2).reshape(values.shape)
        packed[first : first + step] = pack(values, tensor.packing)

    list(pool.map(pack_from, range(0, weights.rows, step)))
    return packed
