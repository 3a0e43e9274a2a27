"""Fills in a printed answer sheet as a student would. Lengths are in millimetres, and black is darkness 1."""

from collections.abc import Collection, Mapping
from typing import Self

import cv2
import numpy as np

from exams.answer_sheets.layout import RADIUS, Box, Bubble, Page
from textio.pages.files import page_images

DPI = 200
SCALE = DPI / 25.4
REACH = round(5 * SCALE)  # pixels round a bubble that its mark may touch
PEN, PENCIL, FAINT, RUBBED_OUT, HALF_RUBBED = (0.7, 0.95), (0.5, 0.85), (0.15, 0.3), (0.02, 0.12), (0.2, 0.35)


class Hand:
    """One student's pencil or pen, on one page."""

    def __init__(self, printed: np.ndarray, seed: int = 0) -> None:
        self.pixels = printed.copy()
        self.random = np.random.default_rng(seed)
        self.has_pen = self.random.random() < 0.35
        self.darkness = self.random.uniform(*(PEN if self.has_pen else PENCIL))

    @classmethod
    def on(cls, pdf: bytes, number: int = 1, seed: int = 0) -> Self:
        return cls(np.asarray(next(page_images(pdf, "sheets.pdf", mode="L", dpi=DPI, first=number))), seed)

    def answer(self, page: Page, answers: Mapping[int, str], written: Collection[int] = ()) -> Self:
        """By the question's place, or -1 for a student number: "AC" in one row, or "CA-B" in four."""
        for grid in page.all_grids:
            text = answers.get(grid.place, "")
            for row, letters in zip(grid.rows, [text] if len(grid.rows) == 1 else text, strict=False):
                for bubble in row:
                    if bubble.label in letters:
                        self.fill(bubble)
        for box in page.boxes:
            if box.place in written:
                self.write(box)
        return self

    def fill(self, bubble: Bubble, darkness: tuple[float, float] | None = None) -> None:
        """Strokes to and fro, or round and round, that miss or cross the ring a little."""
        radius, width = RADIUS * self.random.uniform(0.8, 1.08), self.random.uniform(0.45, 0.8)
        steps = np.linspace(-1, 1, round(2 * radius / width * self.random.uniform(1.6, 2.6)))
        if self.random.random() < 0.7:
            line = steps + 1j * np.sqrt(1 - steps**2) * (-1) ** np.arange(len(steps))
            line = np.concatenate([line, line[1:][::-1].conj()])
        else:
            turns = np.linspace(0, 1, 8 * len(steps))
            line = turns * np.exp(1j * np.pi * len(steps) * turns)
        line = line * (radius - width / 3) * np.exp(1j * self.random.uniform(0, np.pi))
        tone = self.random.uniform(*darkness) if darkness else self.darkness * self.random.uniform(0.9, 1.08)
        self._draw(bubble, [line], width, tone, smear=0.3 if tone < 0.36 else 0.06)

    def tick(self, bubble: Bubble) -> None:
        line = np.array([-1.4, -0.3 + 1.2j, 2.2 - 2.2j]) * self.random.uniform(0.7, 1.3)
        self._draw(bubble, [line], self.random.uniform(0.35, 0.7), self.darkness)

    def cross(self, bubble: Bubble, size: tuple[float, float] = (1.2, 2.4)) -> None:
        line = np.array([-1 - 1j, 1 + 1j]) * self.random.uniform(*size)
        self._draw(bubble, [line, line.conj()], self.random.uniform(0.35, 0.7), self.darkness)

    def cross_out(self, bubble: Bubble) -> None:
        self.fill(bubble)
        self.cross(bubble, (2.5, 3.2))

    def write(self, box: Box, text: str = "x = 42") -> None:
        at = round((box.area.x + 4) * SCALE), round((box.area.y + 7.5) * SCALE)
        grey = round(255 * (1 - self.darkness))
        cv2.putText(self.pixels, text, at, cv2.FONT_HERSHEY_SCRIPT_SIMPLEX, 1.5, (grey,), 3, cv2.LINE_AA)

    def _draw(
        self, bubble: Bubble, lines: list[np.ndarray], width: float, darkness: float, smear: float = 0.06
    ) -> None:
        """Each line is of complex numbers, measured from the bubble's middle."""
        ink, off = np.zeros((2 * REACH,) * 2, np.uint8), self.random.normal(0, 0.18, 2)
        for line in lines:
            points = np.column_stack([line.real, line.imag]) + self.random.normal(off, 0.1, (len(line), 2))
            sixteenths = ((points * SCALE + REACH) * 16).astype(np.int32)
            cv2.polylines(ink, [sixteenths], False, (255,), round(width * SCALE), cv2.LINE_AA, 4)
        grain = self.random.normal(1, 0.06 if self.has_pen else 0.25, ink.shape)
        shade = cv2.GaussianBlur(ink / 255 * grain, (0, 0), smear * SCALE) * darkness
        x, y = round(bubble.x * SCALE), round(bubble.y * SCALE)
        under = self.pixels[y - REACH : y + REACH, x - REACH : x + REACH]
        under[:] = under * (1 - shade.clip(0, 1))
