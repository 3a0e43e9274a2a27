"""Fills in answer sheets by simulation, scans half and photographs half, and reads them as `scan` does."""

import multiprocessing
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import django
from PIL import Image

from evals.benchmarks._memory import peak_megabytes
from evals.benchmarks.scan.capture import photographed, scanned
from evals.benchmarks.scan.pile import ANSWERS, UNCLEAR, Meant, copier_pdf, filled_sheets, one_page_exam
from exams.answer_sheets.report import scan_files

KINDS = {"scans": scanned, "photos": photographed}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--answers", type=int, default=10_000, help=f"{ANSWERS} to a sheet")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--unclear", type=float, default=UNCLEAR, help="the share that must be doubted")


def run(answers: int = 10_000, seed: int = 1, unclear: float = UNCLEAR, **options: Any) -> dict[str, Any]:
    each = max(answers // ANSWERS // len(KINDS), 1)
    results: dict[str, Any] = {}
    with tempfile.TemporaryDirectory() as folder:
        for at, (kind, capture) in enumerate(KINDS.items()):
            first, meant = seed * 100_000 + at * each, {}
            for student, pixels, answered in filled_sheets(range(first, first + each), unclear):
                meant[str(student)] = answered
                Path(folder, f"{kind}-{student}.jpg").write_bytes(capture(pixels, student))
            results[kind] = _read(sorted(Path(folder).glob(f"{kind}-*")), meant)
        if each >= 10:
            results["growth"] = _growth(sorted(Path(folder).glob("scans-*")))
    totals = {
        name: sum(results[kind].get(name, 0) for kind in KINDS) for name in ("answers", "misread", "doubted")
    }
    return {**totals, "doubted_share": round(totals["doubted"] / max(totals["answers"], 1), 4), **results}


def score(sheet: dict[str, Any], meant: Meant) -> Counter[str]:
    """An unclear mark that isn't doubted is misread, whatever it was read as."""
    return Counter(
        answers=len(meant.answers) + len(meant.unclear),
        misread=sum(text != meant.answers.get(name) for name, text in sheet["answers"].items()),
        doubted=len(sheet["doubtful"]),
        unclear=len(meant.unclear),
        written_boxes_called_empty=len(set(meant.written) - set(sheet["written"])),
        empty_boxes_called_written=len(set(sheet["written"]) - set(meant.written)),
    )


def _read(paths: list[Path], meant: dict[str, Meant]) -> dict[str, Any]:
    """Times are the processor's, so that other work on the machine counts for little."""
    started = time.process_time()
    found = scan_files(one_page_exam(), map(str, paths))
    seconds = time.process_time() - started
    for path in paths:
        with Image.open(path) as picture:
            picture.load()
    decoding = time.process_time() - started - seconds
    counts: Counter[str] = Counter()
    for sheet in found["sheets"]:
        counts.update(score(sheet, meant[sheet["id"]]))
    return {
        "sheets": len(paths),
        "read_share": round(len(found["sheets"]) / len(paths), 4),
        "unread": Counter(one["kind"] for one in found["unread"]),
        **counts,
        "seconds": round(seconds, 2),
        "decoding_seconds": round(decoding, 2),
        "times_decoding": round(seconds / decoding, 1),
    }


def _growth(scans: list[Path]) -> dict[str, Any]:
    """A tenth of the scans in a copier's PDF, and one with ten times its pages. Each has a process."""
    few, measured = scans[: len(scans) // 10], []
    for times in (1, 10):
        path = scans[0].with_name(f"{times}.pdf")
        path.write_bytes(copier_pdf(one.read_bytes() for one in few * times))
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), django.setup) as process:
            measured.append(process.submit(_time_and_memory, str(path)).result())
    (short, _peak), (long, _peak) = measured
    return {
        "pages": [len(few), len(few) * 10],
        "seconds": [round(short, 2), round(long, 2)],
        "ratio": round(long / short, 1),
        "peak_megabytes": [peak for _seconds, peak in measured],
    }


def _time_and_memory(path: str) -> tuple[float, int | None]:
    scan_files(one_page_exam(), [str(Path(path).with_name("1.pdf"))])  # loads the libraries
    started = time.process_time()
    scan_files(one_page_exam(), [path])
    return time.process_time() - started, peak_megabytes()
