"""Reads safetensors files a few rows at a time, so that memory stays small whatever the model's size."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

MAX_HEADER_BYTES = 50_000_000
STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


@dataclass(frozen=True)
class Weights:
    name: str
    shape: tuple[int, ...]
    number_type: str
    path: Path
    offset: int

    @property
    def rows(self) -> int:
        return math.prod(self.shape[:-1])

    @property
    def width(self) -> int:
        return self.shape[-1]

    def read(self, first_row: int, rows: int) -> np.ndarray:
        stored = np.dtype(STORED_AS[self.number_type])
        start = self.offset + first_row * self.width * stored.itemsize
        values = np.fromfile(self.path, stored, rows * self.width, offset=start).reshape(rows, self.width)
        if self.number_type == "BF16":  # numpy has no such type; it is the upper half of a float32
            return (values.astype(np.uint32) << 16).view(np.float32)
        return values.astype(np.float32)


def weights_in(path: Path) -> Iterator[Weights]:
    with path.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        if not 0 < length <= MAX_HEADER_BYTES:
            raise ValueError(f"{path.name} is not a safetensors file")
        header = json.loads(file.read(length))
    header.pop("__metadata__", None)
    for name, entry in header.items():
        start, end = (8 + length + offset for offset in entry["data_offsets"])
        if entry["dtype"] not in STORED_AS:
            raise ValueError(f"{name} is stored as {entry['dtype']}")
        if end > path.stat().st_size:
            raise ValueError(f"{path.name} is cut short")
        yield Weights(name, tuple(entry["shape"]), entry["dtype"], path, start)
