"""Everything that the server asks of an LMS: its keys, a course's members, and its gradebook."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import TYPE_CHECKING, Any

from django.utils import timezone
from django.utils.translation import gettext as _

from lms.keys import signed
from lms.messages import ROSTER_SCOPE, SCORE_SCOPE, Person, read_person
from lms.models import Course, Platform, Product, SentMark
from schools.classes import MAX_STUDENTS
from schools.secrets import keep_out_of_logs
from telemetry.secrets import without_secrets
from textio.addresses import service_guard
from textio.errors import BadInput, Unavailable
from textio.limits import MEGABYTE

if TYPE_CHECKING:
    import httpx

SECONDS = 20
MAX_REPLY_BYTES = 8 * MEGABYTE
MAX_PAGES = 200
_MEMBERS = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
_LINE_ITEMS = "application/vnd.ims.lis.v2.lineitemcontainer+json"
_SCORE = "application/vnd.ims.lis.v1.score+json"


class Refused(BadInput):
    """The LMS turned down this one request, and may take others."""


class Services:
    """For one short job. It keeps the access tokens that it is given, which last an hour."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self._tokens: dict[str, str] = {}

    def public_keys(self) -> list[dict[str, Any]]:
        return _objects(_json(self._ask("GET", self.platform.keys_url)), "keys")

    def learners(self, course: Course) -> list[Person]:
        found: dict[str, Person] = {}
        for page in self._pages(course.members_url, ROSTER_SCOPE, _MEMBERS):
            for member in _objects(page, "members"):
                person = read_person(member, "user_id")
                if person.subject and person.learns and member.get("status", "Active") == "Active":
                    found[person.subject] = person
            if len(found) > MAX_STUDENTS:
                raise BadInput(_("The course has more than {limit} students.").format(limit=MAX_STUDENTS))
        return list(found.values())

    def line_items(self, course: Course, resource_id: str) -> list[str]:
        """The addresses of the gradebook columns that were made for one assignment."""
        url = str(
            service_guard().check_url(course.line_items_url).copy_merge_params({"resource_id": resource_id})
        )
        return [
            str(service_guard().check_url(str(item.get("id"))))
            for page in self._pages(url, course.line_items_scope, _LINE_ITEMS)
            for item in _objects(page)
            if item.get("resourceId") == resource_id
        ]

    def send_mark(self, line_item_url: str, mark: SentMark, handed_in_at: datetime | None) -> None:
        score: dict[str, Any] = {
            "userId": mark.account.subject,
            "timestamp": timezone.now().isoformat(timespec="milliseconds"),
            "activityProgress": "Submitted" if mark.score is None else "Completed",
            "gradingProgress": "PendingManual" if mark.score is None else "FullyGraded",
        }
        if mark.score is not None:
            score |= {"scoreGiven": mark.score, "scoreMaximum": mark.out_of}
        if handed_in_at:
            score["submission"] = {"submittedAt": handed_in_at.isoformat(timespec="milliseconds")}
        if self.platform.product == Product.CANVAS:  # or each regrade would use up one of its attempts
            is_new = mark.score is not None and not mark.was_taken
            score["https://canvas.instructure.com/lti/submission"] = {"new_submission": is_new}
        path, mark_of_query, query = line_item_url.partition("?")  # Moodle's has a query
        headers = self._authorized(SCORE_SCOPE) | {"Content-Type": _SCORE}
        self._ask(
            "POST", f"{path.rstrip('/')}/scores{mark_of_query}{query}", headers, content=json.dumps(score)
        )

    def _pages(self, url: str, scope: str, media_type: str) -> Iterator[Any]:
        for _page in range(MAX_PAGES):
            reply = self._ask("GET", url, self._authorized(scope) | {"Accept": media_type})
            yield _json(reply)
            if not (following := reply.links.get("next", {}).get("url")):
                return
            url = following
            if service_guard().check_url(url).host != reply.url.host:  # which would be given the token
                break
        raise _unreadable()

    def _authorized(self, scope: str) -> dict[str, str]:
        if scope not in self._tokens:
            platform = self.platform
            asked = {
                "grant_type": "client_credentials",
                "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
                "client_assertion": signed(platform, {"sub": platform.client_id, "aud": platform.token_url}),
                "scope": scope,
            }
            try:
                given = _json(self._ask("POST", platform.token_url, data=asked))
            except Refused as error:
                refusal = _(
                    "The LMS gave Examgen no access ({error}). An admin should check the client ID, that the "
                    "tool's services are on, and that the LMS can reach Examgen's public keyset."
                )
                raise Unavailable(refusal.format(error=error)) from error
            token = given.get("access_token") if isinstance(given, dict) else None
            if not (isinstance(token, str) and token.isascii() and token.isprintable()):
                raise _unreadable()
            keep_out_of_logs(token)
            self._tokens[scope] = token
        return {"Authorization": f"Bearer {self._tokens[scope]}"}

    def _ask(
        self, method: str, url: str, headers: dict[str, str] | None = None, **body: Any
    ) -> "httpx.Response":
        import httpx

        from textio.connections import guarded_client

        address, content = service_guard().check_url(url), bytearray()
        headers = {"User-Agent": "Examgen", "Accept-Encoding": "identity"} | (headers or {})
        try:
            with (
                guarded_client(service_guard(), SECONDS) as client,
                client.stream(method, address, headers=headers, **body) as reply,
            ):
                for chunk in reply.iter_raw():
                    content += chunk
                    if len(content) > MAX_REPLY_BYTES:
                        raise _unreadable()
        except httpx.HTTPError as error:
            raise _unreachable(address.host, str(error) or type(error).__name__) from error
        if reply.is_success:
            links = {"Link": reply.headers.get("Link", "")}
            return httpx.Response(200, headers=links, content=bytes(content), request=reply.request)
        said = (
            "" if "html" in reply.headers.get("Content-Type", "") else content[:2000].decode(errors="replace")
        )
        reason = " ".join(f"{reply.status_code} {reply.reason_phrase} {said}".replace("\0", "").split())
        reason = without_secrets(reason)[:300]
        if reply.status_code == 429 or reply.status_code >= 500:
            raise _unreachable(address.host, reason)
        raise Refused(_("The LMS refused it: {error}").format(error=reason))


def _json(reply: "httpx.Response") -> Any:
    try:
        return reply.json()
    except (ValueError, RecursionError):
        raise _unreadable() from None


def _objects(found: Any, key: str = "") -> list[dict[str, Any]]:
    if key:
        found = found.get(key) if isinstance(found, dict) else None
    if not (isinstance(found, list) and all(isinstance(one, dict) for one in found)):
        raise _unreadable()
    return found


def _unreachable(host: str, error: str) -> Unavailable:
    return Unavailable(_("The LMS at {host} isn't answering: {error}").format(host=host, error=error))


def _unreadable() -> Unavailable:
    return Unavailable(
        _("The LMS's reply couldn't be read. An admin should check its addresses under School → LMS.")
    )
