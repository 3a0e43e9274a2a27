import threading

import pytest
from django.db import connections
from django.utils import translation

from agents.parallel import in_parallel
from schools.models import Membership


@pytest.mark.django_db(transaction=True)
def test_threads_keep_the_school_and_language_and_close_their_connections(in_school, teacher, outsider):
    used = []

    def look():
        used.append(connections["default"])
        return translation.get_language(), list(Membership.objects.all())

    with translation.override("zh-hans"):
        assert in_parallel([look, look]) == [("zh-hans", [teacher])] * 2
    assert [connection.connection for connection in used] == [None, None]


def test_results_come_in_order_whichever_ends_first():
    second_done = threading.Event()
    assert in_parallel([lambda: second_done.wait(30) and "first", lambda: second_done.set() or "second"]) == [
        "first",
        "second",
    ]


def test_an_error_is_raised_once_the_work_under_way_has_ended():
    begun, ended = threading.Barrier(2), []

    def fail():
        begun.wait(30)
        raise KeyError("lost")

    with pytest.raises(KeyError):
        in_parallel([fail, lambda: ended.append(begun.wait(30))])
    assert len(ended) == 1
