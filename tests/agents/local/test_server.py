import json
import subprocess
import sys
import time

import httpx
import pytest

from agents import local
from agents.local import (
    LocalModelError,
    State,
    is_on_disk,
    local_endpoint,
    model_status,
    prepare_in_background,
)
from agents.local.turns import slot_parameters, someone_waiting

pytestmark = pytest.mark.processes


def status_of(url, key="", **headers):
    try:
        return httpx.get(url, headers={"Authorization": f"Bearer {key or 'wrong'}", **headers}).status_code
    except httpx.TransportError:
        return None


def wait_until(condition):
    for _try in range(600):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("It never happened.")


def test_the_server_is_closed_to_all_but_its_parent(tiny_model):
    assert model_status(str(tiny_model)).state == State.IDLE
    assert [is_on_disk(spec) for spec in (str(tiny_model), "", "no such model")] == [False, False, True]
    prepare_in_background(str(tiny_model)).join()
    assert is_on_disk(str(tiny_model))
    assert model_status(str(tiny_model)).state == State.READY
    endpoint = local_endpoint(str(tiny_model))
    assert endpoint.base_url.startswith("http://127.0.0.1:")
    assert status_of(f"{endpoint.base_url}/models", endpoint.api_key) == 200
    assert status_of(f"{endpoint.base_url}/models") == 401
    assert status_of(endpoint.base_url.removesuffix("v1"), endpoint.api_key) == 404
    preflight = httpx.options(f"{endpoint.base_url}/chat/completions", headers={"Origin": "http://a.test"})
    assert not preflight.headers.get("Access-Control-Allow-Origin")


def test_an_exam_leaves_a_conversations_prompt_in_place(tiny_model, monkeypatch):
    monkeypatch.setattr("agents.local.server.PROMPT_CACHE_MB", 0)  # as when a long exam has filled it
    endpoint = local_endpoint(str(tiny_model))

    def cached_tokens(text):
        body = {"messages": [{"role": "user", "content": text}], "max_tokens": 1} | slot_parameters()
        headers = {"Authorization": f"Bearer {endpoint.api_key}"}
        reply = httpx.post(f"{endpoint.base_url}/chat/completions", json=body, headers=headers)
        return reply.json()["timings"]["cache_n"]

    cached_tokens("x" * 100)
    with someone_waiting():
        assert cached_tokens("t" * 100) < 20
    for letter in "abcdefgh":
        cached_tokens(letter * 100)
    with someone_waiting():
        assert cached_tokens("t" * 100 + " and then?") >= 100


def test_a_killed_server_comes_back_at_the_same_address(tiny_model):
    endpoint = local_endpoint(str(tiny_model))
    process = local._models[str(tiny_model)].server.process
    process.kill()
    process.wait()
    wait_until(lambda: status_of(f"{endpoint.base_url}/models", endpoint.api_key) == 200)
    assert local_endpoint(str(tiny_model)) == endpoint


def test_a_shared_server_is_used_and_dies_with_its_parent(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setenv("EXAMGEN_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("DJANGO_SETTINGS_MODULE")  # the tests' settings would drop EXAMGEN_MODEL_DIR
    command = [sys.executable, "manage.py", "serve_model", str(tiny_model)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as parent:
        try:
            for name, value in json.loads(b"".join(parent.stdout.readline() for _line in range(4))).items():
                monkeypatch.setenv(name, value)
            endpoint = local_endpoint("")
            assert status_of(f"{endpoint.base_url}/models", endpoint.api_key) == 200
            assert model_status("").state == State.READY
        finally:
            parent.kill()
    wait_until(lambda: status_of(f"{endpoint.base_url}/models") is None)
    assert list((tmp_path / "models").glob("*/*.gguf"))


def test_a_model_that_cannot_load_is_reported(tmp_path):
    (path := tmp_path / "broken.gguf").write_bytes(b"GGUF and nothing more")
    with pytest.raises(LocalModelError, match=r"broken\.gguf.*couldn't be loaded"):
        local_endpoint(str(path))
    status = model_status(str(path))
    assert status.state == State.FAILED
    assert "couldn't be loaded" in status.message


def test_a_bad_setting_is_named(tiny_model, monkeypatch):
    monkeypatch.setenv("EXAMGEN_LOCAL_THREADS", "many")
    with pytest.raises(LocalModelError, match="EXAMGEN_LOCAL_THREADS"):
        local_endpoint(str(tiny_model))
