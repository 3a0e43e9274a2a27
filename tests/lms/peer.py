"""An LMS on loopback. lti1p3platform makes and checks every LTI message; this is its storage and pages."""

import json
import threading
from dataclasses import dataclass, field
from functools import cache
from html import escape
from urllib.parse import urlsplit

import flask
import jwt
from cryptography.hazmat.primitives import serialization
from lti1p3platform.exceptions import LtiException
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService
from werkzeug.serving import make_server

from lms.keys import _new_key

ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership#"
PER_PAGE = 2
SUBMIT = "<script>document.forms[0].submit()</script>"


@cache
def key_pair():
    private = serialization.load_pem_private_key(_new_key().encode(), None)
    form = serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
    return private, private.public_key().public_bytes(*form).decode()


@dataclass
class Lms:
    address: str = ""
    tool: dict = field(default_factory=dict)  # its login, launch and keys addresses
    tool_keys: dict | None = None  # for a tool that isn't served
    course: str = "c1"
    people: dict = field(default_factory=dict)  # by subject: name, role, and perhaps an SIS id
    activities: list = field(default_factory=list)  # content items, as the tool sent them
    scores: list = field(default_factory=list)  # (the activity's place, the score)
    is_down: bool = False
    refuses: set = field(default_factory=set)  # subjects whose scores it doesn't take

    def marks(self, activity=0):
        last = {score["userId"]: score for place, score in self.scores if place == activity}
        return {who: (one.get("scoreGiven"), one.get("scoreMaximum")) for who, one in last.items()}

    def login_address(self, subject, activity):
        """`activity` is a place in `activities`, or "pick"."""
        login = _Login(None, _Configuration(lms=self))
        login.set_lti_message_hint(hint=f"{subject} {activity}")
        return login.initiate_login(subject)

    def token_for(self, asked):
        """The fields that answer an authentication request."""
        return _Launch(_Asked({"get_data": asked}), _Configuration(lms=self)).lti_launch()

    def take_items(self, token):
        self.activities += _Configuration(lms=self).validate_deeplinking_resp({"JWT": token})


class _Registration(Registration):
    def get_kid(self):
        """From the public key. The library would parse the private one for each message, which is slow."""
        return self.get_jwks()[0]["kid"]


class _Configuration(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, lms):
        self.lms = lms
        private, public = key_pair()
        self._registration = (
            _Registration()
            .set_iss(lms.address)
            .set_client_id("client-1")
            .set_deployment_id("7")
            .set_oidc_login_url(lms.tool["login"])
            .set_launch_url(lms.tool["launch"])
            .set_deeplink_launch_url(lms.tool["launch"])
            .set_tool_key_set_url(lms.tool["keys"])
            .set_tool_key_set(lms.tool_keys)
            .set_platform_public_key(public)
            .set_platform_private_key(private)
        )

    def get_registration_by_params(self):
        return self._registration


class _Asked(Request):
    def build_metadata(self, request):
        return {"method": "GET", "form_data": {}, "json": None, "get_data": {}, "headers": {}} | request


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def prepare_launch(self, preflight_response):
        lms = self._platform_config.lms
        subject, activity = preflight_response["lti_message_hint"].split()
        name, role, *sis_id = lms.people[subject]
        self.set_user_data(subject, [ROLE + role], name)
        self.set_extra_claims(
            {"https://purl.imsglobal.org/spec/lti/claim/lis": {"person_sourcedid": "".join(sis_id)}}
        )
        self.set_launch_context_claim(lms.course, context_title="Science 4")
        self.set_nrps(f"{lms.address}/members")
        if activity == "pick":
            self.set_dl(f"{lms.address}/return", extra_data="opaque")
            self.set_ags(f"{lms.address}/items?type_id=1")
        else:
            self.set_resource_link_claim(f"{lms.course}-{activity}")
            self.set_custom_parameters_claim(lms.activities[int(activity)]["custom"])
            self.set_ags(f"{lms.address}/items?type_id=1", f"{lms.address}/items/{activity}?type_id=1")

    def render_launch_form(self, launch_data):
        return launch_data


class _Members(NamesRoleProvisioningService):
    def get_member_data_page(self, page, limit):
        members = [
            {"user_id": subject, "name": name, "roles": [role], "lis_person_sourcedid": "".join(sis_id)}
            for subject, (name, role, *sis_id) in self.platform_config.lms.people.items()
        ]
        return {
            "content": members[(page - 1) * limit : page * limit],
            "has_next": page * limit < len(members),
        }

    def get_context_by_id(self):
        return Context(self.platform_config.lms.course, "S4", "Science 4")


class _Grades(AssignmentsGradesService):
    find_lineitem = create_lineitem = update_lineitem = delete_lineitem = get_results = None

    def find_lineitems(self, resource_id, type_id):
        lms = self.platform_config.lms
        items = [
            one["lineItem"] | {"id": f"{lms.address}/items/{at}?type_id=1"}
            for at, one in enumerate(lms.activities)
        ]
        return {"content": [one for one in items if one["resourceId"] == resource_id], "has_next": False}

    def update_score(self, line_item_id, score):
        lms = self.platform_config.lms
        if score["userId"] in lms.refuses:
            return UpdateScoreStatus.NOTAPPLIED
        lms.scores.append((line_item_id, score))
        return UpdateScoreStatus.SUCCESS


def _site(lms):
    app, request = flask.Flask(__name__), flask.request

    def asked(**query):
        given = {"method": request.method, "json": request.get_json(silent=True), "headers": request.headers}
        return _Asked(given | {"get_data": request.args.to_dict() | query}), _Configuration(lms=lms)

    def answer(reply):
        result = reply.result or {"message": reply.message}
        links = {"Link": generate_next_link(result.pop("next"))} if result.get("next") else {}
        return (
            json.dumps(result.get("content", result)),
            reply.code,
            links | {"Content-Type": reply.media_type},
        )

    app.before_request(lambda: ("Down for maintenance", 503) if lms.is_down else None)
    for error in (LtiException, jwt.PyJWTError):
        app.register_error_handler(error, lambda error: ({"error": "invalid_client"}, 400))

    @app.get("/course/<subject>/<activity>")
    def course(subject, activity):
        address = escape(lms.login_address(subject, activity))
        return f'<title>Course</title><iframe src="{address}" width="100%" height="400"></iframe>'

    @app.get("/mod/lti/auth.php")
    def authenticate():
        fields = lms.token_for(request.args.to_dict())
        inputs = "".join(
            f'<input name="{name}" value="{escape(fields[name])}">' for name in ("id_token", "state")
        )
        return f'<form method="post" action="{fields["launch_url"]}">{inputs}</form>{SUBMIT}'

    @app.get("/mod/lti/certs.php")
    def keys():
        return _Configuration(lms=lms).get_jwks()

    @app.post("/mod/lti/token.php")
    def token():
        return _Configuration(lms=lms).get_access_token(request.form.to_dict())

    @app.post("/return")
    def take_items():
        lms.take_items(request.form["JWT"])
        return f"Added {escape(lms.activities[-1]['title'])}"

    @app.get("/members")
    def members():
        service = _Members(
            *asked(page=int(request.args.get("page", 1)), limit=PER_PAGE), f"{lms.address}/members"
        )
        return answer(service.handle_resp(service.handle_get_members))

    @app.get("/items")
    def items():
        service = _Grades(*asked(), f"{lms.address}/items")
        return answer(service.handle_resp(service.handle_get_lineitems))

    @app.post("/items/<int:place>/scores")
    def scores(place):
        assert (request.args["type_id"], request.content_type) == (
            "1",
            "application/vnd.ims.lis.v1.score+json",
        )
        service = _Grades(*asked(), f"{lms.address}/items")
        return answer(service.handle_resp(service.handle_update_score, line_item_id=place))

    return app


def serve(lms, settings):
    """For a fixture. Its host is another site than the live server's, which is localhost."""
    server = make_server("127.0.0.1", 0, _site(lms), threaded=True)
    lms.address = f"http://127.0.0.1:{server.port}"
    settings.EXAMGEN_ALLOWED_FETCH_HOSTS = [urlsplit(lms.address).netloc]
    thread = threading.Thread(target=server.serve_forever, args=[0.01])
    thread.start()
    yield lms
    server.shutdown()
    thread.join()
    server.server_close()
