import os
from datetime import timedelta
from pathlib import Path

from csp.constants import NONE, SELF, UNSAFE_INLINE

from examgen import environment as env
from examgen.openapi_settings import SPECTACULAR_SETTINGS  # noqa: F401
from examgen.upload_settings import storages

env.load_secret_files()
# Each web thread may run a small matrix product; a pool of threads for each would compete for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# A wheel carries templates, static files and translations inside the package; a checkout, beside it.
_PACKAGE = Path(__file__).resolve().parent
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

# What the operator sets; docs/reference/settings.md describes each.
EXAMGEN_DATA_DIR = env.data_dir()
REDIS_URL = env.text("REDIS_URL")
EXAMGEN_MODEL = env.text("EXAMGEN_MODEL", "local")
EXAMGEN_CHECK_MODEL = env.text("EXAMGEN_CHECK_MODEL", EXAMGEN_MODEL)
EXAMGEN_TUTOR_MODEL = env.text("EXAMGEN_TUTOR_MODEL", EXAMGEN_MODEL)
EXAMGEN_TUTOR_SIMPLE_MODEL = env.text("EXAMGEN_TUTOR_SIMPLE_MODEL", EXAMGEN_TUTOR_MODEL)
EXAMGEN_JUDGE_MODEL = env.text("EXAMGEN_JUDGE_MODEL", EXAMGEN_CHECK_MODEL)
EXAMGEN_EVAL_MODELS = env.words("EXAMGEN_EVAL_MODELS")
EXAMGEN_SPEECH_MODEL = env.optional("EXAMGEN_SPEECH_MODEL", "openai/whisper-base")
EXAMGEN_MODEL_CALLS_PER_MINUTE = env.number("EXAMGEN_MODEL_CALLS_PER_MINUTE", 0)  # 0: no limit
EXAMGEN_MODEL_CONCURRENCY = env.number("EXAMGEN_MODEL_CONCURRENCY", 200)
EXAMGEN_MODEL_TIMEOUT = env.number("EXAMGEN_MODEL_TIMEOUT", 120)
EXAMGEN_MODEL_TRIES = env.number("EXAMGEN_MODEL_TRIES", 4)
EXAMGEN_MODEL_PATIENCE = env.number("EXAMGEN_MODEL_PATIENCE", 180)
EXAMGEN_MODEL_BACKOFF = 1.0
EXAMGEN_EMBEDDING_MODEL = env.optional(
    "EXAMGEN_EMBEDDING_MODEL", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
)
EXAMGEN_MCP_CONFIG = env.text("EXAMGEN_MCP_CONFIG")
EXAMGEN_ALLOWED_FETCH_HOSTS = env.words("EXAMGEN_ALLOWED_FETCH_HOSTS")
EXAMGEN_ALLOWED_MODEL_HOSTS = env.words("EXAMGEN_ALLOWED_MODEL_HOSTS")
EXAMGEN_LEASE_SECONDS = env.number("EXAMGEN_LEASE_SECONDS", 20)
EXAMGEN_PAYLOAD_DAYS = env.number("EXAMGEN_PAYLOAD_DAYS", 30)
EXAMGEN_EXPORT_S3_URL = env.text("EXAMGEN_EXPORT_S3_URL")
EXAMGEN_EXPORT_MINUTES = env.number("EXAMGEN_EXPORT_MINUTES", 60)
EXAMGEN_UPLOADS_S3_URL = env.text("EXAMGEN_UPLOADS_S3_URL")
EXAMGEN_RUN_WAITERS = env.number("EXAMGEN_RUN_WAITERS", 8)
EXAMGEN_RUN_SECONDS = env.number("EXAMGEN_RUN_SECONDS", 1800)
EXAMGEN_METRICS_TOKEN = env.text("EXAMGEN_METRICS_TOKEN")
EXAMGEN_TRACE_CONTENT = env.flag("EXAMGEN_TRACE_CONTENT")
EXAMGEN_URL = env.site_url()
EXAMGEN_ALLOWED_HOSTS = env.host_of(EXAMGEN_URL) + env.words("EXAMGEN_ALLOWED_HOSTS")
EXAMGEN_HTTPS = env.flag("EXAMGEN_HTTPS") or EXAMGEN_URL.startswith("https:")
EXAMGEN_EMAIL_URL = env.text("EXAMGEN_EMAIL_URL")
if EXAMGEN_EMAIL_URL:
    vars().update(env.mail_settings(EXAMGEN_EMAIL_URL))
LISTENING_AT = ""  # set by `serve`

SECRET_KEY = env.secret_key(EXAMGEN_DATA_DIR)
DEBUG = env.flag("EXAMGEN_DEBUG")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *EXAMGEN_ALLOWED_HOSTS]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = EXAMGEN_HTTPS
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if EXAMGEN_HTTPS else None
SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = EXAMGEN_HTTPS
SECURE_REDIRECT_EXEMPT = ["^(health|ready|metrics)$"]  # probes come from behind the proxy
SECURE_HSTS_SECONDS = 180 * 24 * 3600 if EXAMGEN_HTTPS else 0
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "style-src-attr": [UNSAFE_INLINE],  # KaTeX and the charts place things with it
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

INSTALLED_APPS = [
    "django.contrib.auth",
    "examgen",
    "evals",
    "tutor",
    "agents",
    "lms",
    "exams",
    "sources",
    "telemetry",
    "schools",
    "textio",
    "schools.apps.SchoolAdminConfig",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "axes",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "examgen.static_files.StaticFilesMiddleware",
    "telemetry.tracing.middleware.trace_requests",
    "examgen.operations.logs.RequestLogMiddleware",
    "examgen.content_policy.content_policy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "schools.submissions.OnceMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "schools.middleware.SchoolMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "examgen.urls"
WSGI_APPLICATION = "examgen.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["schools.templatetags.form_tokens"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
FORM_RENDERER = "schools.form_renderer.FormRenderer"

EXAMGEN_DATABASE_CONNECTIONS = env.number("EXAMGEN_DATABASE_CONNECTIONS", 10)  # for each process
EXAMGEN_DATABASE_POOLER = env.flag("EXAMGEN_DATABASE_POOLER")  # one that loses prepared statements
DATABASES = {"default": env.database(EXAMGEN_DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_REDIS_CACHE = {"BACKEND": "examgen.cache.OptionalRedis", "LOCATION": REDIS_URL}
# Django's own 300 entries wouldn't hold one school's item analyses.
_OWN_CACHE = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 10_000}}
CACHES = {"default": _REDIS_CACHE if REDIS_URL else _OWN_CACHE}

SESSION_ENGINE = "schools.sessions"
AUTH_USER_MODEL = "schools.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "schools.sign_in.TypedUsernameBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "login"
LOGIN_REDIRECT_URL = "home"
PASSWORD_RESET_TIMEOUT = 3600

# A whole class shares one address, so wrong passwords lock the username and never the address.
AXES_LOCKOUT_PARAMETERS = ["username"]
AXES_USERNAME_CALLABLE = "schools.sign_in.username_tried"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "schools/locked_out.html"
AXES_ENABLE_ADMIN = False
AXES_DISABLE_ACCESS_LOG = True
# W021 asks for HSTS preloading, which only the owner of the school's whole domain can agree to.
SILENCED_SYSTEM_CHECKS = ["axes.W006", "security.W021"]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [ASSETS_DIR / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True  # served in place, so no install has a collectstatic step
MEDIA_ROOT = EXAMGEN_DATA_DIR / "uploads"
STORAGES = storages(EXAMGEN_UPLOADS_S3_URL)

# Each form and reader states its own, lower limit; these stop what no form would take.
MAX_REQUEST_BYTES = 128 * 1024 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["schools.api.access.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["schools.api.access.IsStaff"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "schools.api.pages.NewestFirst",
    "DEFAULT_SCHEMA_CLASS": "schools.api.schema.Operation",
    "EXCEPTION_HANDLER": "schools.api.errors.answer_error",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}

# The database is the truth about work, so the broker keeps no results and may lose its messages.
CELERY_BROKER_URL = REDIS_URL or "memory://"
# By default a publish waits for ever on a Redis that has gone silent, and a teacher's request with it.
_REDIS_OPTIONS = {
    "socket_connect_timeout": 2,
    "socket_timeout": 3,
    "socket_keepalive": True,
    "max_retries": 0,
}
CELERY_BROKER_TRANSPORT_OPTIONS = _REDIS_OPTIONS if REDIS_URL else {"polling_interval": 0.05}
CELERY_TASK_QUEUES = {name: {"exchange": name, "routing_key": name} for name in ("exams", "tutor", "evals")}
CELERY_TASK_DEFAULT_QUEUE = "exams"
CELERY_TASK_ROUTES = {"tutor.*": {"queue": "tutor"}, "evals.*": {"queue": "evals"}}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True  # no workflow: those run in lanes
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "examgen.operations.logs.PlainFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        },
        "json": {"class": "examgen.operations.logs.JsonFormatter"},
    },
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": env.choice("EXAMGEN_LOG_FORMAT", "plain", "json"),
        }
    },
    "root": {"handlers": ["stderr"], "level": env.text("EXAMGEN_LOG_LEVEL", "WARNING").upper()},
    "loggers": {
        "axes": {"level": "ERROR"},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "kombu": {"level": "ERROR"},
        # These log a traceback for every failed call, which telemetry already holds.
        "mcp": {"level": env.text("EXAMGEN_LOG_LEVEL", "CRITICAL").upper()},
        "strands": {"level": env.text("EXAMGEN_LOG_LEVEL", "CRITICAL").upper()},
        "waitress.queue": {"level": "ERROR"},
    },
}
