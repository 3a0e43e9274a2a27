"""The operator's list of schools. It shows nothing that a school owns."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import Group
from django.http import HttpRequest

from schools.edits import EditForm
from schools.models import School

admin.site.unregister(Group)  # roles come from memberships


class OperatorsSchoolForm(EditForm, forms.ModelForm):
    pass


@admin.register(School)
class SchoolAdmin(admin.ModelAdmin):
    form = OperatorsSchoolForm
    list_display = ["name", "slug", "time_zone", "monthly_token_budget", "concurrency_limit"]
    search_fields = ["name", "slug"]
    ordering = ["name"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
