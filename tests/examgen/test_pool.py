import gc
from functools import partial

import psycopg
import pytest

from evals.stack import Services
from examgen.postgresql import pool
from tests.installation import skip_without_services

pytestmark = pytest.mark.processes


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
