from django.urls import path
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from agents.model_choice.changes import BadChoice, change_model, checked_choice
from agents.model_choice.overview import RoleOverview
from agents.model_choice.probes import LABELS, ProbeResult, is_usable, try_model
from agents.model_choice.views import role_named
from agents.models import ModelRole
from schools.api.access import IsAdmin
from schools.api.base import SchoolAPIView
from schools.api.schema import describe


class ModelChoiceSerializer(serializers.Serializer):
    model = serializers.CharField(help_text="As in EXAMGEN_MODEL, such as `openai:MODEL`.")
    base_url = serializers.CharField(allow_blank=True, allow_null=True, default="")
    api_key = serializers.CharField(
        allow_blank=True,
        allow_null=True,
        default=None,
        write_only=True,
        help_text="Left out, the stored key stays, unless the address changes. Empty means no key.",
    )
    region = serializers.CharField(allow_blank=True, default="", help_text="For Bedrock.")

    def validate_base_url(self, address: str | None) -> str:
        return address or ""


class RoleModelSerializer(serializers.Serializer):
    role = serializers.CharField()
    model = serializers.CharField()
    is_default = serializers.SerializerMethodField(help_text="Whether it is the operator's.")
    base_url = serializers.CharField(source="own.base_url", default="")
    region = serializers.CharField(source="own.region", default="")
    has_key = serializers.SerializerMethodField(help_text="Whether the school has stored one.")
    is_sent = serializers.CharField(help_text="What leaves the school.")
    destination = serializers.CharField(allow_blank=True)
    lacks = serializers.ListField(child=serializers.CharField())
    fault = serializers.CharField(allow_blank=True, help_text="Why it can't be used, if that is known.")

    def get_is_default(self, shown: RoleOverview) -> bool:
        return shown.own is None

    def get_has_key(self, shown: RoleOverview) -> bool:
        return bool(shown.own and shown.own.api_key)


class RoleModelsSerializer(serializers.Serializer):
    results = RoleModelSerializer(many=True)


class ProbeResultSerializer(serializers.Serializer):
    probe = serializers.CharField(help_text=", ".join(LABELS))
    status = serializers.CharField(help_text="works, weak, fails or not_tried")
    detail = serializers.CharField(allow_blank=True)


class ModelTestSerializer(serializers.Serializer):
    ok = serializers.BooleanField()
    detail = serializers.CharField()
    probes = ProbeResultSerializer(many=True)


class Models(SchoolAPIView):
    permission_classes = [IsAdmin]

    @describe("The model in each role", {200: RoleModelsSerializer})
    def get(self, request: Request) -> Response:
        return Response(RoleModelsSerializer({"results": list(map(RoleOverview, ModelRole))}).data)


class RoleModel(SchoolAPIView):
    permission_classes = [IsAdmin]

    @describe("The model that writes, checks, tutors or judges", {200: RoleModelSerializer})
    def get(self, request: Request, role: str) -> Response:
        return Response(RoleModelSerializer(RoleOverview(role_named(role))).data)

    @describe("Choose the school's own model", {200: RoleModelSerializer}, body=ModelChoiceSerializer)
    def put(self, request: Request, role: str) -> Response:
        named = role_named(role)
        change_model(named, checked_choice(named, **self.parsed(ModelChoiceSerializer)), self.membership)
        return self.get(request, role)

    @describe("Go back to the operator's model, and delete the key", {204: None})
    def delete(self, request: Request, role: str) -> Response:
        change_model(role_named(role), None, self.membership)
        return Response(status=204)


class RoleModelTest(SchoolAPIView):
    permission_classes = [IsAdmin]

    @describe(
        "Test the role's model or, with a body, one that isn't saved",
        {200: ModelTestSerializer},
        body=ModelChoiceSerializer,
        needs_body=False,
        refusals=[429],
    )
    def post(self, request: Request, role: str) -> Response:
        named = role_named(role)
        try:
            choice = checked_choice(named, **self.parsed(ModelChoiceSerializer)) if request.data else None
            results = try_model(named, choice)
        except BadChoice as error:
            results = [ProbeResult("reply", "fails", str(error))]
        said = " ".join(f"{result.label}: {result.detail}" for result in results if result.detail)
        found = {"ok": is_usable(results), "detail": said or _("Everything works."), "probes": results}
        return Response(ModelTestSerializer(found).data)


urlpatterns = [
    path("models/", Models.as_view()),
    path("models/<str:role>/", RoleModel.as_view()),
    path("models/<str:role>/test/", RoleModelTest.as_view()),
]
