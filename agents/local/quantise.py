"""Packs weights into llama.cpp's small number formats."""

import ctypes
from collections.abc import Callable
from functools import cache

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Packing

K_BLOCK = 256
PLAIN_BLOCK = 32


@cache
def native_quantiser() -> Callable[..., int] | None:
    """llama.cpp's own routine, where the runtime's library exports it. numpy can't write the K formats."""
    from xllamacpp import xllamacpp as library

    routine = getattr(ctypes.CDLL(library.__file__), "ggml_quantize_chunk", None)
    if routine is not None:
        routine.restype = ctypes.c_size_t
        pointer, number = ctypes.c_void_p, ctypes.c_int64
        routine.argtypes = [ctypes.c_int, pointer, pointer, number, number, number, pointer]
    return routine


def packing_for(shape: tuple[int, ...], *, sensitive: bool) -> Packing:
    """Four bits for most weights, since llama.cpp repacks those for the processor and runs them fastest."""
    if len(shape) == 1 or shape[-1] % PLAIN_BLOCK:
        return Packing.F32
    if shape[-1] % K_BLOCK or native_quantiser() is None:
        return Packing.Q8_0
    return Packing.Q6_K if sensitive else Packing.Q4_K


def packed_bytes(rows: int, width: int, packing: Packing) -> int:
    block, size = gguf.GGML_QUANT_SIZES[packing]
    return int(rows * width // block * size)


def pack(values: np.ndarray, packing: Packing) -> np.ndarray:
    routine = native_quantiser()
    if routine is None or packing == Packing.F32:
        return np.ascontiguousarray(gguf.quantize(values, packing)).view(np.uint8)
    values = np.ascontiguousarray(values, np.float32)
    rows, width = values.shape
    packed = np.empty((rows, packed_bytes(1, width, packing)), np.uint8)
    routine(int(packing), values.ctypes.data, packed.ctypes.data, 0, rows, width, None)
    return packed
