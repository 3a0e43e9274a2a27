"""A school's own model server, which takes one key and echoes any other."""

import json
import re

from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter
from evals.scripted.script import ToolUse
from evals.scripted.server import Response


class Capable(ExamWriter):
    """Writes exams, and passes Test."""

    def __call__(self, request):
        if request.schema_name == "Planet":
            return {"name": "Jupiter", "place": 5}
        if "locker_code" in request.text:
            return (
                request.tool_results[0] if request.tool_results else ToolUse("locker_code", {"locker": "12"})
            )
        if password := re.match(r"The password is (\w+)", request.user):
            return password[1]
        return "ready" if "one word" in request.user else super().__call__(request)


class KeyedServer(ScriptedOpenAI):
    def __init__(self, script, key):
        super().__init__(script)
        self.key = key

    @property
    def choice(self):
        return {"model": "openai:scripted", "base_url": f"{self.url}/v1", "api_key": self.key}

    @property
    def keys(self):
        return set(map(_key_of, self.requests))

    def refuse(self, request):
        if _key_of(request) == self.key:
            return super().refuse(request)
        error = {"message": f"{_key_of(request)} is not a key of ours.", "code": "invalid_api_key"}
        return Response(401, json.dumps({"error": error}).encode(), {"Content-Type": "application/json"})


def _key_of(request):
    return request.headers.get("authorization", "").removeprefix("Bearer ")
