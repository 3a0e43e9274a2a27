"""Turns a filled-in page into the JPEG that a copier or a phone would make of it."""

import cv2
import numpy as np

from evals.benchmarks.scan.pencil import DPI

PHOTO_SIDES = (1_600, 2_000, 3_264, 4_032)  # as sent by a chat program, up to 12 megapixels
MESH = 16


def scanned(page: np.ndarray, seed: int = 0) -> bytes:
    """At 150 to 300 dpi, printed a little small, skewed and any way up."""
    random = np.random.default_rng(seed)
    height, width = page.shape
    scale = random.choice([150, 200, 300]) / DPI
    move = cv2.getRotationMatrix2D(
        (width / 2, height / 2), random.uniform(-2.5, 2.5), random.uniform(0.93, 1)
    )
    move[:, 2] += random.uniform(-12, 12, 2)
    soft = cv2.GaussianBlur(page, (0, 0), random.uniform(0.4, 1.1))
    pixels = cv2.warpAffine(
        soft, move * scale, (round(width * scale), round(height * scale)), borderValue=(255,)
    )
    black, white = random.uniform(0, 45), random.uniform(220, 255)
    levels = black + (white - black) * np.linspace(0, 1, 256) ** random.uniform(0.85, 1.25)
    return _jpeg(_noisy(cv2.LUT(pixels, levels.astype(np.uint8)), random.uniform(1, 5), random), random)


def photographed(page: np.ndarray, seed: int = 0, longest_side: int = 0) -> bytes:
    """On a desk, tilted, curled and any way up, under uneven light and a shadow."""
    random = np.random.default_rng(seed)
    height = longest_side or int(random.choice(PHOTO_SIDES))
    width = height * 3 // 4
    sources = cv2.resize(_mesh(page.shape, width, height, random), (width, height))
    paper = cv2.convertScaleAbs(
        cv2.GaussianBlur(page, (0, 0), page.shape[0] / height * 0.5), alpha=0.82, beta=random.uniform(15, 40)
    )
    pixels = cv2.remap(paper, sources, None, cv2.INTER_LINEAR, borderValue=(random.uniform(15, 220),))
    pixels = cv2.multiply(pixels, cv2.resize(_light(random), (width, height)), scale=1 / 255)
    pixels = cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.05, 0.25) * height / 350)
    shake = np.zeros((round(random.uniform(0, 0.35) * height / 350) * 2 + 1,) * 2, np.float32)
    (shake if random.random() < 0.5 else shake.T)[len(shake) // 2] = 1 / len(shake)
    pixels = _noisy(cv2.filter2D(pixels, -1, shake), random.uniform(2, 7), random)
    tinted = [cv2.convertScaleAbs(pixels, alpha=each) for each in (random.uniform(0.8, 1), 0.98, 1)]
    return _jpeg(cv2.merge(tinted), random)


def _mesh(shape: tuple[int, ...], width: int, height: int, random: np.random.Generator) -> np.ndarray:
    """The place on the page that each part of the photo shows."""
    size = np.array(shape[::-1])
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    turn = np.radians(random.uniform(-12, 12))
    seen = (corners * size / size[1] + random.uniform(-0.09, 0.09, (4, 2))) @ np.array(
        [(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))]
    )
    half = np.array([width, height]) / 2
    seen = seen * (half / abs(seen).max(axis=0)).min() * random.uniform(0.8, 0.98) + half
    back = cv2.getPerspectiveTransform(seen.astype(np.float32), ((corners + 1) / 2).astype(np.float32))
    xs, ys = ((np.arange(side // MESH) + 0.5) * side / (side // MESH) for side in (width, height))
    mesh = cv2.perspectiveTransform(np.stack(np.meshgrid(xs, ys), axis=2), back)
    along = random.integers(2)
    wave = np.sin(mesh[..., along] * np.pi * random.uniform(0.8, 2) + random.uniform(0, np.pi))
    lift = random.uniform(-0.01, 0.01, 2) + random.uniform(-0.02, 0.02) * (mesh - 0.5)
    return ((mesh + wave[..., None] * lift) * size).astype(np.float32)


def _light(random: np.random.Generator) -> np.ndarray:
    light = cv2.resize(random.uniform(0.65, 1, (3, 3)), (300, 400), interpolation=cv2.INTER_CUBIC)
    shadow = np.ones_like(light)
    hand = np.array(cv2.convexHull(random.uniform(-100, 450, (4, 2)).astype(np.int32)))
    cv2.fillConvexPoly(shadow, hand, (random.uniform(0.5, 1),))
    return cv2.convertScaleAbs(light * cv2.GaussianBlur(shadow, (0, 0), random.uniform(1.5, 12)), alpha=255)


def _noisy(pixels: np.ndarray, strength: float, random: np.random.Generator) -> np.ndarray:
    tile = random.normal(0, strength, (509, 509)).round().astype(np.int16)
    height, width = pixels.shape
    noise = np.tile(tile, (height // 509 + 1, width // 509 + 1))[:height, :width]
    return cv2.add(pixels, noise, dtype=cv2.CV_8U)


def _jpeg(pixels: np.ndarray, random: np.random.Generator) -> bytes:
    if turns := random.integers(4):
        pixels = cv2.rotate(pixels, int(turns) - 1)
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(50, 93))])[1].tobytes()
