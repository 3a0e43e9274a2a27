"""The product's settings, cut off from the developer's data, keys and services."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="examgen-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

_PREFIXES = ("EXAMGEN_", "OPENAI_", "ANTHROPIC_", "GEMINI_", "AWS_", "OTEL_")
for _name in [name for name in os.environ if name.startswith(_PREFIXES)]:
    del os.environ[_name]
os.environ.update(
    EXAMGEN_DATA_DIR=_folder,
    DATABASE_URL=os.environ.get("TEST_DATABASE_URL", ""),
    REDIS_URL="",
    # A test that forgets to start a model server meets a closed loopback port.
    EXAMGEN_MODEL="openai:scripted",
    EXAMGEN_EMBEDDING_MODEL="none",
    OPENAI_BASE_URL="http://127.0.0.1:9/v1",
    OPENAI_API_KEY="dummy",
    ANTHROPIC_BASE_URL="http://127.0.0.1:9",
    GEMINI_BASE_URL="http://127.0.0.1:9/v1",
    AWS_ENDPOINT_URL="http://127.0.0.1:9",
    AWS_ACCESS_KEY_ID="dummy",
    AWS_SECRET_ACCESS_KEY="dummy",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
)

from examgen.settings import *  # noqa: E402, F403
from examgen.settings import DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}  # a file, which threads can share

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True
EXAMGEN_MODEL_BACKOFF = 0.01
EXAMGEN_MODEL_PATIENCE = 0
