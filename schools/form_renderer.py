from django.forms.renderers import TemplatesSetting


class FormRenderer(TemplatesSetting):
    """Every form's fields look and read aloud the same."""

    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"
