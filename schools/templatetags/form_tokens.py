"""Loaded into every template. Its `csrf_token` extends Django's, so no form can leave these fields out."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from schools.middleware import SCHOOL_FIELD
from schools.submissions import TOKEN_FIELD

register = template.Library()

HIDDEN = '<input type="hidden" name="{}" value="{}">'


@register.simple_tag
def form_token() -> str:
    return secrets.token_hex(16)


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    fields = format_html("{}" + HIDDEN, CsrfTokenNode().render(context), TOKEN_FIELD, form_token())
    school = getattr(getattr(context, "request", None), "school", None)
    return fields + format_html(HIDDEN, SCHOOL_FIELD, school.pk) if school else fields
