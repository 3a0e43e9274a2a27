"""What the image and the compose file must hold. No container is run."""

import shlex
import threading
from io import StringIO
from pathlib import Path

import yaml
from django.core.management import call_command

from agents import local
from agents.local import State, local_endpoint, model_status
from agents.local.model_files import folder_for
from agents.local.status import Progress

SERVICES = yaml.safe_load(Path("docker-compose.yml").read_text())["services"]


def test_the_image_installs_the_openmp_that_llama_cpp_is_linked_to():
    [line] = [line for line in Path("Dockerfile").read_text().splitlines() if "apt-get install" in line]
    assert "libgomp1" in line.split()


def test_every_process_uses_one_model_service_which_rests_if_the_model_is_hosted():
    _examgen, *command = shlex.split(SERVICES["model"]["command"])
    assert "ports" not in SERVICES["model"]
    for name in ("web", "worker"):
        assert f"http://model:{command[-1]}" in SERVICES[name]["environment"]["EXAMGEN_LOCAL_URL"]
        assert SERVICES[name]["volumes"] == SERVICES["model"]["volumes"]
    call_command(*command, stdout=(said := StringIO()))
    assert said.getvalue().strip() == "{}"


def test_a_worker_waits_while_the_model_service_gets_ready(monkeypatch, tmp_path):
    monkeypatch.setenv("EXAMGEN_MODEL_DIR", str(tmp_path))
    monkeypatch.setenv("EXAMGEN_LOCAL_URL", "http://127.0.0.1:9")
    monkeypatch.setattr(local, "_models", {})
    monkeypatch.setattr(local, "NOTE_EVERY_SECONDS", 0.01)
    worker = threading.Thread(target=local_endpoint, daemon=True)
    with Progress(folder_for("") / "progress").shown_to_others():
        assert model_status().busy
        worker.start()
        worker.join(0.1)
        assert worker.is_alive()
    worker.join(30)
    assert (worker.is_alive(), model_status().state) == (False, State.READY)
