"""Django's database sessions, read more quickly. They are never cached, so signing out holds at once."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from schools.quick_reads import QuickRead

_SESSION = QuickRead("FROM django_session stored WHERE session_key = %s", stored=Session)


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        key = self.session_key or ""
        for (session,) in _SESSION(key) if key.isascii() and key.isalnum() else ():
            if session.expire_date > timezone.now():
                return session
        self._session_key = None
        return None
