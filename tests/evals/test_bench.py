import json

import pytest
from django.core.management import CommandError, call_command

from evals import benchmarks

pytestmark = pytest.mark.django_db


def test_a_benchmark_is_found_by_its_file_and_given_its_options(tmp_path, monkeypatch, capsys):
    (tmp_path / "while_.py").write_text(
        "def add_arguments(parser): parser.add_argument('--size', type=int)\n"
        "def run(size): return {'ratio': size / 2}\n"
    )
    monkeypatch.setattr(benchmarks, "__path__", [str(tmp_path)])
    call_command("bench", "while", "--size", "3")
    assert json.loads(capsys.readouterr().out) == {"ratio": 1.5}
    with pytest.raises(CommandError, match="choose from"):
        call_command("bench", "guess")
