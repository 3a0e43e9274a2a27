import pytest
from pydantic import BaseModel

from agents.prompt_files import Prompt
from agents.providers import model_named
from agents.providers.handles import forget_models
from agents.providers.requests import ask, ask_text, choose


class Capital(BaseModel):
    city: str


@pytest.mark.real_model
def test_a_publishers_safetensors_are_converted_and_answer():
    """A wrong conversion still runs, but no longer knows anything."""
    model = model_named("local:HuggingFaceTB/SmolLM2-135M-Instruct")
    prompt = Prompt("capital", "1", "What is the capital of France?", "Answer in one short sentence.")
    try:
        assert "Paris" in ask_text(model, prompt, max_tokens=200, temperature=0)
        assert "Paris" in ask(model, prompt, Capital, max_tokens=200, temperature=0).city
        choice = choose(model, Prompt("sky", "1", "Is the sky blue? Yes or No."), ["Yes", "No"])
        assert sum(choice.probabilities.values()) == pytest.approx(1)
    finally:
        forget_models()
