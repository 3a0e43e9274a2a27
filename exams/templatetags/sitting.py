from collections.abc import Iterable

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from exams.display import ShownQuestion, type_files

register = template.Library()


@register.simple_tag
def type_assets(questions: Iterable[ShownQuestion] | ShownQuestion) -> SafeString:
    """The styles and scripts of these questions' types."""
    shown = [questions] if isinstance(questions, ShownQuestion) else list(questions)
    styles, scripts = ([(static(path),) for path in type_files(shown, kind)] for kind in ("css", "js"))
    return format_html_join("", '<link rel="stylesheet" href="{}">', styles) + format_html_join(
        "", '<script type="module" src="{}"></script>', scripts
    )
