import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from agents.local import Endpoint
from evals.benchmarks import embedded
from evals.benchmarks._token_meter import TokenMeter, Tokens
from textio.errors import BadInput

TIMINGS = {"prompt_n": 100, "cache_n": 300, "predicted_n": 11, "prompt_ms": 6000, "predicted_ms": 2000}
STREAM = f'data: {{"choices": []}}\n\ndata: {json.dumps({"timings": TIMINGS})}\n\ndata: [DONE]\n\n'


class Llama(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        allowed = (self.path, self.headers["Authorization"]) == ("/v1/chat/completions", "Bearer dummy")
        self.send_response(200 if allowed else 401)
        self.end_headers()
        self.wfile.write(STREAM.encode())


def test_the_floor_counts_only_what_the_server_had_to_read_and_decode():
    with HTTPServer(("127.0.0.1", 0), Llama) as llama:
        threading.Thread(target=llama.serve_forever, daemon=True).start()
        with TokenMeter(Endpoint(f"http://127.0.0.1:{llama.server_port}/v1", "dummy")) as meter:
            replies = [httpx.post(f"{meter.url}/chat/completions", json={}) for _call in range(2)]
        llama.shutdown()
    raw = Tokens(calls=1, read=20, output=11, reading_seconds=1, decoding_seconds=1)
    exam = {"questions": [{"check": {"verdict": each}} for each in ("checked", "checked", "needs_review")]}

    results = embedded.summary(exam, 18, meter.tokens, raw)

    assert [(reply.status_code, reply.text) for reply in replies] == [(200, STREAM)] * 2
    assert (results["exam"]["floor_seconds"], results["ratio"]) == (200 / 20 + 20 / 10, 1.5)
    each = results["per_checked_question"]
    assert (each["seconds"], each["uncached_prompt_tokens"], each["output_tokens"]) == (9, 100, 11)


def test_a_hosted_model_is_refused(settings):
    settings.EXAMGEN_MODEL = "openai:some-model"

    with pytest.raises(BadInput, match="embedded model"):
        embedded.run()
