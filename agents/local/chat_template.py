"""A short ChatML template for models whose own can't carry tool calls."""

from pathlib import Path

ARCHITECTURE_KEY = b"general.architecture"


def chatml_template(*, thinks: bool) -> str:
    """A model that thinks is handed an empty thought, which turns its thinking off."""
    thought = r"<think>\n\n</think>\n" if thinks else ""
    body = Path(__file__).with_name("chatml.jinja").read_text(encoding="utf-8")
    return f'{{%- set thought = "{thought}" -%}}\n{body}'


def template_override(model: Path) -> str:
    """SmolLM3's own template, which ready-made files carry, returns tool calls as plain text."""
    with model.open("rb") as file:
        head = file.read(4096)
    value = head.partition(ARCHITECTURE_KEY)[2][4:]  # after the value's type come its length and its text
    architecture = value[8 : 8 + int.from_bytes(value[:8], "little")]
    return chatml_template(thinks=True) if architecture == b"smollm3" else ""
