"""Loopback servers that speak the providers' wire protocols and answer from a Python function.

For tests and benchmarks only.
"""

from evals.scripted.bedrock import ScriptedBedrock
from evals.scripted.openai_compatible import ScriptedOpenAI
from evals.scripted.script import Fault, Reply, Request, Script, ToolUse, in_turn
from evals.scripted.server import ScriptedServer

__all__ = [
    "Fault",
    "Reply",
    "Request",
    "Script",
    "ScriptedBedrock",
    "ScriptedOpenAI",
    "ScriptedServer",
    "ToolUse",
    "in_turn",
]
