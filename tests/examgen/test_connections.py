import gc
import threading
from functools import partial

import psycopg
import pytest
from django.db import IntegrityError, connection, transaction

from agents.parallel import in_parallel
from evals.stack import Services
from examgen.fair_semaphore import FairSemaphore
from examgen.postgresql import pool
from schools.models import School
from tests.installation import skip_without_services, wait_for


@pytest.mark.processes
def test_the_pool_is_bounded_and_survives_a_restart(monkeypatch):
    skip_without_services()
    monkeypatch.setattr(pool, "WAIT_SECONDS", 0.01)
    with Services() as services:
        two = pool.Pool(2)
        lend = partial(two.lend, partial(psycopg.connect, services.database_url, autocommit=True))
        first, second = lend(), lend()
        with pytest.raises(psycopg.OperationalError, match="All 2 connections"):
            lend()
        two.take_back(first)
        assert lend() is first

        second.execute("BEGIN")
        two.take_back(second)
        assert second.closed
        two.take_back(first)

        services.postgres.kill()
        for _ in range(3):  # a failure gives its place back
            with pytest.raises(psycopg.OperationalError, match="refused"):
                lend()
        services.postgres.start()
        for _ in range(3):  # and so does a connection that nobody closed
            assert lend().execute("SELECT 1").fetchone() == (1,)
            gc.collect()


def test_waiters_are_served_in_order():
    semaphore, served, threads = FairSemaphore(0), [], []

    def wait(number):
        assert semaphore.acquire(60)
        served.append(number)
        semaphore.release()

    assert not semaphore.acquire(0)
    for number in range(4):
        threads.append(threading.Thread(target=wait, args=[number]))
        threads[-1].start()
        wait_for(lambda: len(semaphore._waiting) == len(threads))
    semaphore.release()
    wait("newcomer")
    assert served == [0, 1, 2, 3, "newcomer"]


def test_a_writer_that_fails_or_hangs_up_lets_the_next_one_write(transactional_db, school):
    def write(slug):
        in_parallel([partial(School.objects.create, slug=slug), lambda: None])

    with pytest.raises(IntegrityError):
        School.objects.create(slug=school.slug)
    write("after-a-statement")
    with pytest.raises(IntegrityError), transaction.atomic():
        School.objects.create(slug=school.slug)
    write("after-a-rollback")
    with transaction.atomic():
        School.objects.create(slug="never")
        connection.close()
    write("after-a-close")
    assert School.objects.count() == 4
