"""PostgreSQL, Redis and S3, from whichever packages this machine has."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection, HTTPException
from importlib.util import find_spec
from pathlib import Path

from evals.stack.parts import Part, StackError, free_port

BUCKET, S3_KEY = "examgen", "dummy-key"


def status_of(port: int, path: str, method: str = "GET") -> int | None:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request(method, path)
        return connection.getresponse().status
    except HTTPException:
        return None
    finally:
        connection.close()


def postgres_bin() -> Path | None:
    if named := os.environ.get("POSTGRES_BIN"):
        folders = [Path(named)]
    else:
        on_path = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
        debian = Path("/usr/lib/postgresql").glob("[0-9]*/bin")  # which Debian keeps off the PATH
        folders = on_path + sorted(debian, key=lambda folder: -float(folder.parent.name))
    return next((folder for folder in folders if (folder / "initdb").exists()), None)


def s3_server() -> str | None:
    return (
        "seaweedfs" if shutil.which("weed") else "moto" if find_spec("moto") and find_spec("flask") else None
    )


def refuse_if_missing(*, s3: bool) -> None:
    missing = []
    if not postgres_bin():
        missing.append(
            "PostgreSQL's server is missing: apt-get install postgresql, "
            "or set POSTGRES_BIN to the folder that holds initdb."
        )
    if not shutil.which("redis-server"):
        missing.append("Redis is missing: apt-get install redis-server.")
    if s3 and not s3_server():
        missing.append("An S3 server is missing: put conda-forge's seaweedfs on the PATH, or install moto.")
    if missing:
        raise StackError("\n".join(missing))


def postgres(folder: Path, port: int, *, durable: bool) -> Part:
    programs, data = postgres_bin() or Path(), folder / "data"
    folder.mkdir()
    user = None
    if os.geteuid() == 0:  # PostgreSQL refuses to run as root
        shutil.chown(folder, "nobody")
        user = folder.stat().st_uid
    options = ["--username=examgen", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
    made = subprocess.run(
        [programs / "initdb", "-D", data, *options], cwd=folder, user=user, capture_output=True, text=True
    )
    if made.returncode:
        raise StackError(f"initdb failed:\n{made.stderr}")
    listening = ["-h", "127.0.0.1", "-p", str(port)]
    return Part(
        "postgres",
        [
            programs / "postgres",
            "-D",
            data,
            *listening,
            "-k",
            "",
            "-c",
            f"fsync={'on' if durable else 'off'}",
        ],
        folder,
        is_ready=lambda: (
            not subprocess.call([programs / "pg_isready", "-qUexamgen", "-dpostgres", *listening])
        ),
        stop_signal=signal.SIGINT,
        # Its children end at once too, and the next start goes through crash recovery.
        kill_signal=signal.SIGQUIT,
        user=user,
    )


def redis(folder: Path, port: int) -> Part:
    """It saves nothing, so every start is a start with the data gone."""

    def answers() -> bool:
        with socket.create_connection(("127.0.0.1", port), timeout=5) as connection:
            connection.sendall(b"PING\r\n")
            return connection.recv(16).startswith(b"+PONG")

    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    return Part("redis", command, folder, answers)


def s3(folder: Path, port: int) -> Part:
    """moto forgets its objects when it stops; seaweedfs keeps them."""
    folder.mkdir()
    if s3_server() == "moto":
        command = [sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", str(port)]
    else:
        command = _seaweedfs(folder, port)
    return Part("s3", command, folder, lambda: status_of(port, f"/{BUCKET}", "PUT") in (200, 409))


def _seaweedfs(folder: Path, port: int) -> list[str]:
    keys = [{"accessKey": S3_KEY, "secretKey": S3_KEY}]
    identities = [
        {"name": "examgen", "credentials": keys, "actions": ["Admin"]},
        {"name": "anonymous", "actions": ["Admin"]},  # to make the bucket without signing
    ]
    (folder / "s3.json").write_text(json.dumps({"identities": identities}))
    inner = ("master.port", "volume.port", "filer.port")
    ports = [f"-{name}={free_port()}" for name in (*inner, *(f"{name}.grpc" for name in (*inner, "s3.port")))]
    return [
        *("weed", "server", f"-dir={folder}", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", *ports),
        *("-master.telemetry=false", "-master.volumeSizeLimitMB=64", "-volume.max=100", "-s3.port.iceberg=0"),
        *("-volume.preStopSeconds=0", "-s3", f"-s3.port={port}", f"-s3.config={folder / 's3.json'}"),
    ]
