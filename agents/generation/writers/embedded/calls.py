"""Short, constrained calls to the embedded model, and what every recipe asks of the replies."""

from dataclasses import replace
from typing import Annotated, Any, TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, create_model

from agents.checking.solvers import solving_models
from agents.generation.brief import PROMPTS, Brief, Draft, Unusable
from agents.generation.giveaways import passage_tells
from agents.generation.lessons import teaches_language
from agents.generation.request import in_language
from agents.generation.words import HAN, NUMBER, terms
from agents.generation.writers.embedded.standalone import dangling_words, is_in_example, states_a_fact
from agents.prompt_files import Prompt, render_prompt
from agents.providers import ModelHandle
from agents.providers.requests import ask, choose
from sources.chunks import split_sentences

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
    prompt = _prompt(name, brief, values)
    temperature = temperature or (LATER_TRIES if brief.findings or brief.instruction else FIRST_TRY)
    return ask(model, prompt, shape, max_tokens=MAX_TOKENS, temperature=temperature), prompt.version


def is_yes(model: ModelHandle, name: str, brief: Brief, **values: Any) -> bool:
    choice = choose(model, _prompt(name, brief, values), ["Yes", "No"])
    return choice.probabilities["Yes"] >= SURE if choice.probabilities else choice.label == "Yes"


def _prompt(name: str, brief: Brief, values: dict[str, Any]) -> Prompt:
    """The type's own of that name, or else the shared one."""
    own = brief.type_writer.prompts / f"{name}.txt"
    return render_prompt(own if own.exists() else PROMPTS / own.name, PROMPTS, brief=brief, **values)


def is_short(option: str, slack: int = 0) -> bool:
    """Beyond this the model pads one option, or runs into the grammar's limit in mid-word."""
    if HAN.search(option):
        return len(HAN.findall(option)) <= MOST_CHARACTERS + slack
    return len(option.split()) <= MOST_WORDS + slack


def is_language_lesson(brief: Brief) -> bool:
    return teaches_language(brief.request)


def shown_passage(brief: Brief) -> str:
    """In a language lesson the text is there to be read. In the others it is what was to be learnt, and is
    shown only where the question may rest on an example or an argument that students would need to see."""
    if brief.excerpt is None:
        return ""
    if is_language_lesson(brief) or brief.kept_passage:
        return brief.passage or brief.excerpt.text
    focus = brief.excerpt.focus
    from_memory = all(map(states_a_fact, split_sentences(focus)))
    if from_memory and not is_in_example(focus, brief.excerpt.text):
        return ""
    return _without_keys(brief.excerpt.text, focus, brief)


def _without_keys(text: str, focus: str, brief: Brief) -> str:
    """The run of sentences round the focus that states no key of a question asked from memory."""
    start, first, last = text.find(focus), 0, len(text)
    for sentence in split_sentences(text) if start >= 0 else ():
        if any(passage_tells(sentence, other) for other in brief.others):
            at = text.find(sentence)
            if at + len(sentence) <= start:
                first = at + len(sentence)
            elif at >= start + len(focus):
                last = min(last, at)
    return text[first:last].strip()


def require_standalone(text: str, has_passage: bool) -> None:
    if words := dangling_words(text, has_passage):
        raise Unusable(_("Students can't tell what “{words}” refers to.").format(words=words))


def why_asked_already(key: str, brief: Brief) -> str:
    """Two sums may well come to the same number."""
    if not NUMBER.fullmatch(key) and terms(key) and any(terms(key) == terms(each) for each in brief.answers):
        return _("Another question already has the answer “{text}”.").format(text=key)
    return ""


def quoting(quote: str, brief: Brief) -> str:
    with in_language(brief.request.language):
        return _("The text says: “{quote}”").format(quote=" ".join(quote.split()))


def unconfirmed(draft: Draft, model: ModelHandle, doubt: str) -> Draft:
    """Of a kind that this model gets wrong in the same way when it writes and when it solves."""
    return replace(draft, doubts=(doubt,), doubts_its_kind=True) if solving_models() == [model] else draft


def list_reply(name: str, field: str, entry: Any, count: int, **before: Any) -> Any:
    """The shape of a reply that ends with a list of exactly `count` entries."""
    fields: dict[str, Any] = {**before, field: (list[entry], Field(min_length=count, max_length=count))}
    return create_model(name, **fields)
