"""Writes an exam with the embedded model, and compares its time with the least that its tokens could take.

The floor is the prompt tokens that the server had to read (not those it had cached) and the tokens that it
had to generate, each at the runtime's raw speed, which is measured just before and after the exam. `ratio`
is the workflow's wall time divided by that floor. Loading the model isn't timed. Run it on a quiet machine.
"""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

import httpx
from django.conf import settings
from django.core.management import CommandError

from agents.local import Endpoint, LocalModelError, local_endpoint, local_spec
from evals.benchmarks._token_meter import TokenMeter, Tokens
from evals.benchmarks.generate import OPERATOR_SETTINGS
from textio.errors import BadInput

HANDOUT = Path(__file__).with_name("embedded_handout.txt")
PROBE_WORDS, PROBE_OUTPUT = 80, 24
DONE_IN_PART = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--reference", type=Path, default=HANDOUT, help="default: a handout on volcanoes")
    parser.add_argument("--subject", default="geography")
    parser.add_argument("--grade", default="7")
    parser.add_argument("--count", default="7")
    parser.add_argument("--difficulty", default="medium")


def run(reference: Path = HANDOUT, **request: str) -> dict[str, Any]:
    if (spec := local_spec(settings.EXAMGEN_MODEL)) is None:
        raise BadInput("This measures the embedded model: unset EXAMGEN_MODEL, or set it to local.")
    if not reference.is_file():
        raise BadInput(f"There is no file {reference}.")
    try:
        endpoint = local_endpoint(spec)
    except LocalModelError as error:
        raise CommandError(error) from error
    asked = ["--reference", str(reference), *(f"--{name}={value}" for name, value in request.items())]
    raw = _probe(endpoint)
    with TokenMeter(endpoint) as meter:
        exam, seconds = _write_exam(asked, meter.url)
    return summary(exam, seconds, meter.tokens, raw + _probe(endpoint))


def summary(exam: dict[str, Any], seconds: float, used: Tokens, raw: Tokens) -> dict[str, Any]:
    prompt_speed, output_speed = raw.read / raw.reading_seconds, raw.decoded / raw.decoding_seconds
    floor = used.read / prompt_speed + used.decoded / output_speed
    verdicts = Counter(question["check"]["verdict"] for question in exam["questions"])
    totals = {
        "seconds": seconds,
        "floor_seconds": floor,
        "server_seconds": used.reading_seconds + used.decoding_seconds,
        "uncached_prompt_tokens": used.read,
        "cached_prompt_tokens": used.cached,
        "output_tokens": used.output,
        "calls": used.calls,
    }
    checked = verdicts["checked"]
    return {
        "ratio": round(seconds / floor, 2),
        "verdicts": verdicts,
        "raw_tokens_a_second": {"prompt": round(prompt_speed, 1), "output": round(output_speed, 1)},
        "exam": {name: round(total, 1) for name, total in totals.items()},
        "per_checked_question": (
            {name: round(total / checked, 1) for name, total in totals.items()} if checked else None
        ),
        "questions": exam["questions"],
    }


def _probe(endpoint: Endpoint) -> Tokens:
    """One plain completion: no chat template, grammar, probabilities or cached beginning."""
    words = HANDOUT.read_text(encoding="utf-8").split()[:PROBE_WORDS]
    body = {
        "prompt": " ".join([secrets.token_hex(2), *words]),
        "n_predict": PROBE_OUTPUT,
        "ignore_eos": True,
        "temperature": 0,
        "cache_prompt": False,
    }
    try:
        reply = httpx.post(
            f"{endpoint.base_url.removesuffix('/v1')}/completion",
            json=body,
            headers={"Authorization": f"Bearer {endpoint.api_key}"},
            timeout=600,
            trust_env=False,
        )
        return Tokens.of(reply.raise_for_status().json()["timings"])
    except (httpx.HTTPError, ValueError, KeyError) as error:
        raise CommandError(f"The model's server gave no timings: {error}") from error


def _write_exam(asked: list[str], model_url: str) -> tuple[dict[str, Any], float]:
    kept = {name: value for name, value in os.environ.items() if not name.startswith(OPERATOR_SETTINGS)}
    with tempfile.TemporaryDirectory(prefix="examgen-bench-") as folder:
        own = {
            "EXAMGEN_DATA_DIR": folder,
            "EXAMGEN_LOCAL_URL": model_url,
            "DJANGO_SETTINGS_MODULE": "examgen.settings",
        }
        exam = _examgen(["generate", *asked], kept | own)
        return exam, _examgen(["report", exam["workflow_id"]], kept | own)["execution_time"]


def _examgen(arguments: list[str], environment: dict[str, str]) -> Any:
    command = [sys.executable, "-m", "django", *arguments]
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=False)
    if done.returncode not in (0, DONE_IN_PART):
        raise CommandError("The exam wasn't written.")
    return json.loads(done.stdout)
