import json

import pytest
from django.core.management import CommandError, call_command


@pytest.fixture
def evaluate(transactional_db, tmp_path, capsys):
    """Runs `examgen eval` on a suite, as a dict or by name. Gives its JSON, with `exit` and `stderr`."""

    def run(suite, *arguments):
        if isinstance(suite, dict):
            (path := tmp_path / "mine.json").write_text(json.dumps(suite))
            suite = path
        code, message = 0, ""
        try:
            call_command("eval", *filter(None, [suite]), *arguments)
        except CommandError as error:
            code, message = error.returncode, str(error)
        except SystemExit as error:
            code = error.code
        said = capsys.readouterr()
        return json.loads(said.out or "{}") | {"exit": code, "stderr": said.err + message}

    return run


@pytest.fixture
def model(scripted_model):
    """model({message: answers}) gives each message its answers in turn, and passes every judgement."""

    def start(answers, judge=lambda request: {"reason": "Fine.", "verdict": "pass"}, **options):
        def script(request):
            if "You judge" in request.system:
                return judge(request)
            known = answers.get(request.user.splitlines()[-1], "OK")
            known = known(request) if callable(known) else known
            steps = known if isinstance(known, list) else [known]
            return steps[min(len(request.tool_results), len(steps) - 1)]

        return scripted_model(script, **options)

    return start
