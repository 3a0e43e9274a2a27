"""One short, constrained call."""

from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field

from agents.generation.brief import Brief
from agents.generation.small.standalone import is_in_example, states_a_fact
from agents.generation.wording import HAN
from agents.prompting import render_prompt
from agents.providers import ModelHandle
from agents.providers.asking import ask, choose
from exams.subjects import Subject
from sources.chunking import split_sentences

PROMPTS = Path(__file__).parent / "prompts"
MAX_TOKENS = 320
FIRST_TRY, LATER_TRIES = 0.2, 0.7
SURE = 0.5
MOST_WORDS, MOST_CHARACTERS = 6, 10

Shape = TypeVar("Shape", bound=BaseModel)
Phrase = Annotated[str, Field(min_length=1, max_length=110)]
ShortPhrase = Annotated[str, Field(min_length=1, max_length=70)]
Sentence = Annotated[str, Field(min_length=4, max_length=260)]


def ask_briefly(
    model: ModelHandle, name: str, shape: type[Shape], brief: Brief, temperature: float = 0, **values: Any
) -> tuple[Shape, str]:
    """The reply, and the prompt's version. Each prompt begins alike, so the server reads that part once."""
    prompt = render_prompt(PROMPTS / f"{name}.txt", brief=brief, **values)
    temperature = temperature or (LATER_TRIES if brief.findings or brief.instruction else FIRST_TRY)
    return ask(model, prompt, shape, max_tokens=MAX_TOKENS, temperature=temperature), prompt.version


def is_yes(model: ModelHandle, name: str, brief: Brief, **values: Any) -> bool:
    choice = choose(model, render_prompt(PROMPTS / f"{name}.txt", brief=brief, **values), ["Yes", "No"])
    return choice.probabilities["Yes"] >= SURE if choice.probabilities else choice.label == "Yes"


def is_short(option: str, slack: int = 0) -> bool:
    """Beyond this the model pads one option, or runs into the grammar's limit in mid-word."""
    if HAN.search(option):
        return len(HAN.findall(option)) <= MOST_CHARACTERS + slack
    return len(option.split()) <= MOST_WORDS + slack


def is_language_lesson(brief: Brief) -> bool:
    return brief.request.subject in (Subject.ENGLISH, Subject.CHINESE)


def shown_passage(brief: Brief) -> str:
    """In a language lesson the text is there to be read. In the others it is what was to be learnt, and is
    shown only where the question may rest on an example or an argument that students would need to see."""
    if brief.excerpt is None:
        return ""
    if is_language_lesson(brief):
        return brief.passage or brief.excerpt.text
    focus = brief.excerpt.focus
    from_memory = all(map(states_a_fact, split_sentences(focus)))
    return "" if from_memory and not is_in_example(focus, brief.excerpt.text) else brief.excerpt.text
