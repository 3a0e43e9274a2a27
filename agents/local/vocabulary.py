"""Carries a publisher's byte-level BPE tokenizer and chat template into a GGUF file."""

import json
from pathlib import Path
from typing import Any

import gguf

from agents.local.chat_template import chatml_template


def add_vocabulary(writer: gguf.GGUFWriter, folder: Path, size: int) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    settings = json.loads((folder / "tokenizer_config.json").read_bytes())
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_splitting_rule(tokenizer))

    tokens = [f"[PAD{number}]" for number in range(size)]
    kinds = [gguf.TokenType.UNUSED] * size
    for text, number in tokenizer["model"]["vocab"].items():
        tokens[number], kinds[number] = text, gguf.TokenType.NORMAL
    for added in tokenizer.get("added_tokens", ()):
        tokens[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])

    writer.add_eos_token_id(tokens.index(_token_text(settings["eos_token"])))
    opening = _token_text(settings.get("bos_token"))
    if opening:
        writer.add_bos_token_id(tokens.index(opening))
    opens_itself = bool(opening) and json.dumps(opening) in json.dumps(tokenizer.get("post_processor"))
    writer.add_add_bos_token(bool(settings.get("add_bos_token", opens_itself)))
    writer.add_chat_template(_chat_template(folder, settings))


def _token_text(token: str | dict[str, Any] | None) -> str:
    return token["content"] if isinstance(token, dict) else token or ""


def _splitting_rule(tokenizer: dict[str, Any]) -> str:
    """llama.cpp knows the ways of splitting text into words by name, not by pattern."""
    rule = json.dumps(tokenizer.get("pre_tokenizer"))
    if tokenizer["model"].get("type") != "BPE" or "ByteLevel" not in rule:
        raise ValueError("its tokenizer is not byte-level BPE")
    if r"\\p{N}{1,3}" in rule:
        return "llama-bpe"
    if r"\\p{N}|" in rule:
        return "qwen2"
    if '"Split"' in rule:
        raise ValueError("its tokenizer splits words in an unknown way")
    return "smollm" if '"Digits"' in rule else "gpt-2"


def _chat_template(folder: Path, settings: dict[str, Any]) -> Any:
    file = folder / "chat_template.jinja"
    template = file.read_text(encoding="utf-8") if file.exists() else settings.get("chat_template")
    if not template:
        raise ValueError("it has no chat template")
    if "<|im_start|>" in template and "tool_calls" not in template:
        return chatml_template(thinks="<think>" in template)
    return template
