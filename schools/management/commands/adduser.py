from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandParser
from django.db import transaction
from django.utils.translation import gettext as _

from schools.commands import JsonCommand
from schools.logins.second_factor import turn_off
from schools.models import Membership, Role, School
from schools.passwords import set_new_passwords
from schools.people import MAX_NAME, create_login, note_new_staff
from schools.sign_in import find_user
from schools.tenancy import school_scope
from schools.tokens import issue_token
from textio.errors import BadInput


class Command(JsonCommand):
    help = "Add a person to a school, which is created if it is new, and print a password and an API token."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", metavar="NAME")
        parser.add_argument("--school", required=True, metavar="SLUG")
        parser.add_argument("--role", required=True, choices=Role.values)
        parser.add_argument("--full-name", default="", help="the name that pages show")
        parser.add_argument(
            "--reset-password",
            action="store_true",
            help="replace a login's password, and drop its second factor",
        )

    @transaction.atomic
    def handle(self, *args: Any, username: str, role: str, **options: Any) -> None:
        user = find_user(username) or create_login(username)
        with school_scope(_school(options["school"])):
            name = options["full_name"][:MAX_NAME] or user.username
            member, new = Membership.objects.get_or_create(user=user, defaults={"role": role, "name": name})
            if member.role != role:
                raise BadInput(_("%(name)s already has another role in this school.") % {"name": username})
            note_new_staff([member] if new else [])
            password = None
            if options["reset_password"]:
                turn_off(member)
            if options["reset_password"] or not user.has_usable_password():
                password = set_new_passwords([member])[0].password
            else:
                self.tell(_("This login exists, and keeps its password. --reset-password replaces it."))
            self.print_json({"username": user.username, "password": password, "token": issue_token(member)})


def _school(slug: str) -> School:
    try:
        School._meta.get_field("slug").clean(slug, None)
    except ValidationError as error:
        raise BadInput(f"--school: {' '.join(error.messages)}") from error
    return School.objects.get_or_create(slug=slug, defaults={"name": slug})[0]
