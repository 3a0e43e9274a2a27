from django import forms
from django.utils.translation import gettext_lazy as _

from schools.edits import EditForm
from tutor.models.profile import MAX_WORD, LearnerProfile
from tutor.profile.words import MAX_MEANING


class PreferencesForm(EditForm, forms.ModelForm):
    class Meta:
        model = LearnerProfile
        fields = ["level", "style", "corrections"]
        widgets = {"style": forms.RadioSelect, "corrections": forms.RadioSelect}
        help_texts = {"style": _("A scenario that your teacher assigns may have a style of its own.")}


class WordForm(forms.Form):
    text = forms.CharField(label=_("Word or phrase"), max_length=MAX_WORD)
    meaning = forms.CharField(label=_("Meaning (optional)"), max_length=MAX_MEANING, required=False)
