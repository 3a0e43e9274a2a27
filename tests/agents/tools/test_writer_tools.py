import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from agents.prompt_files import Prompt
from agents.providers import model_for
from agents.providers.requests import ask_text
from agents.tools import writer_tools
from agents.tools.mcp import MAX_RESULT_CHARACTERS
from evals.scripted import ToolUse, in_turn
from telemetry.models import ToolCall
from telemetry.workflows import run_workflow, start_workflow
from tests.agents.tools.library import shelve

pytestmark = pytest.mark.django_db(transaction=True)

ATLAS = {"command": sys.executable, "args": [str(Path(__file__).with_name("atlas_server.py"))]}


@pytest.fixture
def use_tools(in_school, scripted_model):
    """A model calls these tools one after another. Gives the last request that it was sent."""

    def use(*uses):
        server = scripted_model(in_turn(*uses, "Done."))

        def write():
            with writer_tools() as tools:
                prompt = Prompt("write", "v1", "Write.")
                return ask_text(model_for("writer"), prompt, max_tokens=9, tools=tools, max_tool_rounds=9)

        workflow = start_workflow(in_school, "trial", "none", enqueue=False)
        run_workflow(workflow.pk, lambda run: run.step("write", write) and None)
        workflow.refresh_from_db()
        assert workflow.status == "completed", workflow.error
        return server.requests[-1]

    return use


@pytest.fixture
def configure(settings, tmp_path):
    def write(**servers):
        path = tmp_path / "mcp.json"
        path.write_text(json.dumps({"mcpServers": servers}), encoding="utf-8-sig")
        settings.EXAMGEN_MCP_CONFIG = str(path)
        return path

    return write


def recorded():
    return list(ToolCall.objects.order_by("started_at").values_list("name", "status"))


def test_the_calculator_is_exact_and_declines_what_it_must(use_tools):
    expressions = ["0.1 + 0.2", 12, "9**9**9**9", "__import__('os')", None]
    request = use_tools(*(ToolUse("calculate", {"expression": text}) for text in expressions))
    assert request.tools == ["calculate", "algebra"]
    assert request.tool_results[:2] == ["0.3", "12"]
    assert [status for _, status in recorded()] == ["completed"] * 2 + ["failed"] * 3


def test_search_cites_this_schools_documents_only(use_tools, school, other_school):
    shelve(school, "Physics.pdf", "Light travels in straight lines.", "Buoyancy pushes a boat up.")
    shelve(other_school, "Secret.pdf", "Buoyancy is on tomorrow's test.")
    request = use_tools(ToolUse("search_knowledge", {"query": "buoyancy", "library": str(other_school.pk)}))
    passages = json.loads(request.tool_results[0])["passages"]
    assert passages == [{"document": "Physics.pdf", "page": 2, "text": "Buoyancy pushes a boat up."}]


@pytest.mark.processes
def test_an_mcp_servers_tools_are_offered_bounded_and_recorded(use_tools, configure):
    configure(
        atlas=ATLAS | {"env": {"ATLAS_EDITION": "third"}, "timeout": 3}, old={**ATLAS, "disabled": True}
    )
    request = use_tools(
        ToolUse("atlas_capital", {"country": "中国"}),
        ToolUse("atlas_secrets"),
        ToolUse("atlas_long_story"),
        ToolUse("atlas_capital", {"country": "Atlantis"}),
        ToolUse("atlas_hang"),
        ToolUse("atlas_die"),
        ToolUse("atlas_capital", {"country": "Peru"}),
    )
    assert not any(name.startswith("old") for name in request.tools)
    assert request.tool_results[:2] == ["北京", "None third"]
    assert len(request.tool_results[2]) < MAX_RESULT_CHARACTERS + 20
    assert [status for _, status in recorded()] == ["completed"] * 3 + ["failed"] * 4


@pytest.mark.processes
def test_a_server_at_an_address_offers_only_the_tools_named(use_tools, configure):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen([ATLAS["command"], *ATLAS["args"], str(port)], stderr=subprocess.PIPE) as process:
        try:
            assert any(b"running on" in line for line in process.stderr)
            configure(atlas={"url": f"http://127.0.0.1:{port}/mcp", "tools": ["capital"]})
            request = use_tools(ToolUse("atlas_capital", {"country": "Peru"}))
        finally:
            process.kill()
    assert (request.tools, request.tool_results) == (["calculate", "algebra", "atlas_capital"], ["Lima"])


@pytest.mark.processes
def test_a_failed_server_is_recorded_and_the_others_still_serve(use_tools, configure, tmp_path):
    configure(
        missing={"command": str(tmp_path / "no-such-program"), "args": ["--key=hunter2"]},
        mute={
            "command": sys.executable,
            "args": ["-c", "import sys; sys.stdin.read()"],
            "startup_timeout": 1,
        },
        shapeless="npx atlas",
        atlas=ATLAS,
    )
    assert use_tools(ToolUse("atlas_capital", {"country": "Peru"})).tool_results == ["Lima"]
    failed = [(f"mcp:{name}", "failed") for name in ("missing", "mute", "shapeless")]
    assert recorded() == [*failed, ("atlas_capital", "completed")]
    assert not ToolCall.objects.filter(error__contains="no-such-program").exists()


@pytest.mark.parametrize("text", ["{mcpServers:", "[]", None])
def test_a_broken_settings_file_is_a_recorded_failure(use_tools, configure, text):
    path = configure()
    path.write_text(text) if text else path.unlink()
    assert use_tools().tools == ["calculate", "algebra"]
    assert "EXAMGEN_MCP_CONFIG" in ToolCall.objects.get(status="failed").error
