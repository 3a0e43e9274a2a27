"""How often library search finds the right passage, and what indexing a long PDF costs."""

import json
import secrets
import statistics
import time
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from evals.benchmarks._memory import peak_megabytes
from schools.models import School
from schools.tenancy import school_scope
from sources.library import add_to_library, index_state
from sources.models import Source
from sources.search import search_knowledge
from sources.search.vectors import has_pgvector
from sources.tasks import index
from textio.encodings import decode_text
from textio.errors import BadInput

# Model-written and model-labelled, for passages of OneStopQA, FairytaleQA, OpenStax Physics and CMRC 2018.
QUERIES = Path(__file__).with_name("search_queries.jsonl")
TOP = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--passages", type=Path, help="a folder of .txt files to search")
    parser.add_argument("--queries", type=Path, default=QUERIES, help="JSON lines: group, query, file, holds")
    parser.add_argument("--pdf", type=Path, help="a long PDF to index")


def run(
    passages: Path | None = None, queries: Path = QUERIES, pdf: Path | None = None, **_options: Any
) -> dict[str, Any]:
    if not passages and not pdf:
        raise BadInput(_("Give --passages FOLDER, --pdf FILE or both."))
    report: dict[str, Any] = {"model": settings.EXAMGEN_EMBEDDING_MODEL, "pgvector": has_pgvector()}
    if pdf:  # First, so that the process's peak memory is this run's.
        report["indexing"] = _measure_indexing(Path(pdf))
    if passages:
        report["search"] = _measure_search(Path(passages), Path(queries))
        report["ratio"] = min(group["top5_passage"] for group in report["search"].values())
    return report


def _measure_search(folder: Path, queries: Path) -> dict[str, Any]:
    cases = _cases(queries)
    for name in sorted({case["file"] for case in cases}):
        _read(folder / name)
    results = defaultdict(list)
    with _scratch_school() as school:
        states = {index_state(_indexed(school, path)) for path in sorted(folder.glob("*.txt"))}
        for case in cases:
            started = time.perf_counter()
            hits = search_knowledge(school, case["query"], TOP)
            in_file = [hit for hit in hits if hit.document == case["file"]]
            results[case["group"]].append(
                {
                    "query": case["query"],
                    "seconds": time.perf_counter() - started,
                    "top1_passage": bool(in_file) and hits[0] == in_file[0],
                    "top5_passage": bool(in_file),
                    # Stricter: the very chunk that holds the answer.
                    "top5_chunk": any(case["holds"] in hit.text for hit in in_file),
                }
            )
    return {group: _summary(rows) | {"index": sorted(states)} for group, rows in results.items()}


def _summary(rows: list[dict[str, Any]]) -> dict[str, Any]:
    shares = ("top1_passage", "top5_passage", "top5_chunk")
    return {
        "queries": len(rows),
        **{share: round(statistics.mean(row[share] for row in rows), 3) for share in shares},
        "median_seconds": round(statistics.median(row["seconds"] for row in rows), 3),
        "missed_chunks": [row["query"] for row in rows if not row["top5_chunk"]],
    }


def _measure_indexing(pdf: Path) -> dict[str, Any]:
    before, started, cpu = peak_megabytes(), time.perf_counter(), time.process_time()
    with _scratch_school() as school:
        source = _indexed(school, pdf)
        seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu
        searched = time.perf_counter()
        search_knowledge(school, source.pages[-1][1][:100])
        return {
            "pages": source.page_count,
            "characters": sum(len(text) for _number, text in source.pages),
            "chunks": source.chunk_count,
            "index": index_state(source),
            "seconds": round(seconds, 1),
            "cpu_seconds": round(cpu_seconds, 1),
            "search_seconds": round(time.perf_counter() - searched, 3),
            "peak_megabytes_before": before,
            "peak_megabytes": peak_megabytes(),
        }


def _indexed(school: School, path: Path) -> Source:
    source = add_to_library(school, _read(path), path.name, enqueue=False)
    index(str(source.workflow_id))
    return Source.objects.get(pk=source.pk)


def _cases(path: Path) -> list[dict[str, str]]:
    cases = []
    for number, line in enumerate(decode_text(_read(path), path.name).split("\n"), start=1):
        try:
            if line.strip():
                case = json.loads(line)
                cases.append({key: str(case[key]) for key in ("group", "query", "file", "holds")})
        except (ValueError, KeyError, TypeError) as error:
            message = _("{name}, line {line}: expected JSON with group, query, file and holds.")
            raise BadInput(message.format(name=path.name, line=number)) from error
    if not cases:
        raise BadInput(_("{name} is empty: it has no text.").format(name=path.name))
    return cases


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise BadInput(_("There is no file {name}.").format(name=path))
    return path.read_bytes()


@contextmanager
def _scratch_school() -> Iterator[School]:
    school = School.objects.create(name="Search benchmark", slug=f"bench-{secrets.token_hex(4)}")
    with school_scope(school):
        try:
            yield school
        finally:
            school.delete()
