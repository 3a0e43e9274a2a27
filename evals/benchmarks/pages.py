"""Time and peak memory for reading a long PDF against a short one, with a text layer and as a scan."""

import io
import multiprocessing
import tempfile
import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import django
import pypdfium2

from evals.benchmarks._memory import peak_megabytes
from exams.formats import read_exam
from exams.limits import MAX_PAPER_PAGES
from exams.typeset.pdf import render_pdf
from textio.pages.files import page_images

QUESTIONS_A_PAGE = 10
TEMPLATE = """#import "fonts.typ": with-fonts
#show: with-fonts.with("zh")
#set page(paper: "a4", numbering: "1")
#for page in json("data.json") {
  pagebreak(weak: true)
  for (stem, options, key) in page [
    #stem #grid(columns: (1fr,) * 4, ..options) #key #parbreak()
  ]
}"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--pages", type=int, default=200, help="with a text layer; the short file has a tenth"
    )
    parser.add_argument("--scans", type=int, default=20, help="scanned pages, likewise; 0 for none")


def run(pages: int = 200, scans: int = 20, **options: Any) -> dict[str, Any]:
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        for kind, most in (("text", pages), ("scan", scans)):
            if not most:
                continue
            runs = [_run(Path(folder), count, kind == "scan") for count in (max(most // 10, 1), most)]
            result: dict[str, Any] = {name: [each[name] for each in runs] for name in runs[0]}
            results[kind] = result | {"ratio": round(runs[1]["seconds"] / runs[0]["seconds"], 1)}
    return {"ratio": max((result["ratio"] for result in results.values()), default=None), **results}


def _run(folder: Path, pages: int, scanned: bool) -> dict[str, Any]:
    paths = folder / "first.pdf", folder / "paper.pdf"
    for path, count in zip(paths, (1, pages), strict=True):
        data = _paper(folder, count)
        path.write_bytes(_scanned(data) if scanned else data)
    # A process of its own, so that the peak is this reading's.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), django.setup) as process:
        # A short text is read many times, so that changes in the machine's load affect both files alike.
        readings = 1 if scanned else max(MAX_PAPER_PAGES // pages, 1)
        return {"pages": pages, **process.submit(_measure, *paths, readings).result()}


def _measure(first: Path, path: Path, readings: int) -> dict[str, Any]:
    """Processor time, after one page has loaded the libraries and models."""
    read_exam(first.read_bytes(), first.name)
    started = time.process_time()
    for _reading in range(readings):
        reading = read_exam(path.read_bytes(), path.name)
    return {
        "seconds": round((time.process_time() - started) / readings, 2),
        "peak_megabytes": peak_megabytes(),
        "questions_read": len(reading.exam.questions),
    }


def _paper(folder: Path, pages: int) -> bytes:
    (template := folder / "paper.typ").write_text(TEMPLATE)
    starts = range(1, pages * QUESTIONS_A_PAGE, QUESTIONS_A_PAGE)
    return render_pdf(template, [[*map(_question, range(at, at + QUESTIONS_A_PAGE))] for at in starts])


def _question(number: int) -> tuple[str, list[str], str]:
    english = f"A basket holds {number + 5} apples and two are eaten. How many are left in the basket?"
    stem = english if number % 2 else f"一筐有{number + 5}个苹果，吃了两个，筐里还剩多少个？"
    options = [f"{letter}. {number + at}" for at, letter in enumerate("ABCD")]
    return f"{number}. {stem}", options, "Answer: D"


def _scanned(data: bytes) -> bytes:
    scan = pypdfium2.PdfDocument.new()
    for image in page_images(data, "paper", mode="L"):
        image.save(page := io.BytesIO(), "PDF", resolution=200)
        scan.import_pages(pypdfium2.PdfDocument(page.getvalue()))
    scan.save(output := io.BytesIO())
    return output.getvalue()
