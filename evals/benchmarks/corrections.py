"""How often the tutor's correction helps a faulty sentence, and how often it changes a sound one.

SENTENCES has a JSON object on each line: `sentence`, its reference `corrections` and `needs_change`. A
correction helps if it is fewer edits of words and punctuation marks from one of the references than the
sentence was. The headline `ratio` is the share of faulty sentences that were helped. `strict_ratio` asks
that the distance to the nearest reference shrinks, whichever that is before and after.
"""

import json
import re
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from pydantic import BaseModel, Field
from rapidfuzz.distance import Levenshtein

from agents.prompt_files import prompt_version
from agents.providers.errors import BadReply, ModelError
from agents.providers.handles import model_for
from evals.benchmarks._json_lines import read_json_lines
from textio.errors import BadInput
from tutor.conversation.corrector import PROMPT, correction_from, propose


class Sample(BaseModel):
    sentence: str = Field(min_length=1, max_length=2000)
    corrections: list[str] = Field(min_length=1)
    needs_change: bool


class KeptReply(BaseModel):
    model: str
    prompt: str
    sentence: str
    reply: str


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("path", metavar="SENTENCES")
    parser.add_argument(
        "--replies", help="a file that keeps the model's replies, so that a run can be resumed"
    )
    parser.add_argument("--limit", type=int, help="only the first so many sentences")


def run(path: str, replies: str | None = None, limit: int | None = None) -> dict[str, Any]:
    samples = read_json_lines(path, Sample)[:limit]
    model, version = model_for("tutor"), prompt_version(PROMPT)
    kept = read_json_lines(replies, KeptReply) if replies and Path(replies).is_file() else []
    known = {each.sentence: each.reply for each in kept if (each.model, each.prompt) == (model.name, version)}
    counts = Counter[str]()
    for sample in samples:
        if (reply := known.get(sample.sentence)) is None:
            try:
                reply = propose(sample.sentence, model)
            except BadReply:  # the student would see no correction
                reply = ""
            except ModelError as error:
                raise CommandError(error) from error
            if replies:
                _keep(
                    KeptReply(model=model.name, prompt=version, sentence=sample.sentence, reply=reply),
                    replies,
                )
        counts["unreadable"] += not reply
        counts.update(_outcomes(sample, reply))
    faulty = sum(sample.needs_change for sample in samples)
    sound = len(samples) - faulty
    return {
        "model": model.name,
        "prompt_version": version,
        "faulty": {"total": faulty, **{key: counts[key] for key in ("nearer", "no_nearer", "uncorrected")}},
        "sound": {"total": sound, "changed": counts["changed"]},
        "unreadable_replies": counts["unreadable"],
        "sound_changed": round(counts["changed"] / sound, 4) if sound else None,
        "strict_ratio": round(counts["nearest_is_nearer"] / faulty, 4) if faulty else None,
        "ratio": round(counts["nearer"] / faulty, 4) if faulty else None,
    }


def _keep(reply: KeptReply, path: str) -> None:
    try:
        with Path(path).open("a", encoding="utf-8") as file:
            file.write(json.dumps(reply.model_dump(), ensure_ascii=False) + "\n")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from error


def _outcomes(sample: Sample, reply: str) -> list[str]:
    correction = correction_from(sample.sentence, reply)
    if not sample.needs_change:
        return ["changed"] if correction else []
    if not correction:
        return ["uncorrected"]
    before, after = (_distances(text, sample.corrections) for text in (sample.sentence, correction.corrected))
    nearer = any(now < was for was, now in zip(before, after, strict=True))
    return ["nearer" if nearer else "no_nearer", *["nearest_is_nearer"] * (min(after) < min(before))]


def _distances(text: str, references: list[str]) -> list[int]:
    own, *others = (re.findall(r"\w+(?:'\w+)*|\S", each.replace("’", "'")) for each in (text, *references))
    return [Levenshtein.distance(own, other) for other in others]
