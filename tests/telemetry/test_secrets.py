import json

import pytest

from telemetry.calls import MAX_PAYLOAD_CHARACTERS, storable


@pytest.mark.parametrize(
    ("variables", "secret"),
    [
        ({"OPENAI_API_KEY": "plain-words-only"}, "plain-words-only"),
        ({"DATABASE_URL": "postgresql://app:p%40ss%2Fword1@db/examgen"}, "p@ss/word1"),
        ({"DATABASE_URL": "postgresql://app:p%40ss%2Fword1@db/examgen"}, "p%40ss%2Fword1"),
        ({"REDIS_URL": "redis://:redis-pass-1@cache:6379/0"}, "redis-pass-1"),
        ({"ATLAS": "from-a-file-1", "ATLAS_FILE": "/run/secrets/atlas"}, "from-a-file-1"),
        ({"OTEL_EXPORTER_OTLP_HEADERS": "a=b,Authorization=Basic%20dXNlcjpwYXNz"}, "dXNlcjpwYXNz"),
        ({"PGPASSWORD": 'with"quote\\1'}, 'with"quote\\1'),
    ],
)
def test_secrets_of_the_environment_are_hidden_anywhere(variables, secret, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert storable(ValueError(f"it said {secret}.")) == "it said [secret]."
    assert json.loads(storable({"said": [secret]})) == {"said": ["[secret]"]}


def test_our_own_and_the_mcp_servers_secrets_are_hidden(settings, tmp_path, monkeypatch):
    monkeypatch.setenv("STANDARDS", "filled-in-later")
    headers = {"Authorization": "Bearer ${STANDARDS}", "X-Id": "header-value", "Accept": "application/json"}
    program = {
        "command": "x",
        "env": {"LOGIN": "env-value"},
        "args": ["--api-key", "argument", "--x", "harmless"],
    }
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"a": {"headers": headers}, "b": program}}))
    settings.EXAMGEN_MCP_CONFIG, settings.EXAMGEN_METRICS_TOKEN = str(tmp_path / "mcp.json"), "scraping"
    secrets = [settings.SECRET_KEY, "scraping", "filled-in-later", "header-value", "env-value", "argument"]
    assert storable(" ".join(secrets)) == " ".join(["[secret]"] * 6)
    assert storable("application/json harmless") == "application/json harmless"


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("postgres://app:pw@db/x", "postgres://app:[secret]@db/x"),
        ("https://u:p@ss@h.example/a@b", "https://u:[secret]@h.example/a@b"),
        ("https://h.example/?q=1&api_key=k1&page=2", "https://h.example/?q=1&api_key=[secret]&page=2"),
        ("https://h.example/f?X-Amz-Signature=ab12", "https://h.example/f?X-Amz-Signature=[secret]"),
        ("https://h.example/#access_token=t", "https://h.example/#access_token=[secret]"),
        ("sent Bearer abc.DEF-123456789 twice", "sent Bearer [secret] twice"),
        ({"Authorization": "Basic dXNlcjpwYXNz"}, '{"Authorization": "Basic [secret]"}'),
        ("{'x-api-key': 'abcdefgh'}", "{'x-api-key': '[secret]'}"),
        ("host=db password=pw port=1", "host=db password=[secret] port=1"),
        ("密钥sk-" + "a1" * 12 + "无效", "密钥[secret]无效"),
    ],
)
def test_unknown_secrets_are_hidden_by_their_place(text, stored):
    assert storable(text) == storable(stored) == stored


@pytest.mark.parametrize(
    "text",
    [
        '{"key": "photosynthesis"}',
        "The bearer misunderstood it.",
        "https://h.example:8080/?monkey=1 a@b.example",
    ],
)
def test_ordinary_text_is_kept(text):
    assert storable(text) == text


@pytest.mark.parametrize("rest", [100, 100_000])
def test_the_cut_leaves_no_half_of_a_secret(rest, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "Q" * 40)
    stored = storable("a" * (MAX_PAYLOAD_CHARACTERS - 20) + "Q" * 40 + "b" * rest)
    assert "Q" not in stored
    assert MAX_PAYLOAD_CHARACTERS - 40 < len(stored) < MAX_PAYLOAD_CHARACTERS + 20


def test_a_payload_that_cannot_be_written_fails_no_call():
    circle = []
    circle.append(circle)
    assert storable(circle) == "[list that can't be recorded: ValueError]"
