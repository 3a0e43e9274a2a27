"""What a notice says, and sending it. Each function raises Unavailable if it wasn't taken."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from schools.mail import in_each_language, mail
from schools.models import School
from schools.site_address import site_address
from textio.addresses import service_guard
from textio.errors import BadInput, Unavailable

SECONDS = 10


@dataclass(frozen=True)
class Message:
    school: School
    event: str  # "alert", "overdue" or "test"
    names: Sequence[str] = ()  # of the staff whom it is for

    @property
    def link(self) -> str:
        return f"{site_address().rstrip('/')}{reverse('teaching:alerts')}?school={self.school.pk}"

    def subject(self) -> str:
        subjects = {
            "alert": _("Examgen: a safety alert at {school}"),
            "overdue": _("Examgen: a safety alert at {school} has waited a day"),
            "test": _("Examgen: a test of safety alerts at {school}"),
        }
        return subjects[self.event].format(school=self.school)

    def body(self) -> str:
        return "\n".join([self.subject(), _("Sign in to read it: {link}").format(link=self.link)])


def by_mail(address: str, message: Message) -> None:
    mail(address, message.subject, message.body)


def by_webhook(address: str, message: Message) -> None:
    import httpx

    from textio.connections import guarded_client

    try:
        url = service_guard().check_url(address)
        with (
            guarded_client(service_guard(), SECONDS) as client,
            client.stream(
                "POST", url, json=_payload(url.host, message), headers={"Accept-Encoding": "identity"}
            ) as reply,
        ):
            refusal = _refusal_in(next(reply.iter_raw(2000), b"")) if reply.is_success else reply.status_code
    except (httpx.HTTPError, BadInput) as error:
        refusal = str(error) or type(error).__name__
    if refusal:
        raise Unavailable(_("The webhook didn't take it: {error}").format(error=refusal))


def _payload(host: str, message: Message) -> dict[str, Any]:
    text = "\n".join([*in_each_language(message.subject), ", ".join(message.names), message.link])
    if host in ("qyapi.weixin.qq.com", "oapi.dingtalk.com"):
        return {"msgtype": "text", "text": {"content": text}}
    if host in ("open.feishu.cn", "open.larksuite.com"):
        return {"msg_type": "text", "content": {"text": text}}
    about = {"event": message.event, "school": message.school.slug, "to": list(message.names)}
    return {"text": text, "link": message.link, **about}


def _refusal_in(body: bytes) -> str | int:
    """WeCom, DingTalk and Feishu answer 200 to a message that they refuse."""
    try:
        said = json.loads(body)
        code = said.get("errcode") or (said.get("code") not in (0, 200) and "msg" in said and said["code"])
    except (ValueError, AttributeError, KeyError):
        return ""
    return f"{code} {said.get('errmsg') or said.get('msg')}"[:200] if code else ""
