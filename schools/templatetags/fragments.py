"""`{% drawn_once VALUE… %}…{% enddrawn_once %}`, for a part of every page that depends on next to nothing.

It is drawn once for each language and set of values, so it must show nothing else of the request.
"""

from collections.abc import Hashable

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.urls import get_script_prefix
from django.utils.translation import get_language

register = template.Library()


class DrawnOnce(template.Node):
    def __init__(self, nodelist: NodeList, values: list[FilterExpression]) -> None:
        self.nodelist, self.values = nodelist, values
        self.drawn: dict[Hashable, str] = {}

    def render(self, context: template.Context) -> str:
        key = get_language(), get_script_prefix(), *(one.resolve(context) for one in self.values)
        if key not in self.drawn:
            self.drawn[key] = self.nodelist.render(context)
        return self.drawn[key]


@register.tag
def drawn_once(parser: Parser, token: Token) -> DrawnOnce:
    nodelist = parser.parse(("enddrawn_once",))
    parser.delete_first_token()
    return DrawnOnce(nodelist, [parser.compile_filter(one) for one in token.split_contents()[1:]])
