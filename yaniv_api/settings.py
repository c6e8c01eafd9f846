"""Every setting that an operator may change comes from the environment."""

from importlib.metadata import version
from pathlib import Path

import django_stubs_ext
import environ
import platformdirs
from corsheaders.defaults import default_headers
from csp.constants import NONE, SELF

from yaniv_api.environment import database, stored_secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_DIR = Path(env.str("YANIV_DATA_DIR", "") or platformdirs.user_data_dir("yaniv"))
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = env.str("YANIV_SECRET_KEY", "") or stored_secret_key(DATA_DIR)
DEBUG = env.bool("YANIV_DEBUG", False)
ALLOWED_HOSTS = env.list("YANIV_ALLOWED_HOSTS", default=["*"])
PUBLIC_URL = env.str("YANIV_PUBLIC_URL", "").rstrip("/")
TRUSTED_PROXIES = env.list("YANIV_TRUSTED_PROXIES", default=[])
RATE_LIMITS = env.bool("YANIV_RATE_LIMITS", True)

DATABASES = {"default": database(env.str("DATABASE_URL", ""), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "yaniv_api.wiring",  # First, so that its `runserver` replaces Django's.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.staticfiles",
    "corsheaders",
    "django_filters",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "yaniv_api.core",
    "yaniv_api.accounts",
    "yaniv_api.web",
    "scoring",
    "games",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "yaniv_api.core.guard.guard",
    "whitenoise.middleware.WhiteNoiseMiddleware",
]

ROOT_URLCONF = "yaniv_api.urls"
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ja", "日本語"), ("he", "עברית")]
LOCALE_PATHS = [Path(__file__).parent / "locale"]

STATIC_URL = "/static/"
# Served straight from the installed packages, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0

# Django's one limit for all routes gives way to these, which `core.guard` applies.
DATA_UPLOAD_MAX_MEMORY_SIZE = None
BODY_LIMIT = 256 * 1024
BODY_LIMITS_BY_PATH = {"/api/v1/matches/import": 32 * 1024 * 1024}

CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = (*default_headers, "accept-language", "idempotency-key", "last-event-id")
CORS_EXPOSE_HEADERS = ["Content-Disposition", "Idempotent-Replayed", "Retry-After"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["yaniv_api.accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["yaniv_api.core.parsing.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "yaniv_api.core.parsing.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "yaniv_api.core.schema.Schema",
    "EXCEPTION_HANDLER": "yaniv_api.core.error_handling.handle_exception",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Yaniv API",
    "VERSION": version("yaniv-api"),
    "DESCRIPTION": (Path(__file__).parent / "api_description.md").read_text(encoding="utf-8"),
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "ENUM_ADD_EXPLICIT_BLANK_NULL_CHOICE": False,
    "POSTPROCESSING_HOOKS": ["yaniv_api.core.schema.refuse_unknown_fields"],
    "SORT_OPERATIONS": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}},
}
