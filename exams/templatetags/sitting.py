import secrets
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import translation
from django.utils.html import escape, format_html_join
from django.utils.safestring import SafeString, mark_safe

from exams.display import ShownQuestion, ShownSection, show_sections, type_files
from exams.questions import Section

register = template.Library()

# Random, so that no question's own text holds them.
_NUMBER, _FIELDS = 10**18 + secrets.randbelow(10**18), secrets.token_hex(12)
_LABEL = secrets.token_hex(12)


@register.simple_tag
def question_card(
    question: ShownQuestion, content_language: str = "", frame: str = "sitting/question.html"
) -> SafeString:
    """A class gets the same cards under other numbers, and drawing each anew would double a page's cost.

    So a card's frame is cached, and its fields too while they are empty.
    """
    is_far = question.passage_is_far
    shown = replace(
        question,
        number=_NUMBER,
        label=_LABEL,
        main="",
        passage="",
        passage_images=(),
        passage_number=question.passage_number if is_far else 0,
        passage_label=question.passage_label if is_far else "",
    )
    languages = content_language, translation.get_language()
    around = _cached(frame, replace(shown, served={}, value=(), posted=(), photos=()), *languages)
    draw = _draw if shown.value or shown.posted or shown.photos else _cached
    card = around.replace(_FIELDS, draw("sitting/fields.html", shown, *languages))
    return mark_safe(card.replace(str(_NUMBER), str(question.number)).replace(_LABEL, escape(question.label)))


@register.simple_tag
def in_sections(questions: Sequence[ShownQuestion], sections: Sequence[Section]) -> list[ShownSection]:
    return show_sections(questions, sections or ())


def _draw(name: str, question: ShownQuestion, content_language: str, _language: str) -> str:
    context = {"question": question, "fields": question.fields, "n": str(_NUMBER), "answer_fields": _FIELDS}
    return render_to_string(name, context | {"content_language": content_language})


_cached = lru_cache(maxsize=16384)(_draw)


@register.simple_tag
def cached_include(name: str, **values: Hashable) -> SafeString:
    """For a part of a card that is the same in many students' variants. It sees only `values`."""
    return _cached_part(name, translation.get_language(), **values)


@lru_cache(maxsize=16384)
def _cached_part(name: str, _language: str, **values: Hashable) -> SafeString:
    return render_to_string(name, values)


@register.simple_tag
def type_assets(questions: Iterable[ShownQuestion] | ShownQuestion) -> SafeString:
    """The styles and scripts of these questions' types."""
    shown = [questions] if isinstance(questions, ShownQuestion) else list(questions)
    styles, scripts = ([(static(path),) for path in type_files(shown, kind)] for kind in ("css", "js"))
    return format_html_join("", '<link rel="stylesheet" href="{}">', styles) + format_html_join(
        "", '<script type="module" src="{}"></script>', scripts
    )
