import os
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from tests.deploy.support import PAGE, documented_settings, refusal
from tests.support.ports import reserve_port
from tests.support.server import REAL_SETTINGS, ROOT, Server, eventually
from yaniv_api.site import environment


def serve(server, *arguments):
    return refusal(server, "serve", "--port", str(server.port), *arguments)


@pytest.mark.medium
def test_a_port_in_use(tmp_path):
    server = Server(tmp_path)
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"Port {server.port} is in use" in serve(server)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--workers", "2"], "SQLite serves one worker. For more, set DATABASE_URL"),
        (["--workers", "0"], "--workers must be"),
        (["--port", "70000"], "--port must be"),
    ],
)
def test_impossible_arguments(arguments, says):
    with pytest.raises(CommandError, match=says):
        call_command("serve", *arguments)


@pytest.mark.medium
def test_https_with_no_trusted_proxy_would_redirect_for_ever(tmp_path):
    settings = {"YANIV_PUBLIC_URL": "https://yaniv.example.com", "YANIV_TRUSTED_PROXIES": "None"}

    assert "set YANIV_TRUSTED_PROXIES" in serve(Server(tmp_path, **settings))


@pytest.mark.medium
def test_the_port_comes_from_the_platform(tmp_path):
    server = Server(tmp_path, PORT=str(port := reserve_port()))
    with socket.create_server(("127.0.0.1", port)):
        assert f"Port {port} is in use" in refusal(server, "serve")


def test_a_container_with_no_volume_would_lose_everything(settings, monkeypatch):
    settings.REQUIRE_VOLUME = True
    in_the_root = SimpleNamespace(vendor="sqlite", settings_dict={"NAME": "/yaniv.sqlite3"})
    monkeypatch.setattr("yaniv_api.site.management.commands.serve.connection", in_the_root)

    with pytest.raises(CommandError, match=r"not on a volume.*or set DATABASE_URL"):
        call_command("serve")


@pytest.mark.medium
def test_a_data_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "a file").touch()
    server = Server(tmp_path, YANIV_DATA_DIR=str(tmp_path / "a file" / "data"))

    assert re.match("Cannot use the data folder .*a file.* Set YANIV_DATA_DIR", serve(server))


@pytest.mark.medium
def test_a_data_folder_that_cannot_be_written(tmp_path):
    server = Server(tmp_path)
    # Root writes anywhere, unless it gives that power up.
    plain_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [*plain_user, sys.executable, ROOT / "manage.py", "serve", "--port", str(server.port)]
    tmp_path.chmod(0o500)

    for key in ("", "a key, so that the database is the first thing written"):
        env = server.env | {"YANIV_SECRET_KEY": key}
        done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)

        (line,) = done.stderr.splitlines()
        assert (done.returncode, "Cannot use" in line, str(tmp_path) in line) == (1, True, True)


@pytest.mark.medium
def test_a_database_file_that_is_something_else(tmp_path):
    (tmp_path / "yaniv.sqlite3").write_text("A shopping list. " * 100)

    assert serve(Server(tmp_path)).endswith("yaniv.sqlite3: file is not a database")


@pytest.mark.medium
def test_a_database_from_a_newer_release(tmp_path):
    with closing(sqlite3.connect(tmp_path / "yaniv.sqlite3")) as database:
        database.executescript("""
            CREATE TABLE django_migrations (id, app, name, applied);
            INSERT INTO django_migrations VALUES (1, 'games', '0099_teams', '2099-01-01 00:00');
        """)

    assert "newer release (games.0099_teams)" in serve(Server(tmp_path))


@pytest.mark.medium
def test_a_second_server_on_one_sqlite_file(tmp_path):
    with Server(tmp_path):
        assert "A server is already running on" in serve(Server(tmp_path))


@pytest.mark.medium
def test_a_postgresql_that_is_not_running(tmp_path):
    server = Server(tmp_path, f"postgres://yaniv:hunter2@127.0.0.1:{reserve_port()}/cards")

    line = serve(server)

    assert re.search("Cannot use the database cards: .*Connection refused", line)
    assert "hunter2" not in line


@pytest.mark.postgres
def test_a_postgresql_database_that_does_not_exist(tmp_path, database_url):
    assert '_typo" does not exist' in serve(Server(tmp_path, f"{database_url}_typo"))


@pytest.mark.postgres
def test_a_postgresql_user_who_may_not_make_tables(tmp_path, blank_database):
    with psycopg.connect(blank_database, autocommit=True) as admin:
        admin.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    server = Server(tmp_path, blank_database, PGOPTIONS="-c role=pg_monitor")

    assert "permission denied for schema public" in serve(server)


@pytest.mark.postgres
def test_a_postgresql_database_that_cannot_hold_every_name(tmp_path, database_url):
    name = f"{urlsplit(database_url).path[1:]}_latin"
    with psycopg.connect(database_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} ENCODING LATIN1 LOCALE 'C' TEMPLATE template0")
        try:
            assert "UTF8" in serve(Server(tmp_path, f"{database_url}_latin"))
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.mark.medium
def test_a_bad_database_url_stops_any_command(tmp_path):
    assert refusal(Server(tmp_path, "localhost/yaniv"), "check").startswith("DATABASE_URL must be")


@pytest.mark.parametrize(
    "url",
    [
        "mysql://yaniv:hunter2@localhost/yaniv",
        "postgres://yaniv:hunter2@localhost",
        "postgres://yaniv:hunter2@localhost:port/yaniv",
        "postgres://yaniv:hunter2/x@localhost/yaniv",
        "sqlite://:memory:",
        "sqlite:///",
    ],
)
def test_a_bad_database_url_is_not_quoted_back(url, tmp_path):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must be") as refused:
        environment.database(url, tmp_path)

    assert "hunter2" not in str(refused.value)


def on_by_default(name):
    return environment.switch(name, True)


@pytest.mark.parametrize(
    ("read", "typed", "meant"),
    [
        (on_by_default, "", True),
        (on_by_default, " OFF\r", False),
        (environment.words, "a.example, b.example,", ["a.example", "b.example"]),
        (environment.networks, "::1, 10.0.0.0/8", ["::1/128", "10.0.0.0/8"]),
        (environment.origin, "HTTPS://Yaniv.example.com/", "https://yaniv.example.com"),
    ],
)
def test_settings_are_read_as_they_were_meant(read, typed, meant, monkeypatch):
    monkeypatch.setenv("YANIV_SETTING", typed)

    assert read("YANIV_SETTING") == meant


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (on_by_default, "enabled"),
        (environment.networks, "localhost"),
        (lambda name: environment.port(name, 8000), "http"),
        (environment.origin, "yaniv.example.com"),
        (environment.origin, "https://example.com/yaniv"),
    ],
)
def test_a_wrong_setting_is_named(read, typed, monkeypatch):
    monkeypatch.setenv("YANIV_SETTING", typed)

    with pytest.raises(ImproperlyConfigured, match=r"^YANIV_SETTING "):
        read("YANIV_SETTING")


def test_the_page_lists_every_setting():
    read = re.findall(r'env\.\w+\("(\w+)"', (ROOT / "yaniv_api/settings.py").read_text())

    assert sorted(read) == sorted(re.findall(r"^\| `([A-Z_]+)` \|", PAGE, re.MULTILINE))


def test_the_documented_settings_pass_djangos_checklist(tmp_path, database_url):
    server = Server(tmp_path, **REAL_SETTINGS, **documented_settings(tmp_path, database_url))

    report = server.manage("check", "--deploy", "--fail-level", "WARNING")

    assert report == "System check identified no issues (2 silenced).\n"


@pytest.mark.postgres
def test_health_follows_the_database(tmp_path, database_url):
    name = urlsplit(database_url).path[1:]
    with (
        Server(tmp_path, database_url) as server,
        psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as admin,
    ):
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = %s",
            [name],
        )

        answer = httpx.get(f"{server.url}/api/v1/health", timeout=60)

        assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        eventually(server.is_up)
