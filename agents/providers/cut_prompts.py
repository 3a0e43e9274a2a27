"""Whether a server read the whole prompt. Ollama cuts one that is too long, and answers as usual.

The only sign is its count of the prompt's tokens, and we don't have its tokenizer. A count below what any
tokenizer would give is a cut. A count at the size of a context may be one, so the call is made again with a
few more tokens: the count of a prompt that was read whole grows.
"""

import re

from django.utils.translation import gettext as _

from agents.providers import failures, transcripts
from agents.providers.base import Reply, Request
from agents.providers.errors import CountInDoubt
from agents.providers.handles import ModelHandle

PADDING = ". " * 16
# No context is this small. Such a count comes from a gateway that doesn't count.
SMALLEST_CONTEXT = 256
# Ollama keeps a context's worth or half of it, and a few tokens more.
_CONTEXT_STEP, _SLACK = 1024, 4
_WORD = re.compile(r"[A-Za-z]+|\d{1,3}")
_HANZI = re.compile(r"[\u4e00-\u9fff]")
# Tokenizers made for Chinese come to about 0.6 a character, and the others to more.
_TOKENS_PER_HANZI = 0.45
_USUAL_CHARACTERS_PER_TOKEN, _MOST_CHARACTERS_PER_TOKEN = 4, 5


def refuse_cut_prompt(model: ModelHandle, request: Request, reply: Reply) -> None:
    """Hosted services, and llama.cpp, refuse what they can't read."""
    read = reply.token_counts.get("input_tokens", 0)
    if model.provider != "openai" or not model.endpoint.base_url or read < SMALLEST_CONTEXT:
        return
    text = transcripts.as_text(request.system, request.messages)
    hanzi = len(_HANZI.findall(text))
    fewest = len(_WORD.findall(text)) + hanzi * _TOKENS_PER_HANZI
    if not reply.from_ollama:  # some gateways estimate from the length alone
        fewest = min(fewest, len(text) / _MOST_CHARACTERS_PER_TOKEN)
    if read < fewest * 0.9 or (request.count_before and read <= request.count_before + _SLACK):
        raise failures.prompt_cut(model, read)
    seems_few = (
        reply.from_ollama or read < len(text) / _USUAL_CHARACTERS_PER_TOKEN + hanzi * _TOKENS_PER_HANZI
    )
    if seems_few and read % _CONTEXT_STEP <= _SLACK and not request.count_before:
        raise CountInDoubt(_("The server may have cut the prompt, so the call was made again."), count=read)
