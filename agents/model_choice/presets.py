"""The services that the page offers. All but three speak OpenAI's protocol, at an address of their own."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from agents.models import ModelChoice
from agents.providers.endpoints import DEFAULT_ADDRESSES
from agents.providers.school_choices import address_of


@dataclass(frozen=True)
class Preset:
    label: str | Promise
    provider: str = "openai"
    address: str = ""  # filled in
    example: str = ""  # where each school has its own address
    mark: str = ""  # how the host and port of its addresses end
    help: str | Promise = ""
    needs_key: bool = True


PRESETS = {
    "openai": Preset("OpenAI", address=DEFAULT_ADDRESSES["openai"], mark="api.openai.com"),
    "azure": Preset(
        "Azure OpenAI",
        example="https://NAME.openai.azure.com/openai/v1",
        mark=".azure.com",
        help=_("Put your resource's name in the address, and give your deployment's name as the model."),
    ),
    "anthropic": Preset("Anthropic", "anthropic", DEFAULT_ADDRESSES["anthropic"]),
    "gemini": Preset("Gemini", "gemini", DEFAULT_ADDRESSES["gemini"]),
    "bedrock": Preset(
        "Amazon Bedrock",
        "bedrock",
        help=_(
            "Leave the address empty. The key is a Bedrock API key, or ACCESS_KEY_ID:SECRET. A model whose "
            "name begins with a prefix such as eu. or global. may run in other regions too."
        ),
    ),
    "deepseek": Preset("DeepSeek", address="https://api.deepseek.com/v1", mark="api.deepseek.com"),
    "qwen": Preset(
        _("Qwen (Alibaba Cloud)"),
        address="https://dashscope.aliyuncs.com/compatible-mode/v1",
        mark=".aliyuncs.com",
        help=_("For an account outside mainland China, change dashscope to dashscope-intl in the address."),
    ),
    "ollama": Preset(
        "Ollama",
        address="http://localhost:11434/v1",
        mark=":11434",
        help=_(
            "Start it with OLLAMA_CONTEXT_LENGTH=16384 or more. “localhost” is the machine that runs Examgen."
        ),
        needs_key=False,
    ),
    "vllm": Preset(
        "vLLM",
        example="http://SERVER:8000/v1",
        mark=":8000",
        help=_("Start it with --enable-auto-tool-choice and the model's --tool-call-parser."),
        needs_key=False,
    ),
    "other": Preset(
        _("Another address"),
        example="http://SERVER:8080/v1",
        help=_(
            "Any server that speaks OpenAI's protocol, such as llama.cpp's. The address usually ends in /v1."
        ),
        needs_key=False,
    ),
    "local": Preset(_("The built-in model"), "local", needs_key=False),
}


def preset_of(choice: ModelChoice) -> str:
    if choice.provider != "openai":
        return choice.provider if choice.provider in PRESETS else "other"
    place = urlsplit(address_of(choice)).netloc
    return next((name for name, one in PRESETS.items() if one.mark and place.endswith(one.mark)), "other")
