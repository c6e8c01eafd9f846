"""Every setting that an operator may change comes from the environment."""

import sys
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from corsheaders.defaults import default_headers
from csp.constants import NONE, SELF

from yaniv_api.site import environment as env
from yaniv_api.site.reference.options import SPECTACULAR
from yaniv_api.site.server import proxies
from yaniv_api.site.web import caching

django_stubs_ext.monkeypatch()

DATA_DIR = env.data_folder("YANIV_DATA_DIR")
SECRET_KEY = env.text("YANIV_SECRET_KEY") or env.stored_secret_key(DATA_DIR)
DEBUG = env.switch("YANIV_DEBUG", False)
ALLOWED_HOSTS = env.words("YANIV_ALLOWED_HOSTS") or ["*"]
PUBLIC_URL = env.origin("YANIV_PUBLIC_URL")
TRUSTED_PROXIES = env.networks("YANIV_TRUSTED_PROXIES", proxies.KEYWORDS) or [proxies.PRIVATE]
WEBHOOK_NETWORKS = env.networks("YANIV_WEBHOOK_NETWORKS")
PORT = env.port("PORT", 8000)
REQUIRE_VOLUME = env.switch("YANIV_REQUIRE_VOLUME", False)
ADMIN_LINK = env.switch("YANIV_ADMIN_LINK", False)
RATE_LIMITS = env.switch("YANIV_RATE_LIMITS", True)
LOG_LEVEL = env.choice("YANIV_LOG_LEVEL", ("debug", "info", "warning", "error"), "info").upper()

# A load balancer asks for it by address, over plain HTTP.
HEALTH_PATH = "/api/v1/health"

SECURE_SSL_REDIRECT = PUBLIC_URL.startswith("https://")
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_REDIRECT_EXEMPT = [f"^{HEALTH_PATH[1:]}$"]
# Over plain http, as on a LAN, browsers ignore this header and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SECURE_SSL_REDIRECT else None
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if SECURE_SSL_REDIRECT else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env.switch("YANIV_HSTS_PRELOAD", False)
# The checklist asks for both, which bind other sites of the domain and take months to undo.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# The admin's cookies. The pages' one is in `web/cookie.py`.
SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
SESSION_COOKIE_AGE = 8 * 60 * 60
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = "/admin/"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
LOGIN_REDIRECT_URL = "admin:index"
CSRF_FAILURE_VIEW = "yaniv_api.core.errors.handlers.form_not_ours"

DATABASES = {"default": env.database(env.text("DATABASE_URL"), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "yaniv_api.site",  # First, so that its `runserver` replaces Django's.
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "yaniv_api.core",
    "yaniv_api.accounts",
    "yaniv_api.site.web",
    "scoring.groups",
    "scoring",
    "scoring.changes",
    "scoring.public_links",
    "games",
    "games.notifications",
    "games.review",
]

MIDDLEWARE = [
    "yaniv_api.site.web.middleware.lean_page_files",
    "yaniv_api.core.http.logs.log_requests",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "yaniv_api.site.web.middleware.GZipMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "yaniv_api.core.http.guard.guard",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "yaniv_api.site.web.middleware.secure_cookies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "yaniv_api.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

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
WHITENOISE_ADD_HEADERS_FUNCTION = caching.add_weak_etag
WHITENOISE_ALLOW_ALL_ORIGINS = False
# A phone keeps the pages' files for good, in a folder named for their content. While they are
# being edited, the folder has a plain name and every request looks at the disk.
WHITENOISE_AUTOREFRESH = EDITING_PAGES = DEBUG or "runserver" in sys.argv
PAGES_FOLDER = "web" if EDITING_PAGES else caching.fingerprinted_folder()
STATICFILES_DIRS = [(PAGES_FOLDER, caching.PAGE_FILES)]
WHITENOISE_IMMUTABLE_FILE_TEST = caching.FINGERPRINTED_ADDRESS

# Each route has a limit of its own, which the guard applies.
DATA_UPLOAD_MAX_MEMORY_SIZE = None

CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = (
    *default_headers,
    *("accept-language", "idempotency-key", "if-none-match", "last-event-id", "x-request-id"),
)
CORS_EXPOSE_HEADERS = (
    *("Allow", "Content-Disposition", "ETag"),
    *("Idempotent-Replayed", "Retry-After", "X-Request-ID"),
)

CONTENT_SECURITY_POLICY = {
    # A policy governs documents. On each script it would be 8 KB of a phone's first load.
    "EXCLUDE_URL_PREFIXES": [f"{STATIC_URL}web/"],
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    },
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["yaniv_api.accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["yaniv_api.core.api.parsing.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "yaniv_api.core.api.parsing.AlwaysJson",
    "DEFAULT_METADATA_CLASS": "yaniv_api.core.api.parsing.OnlyAllow",
    "DEFAULT_SCHEMA_CLASS": "yaniv_api.core.api.schema.Schema",
    "EXCEPTION_HANDLER": "yaniv_api.core.errors.handlers.handle_exception",
}

SPECTACULAR_SETTINGS = SPECTACULAR

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": "yaniv_api.core.http.logs.Formatter"}},
    "filters": {"crashes": {"()": "yaniv_api.core.http.logs.OnlyCrashes"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "ERROR" if LOG_LEVEL == "ERROR" else "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},
        "django.request": {"filters": ["crashes"]},
        **{package: {"level": LOG_LEVEL} for package in ("yaniv_api", "scoring", "games")},
    },
}
