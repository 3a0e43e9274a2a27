"""Runs a command beside a throwaway PostgreSQL and Redis on loopback, named by TEST_DATABASE_URL and
TEST_REDIS_URL. With --site the product runs too, and the command gets its settings and TEST_SITE_URL."""

import argparse
import os
import subprocess
import sys

from evals.stack import Services, Stack, StackError
from evals.stack.services import postgres_bin


def main() -> int:
    parser = argparse.ArgumentParser("scripts/with-services", description=__doc__)
    parser.add_argument("--s3", action="store_true", help="an S3 server too, named by TEST_S3_URL")
    parser.add_argument("--site", action="store_true", help="gunicorn and workers too")
    parser.add_argument("--workers", type=int, default=1, help="with --site (default: 1)")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if not options.command:
        parser.error("name a command, such as: make test")
    stack = Stack(workers=options.workers, s3=options.s3) if options.site else Services(s3=options.s3)
    try:
        with stack:
            return subprocess.call(options.command, env=_environment(stack, options.s3))
    except (StackError, OSError) as error:
        sys.stderr.write(f"{error}\n")
        return 1
    except KeyboardInterrupt:
        return 130


def _environment(stack: Services, s3: bool) -> dict[str, str]:
    names = {"TEST_DATABASE_URL": stack.database_url, "TEST_REDIS_URL": stack.redis_url}
    names |= {"POSTGRES_BIN": str(postgres_bin())} | ({"TEST_S3_URL": stack.s3_url} if s3 else {})
    if isinstance(stack, Stack):
        return stack.environment | names | {"TEST_SITE_URL": stack.address}
    return os.environ | names


if __name__ == "__main__":
    sys.exit(main())
