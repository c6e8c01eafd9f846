"""Installs as a user would, from whichever package index pip is set up to use."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager

import httpx
import pytest
import yaml

from tests.support.client import connect
from tests.support.play import new_game
from tests.support.server import ROOT, Server, eventually

PACKAGES = ("yaniv_api", "scoring", "games")
DOCKERFILE = (ROOT / "Dockerfile").read_text()
COMPOSED = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["yaniv"]
CLEAN = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, env=CLEAN, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def copy_source(names, target):
    target.mkdir()
    for name in names:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, target / name, ignore=shutil.ignore_patterns("*.pyc"))
        else:
            shutil.copy(ROOT / name, target)
    return target


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Into one new environment, in which only the first install has to fetch the dependencies."""
    folder = tmp_path_factory.mktemp("venv")
    # Giving it a pip of its own would take as long as the install.
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]

    def replace_with(requirement):
        run(*pip, "uninstall", "--yes", "yaniv-api", cwd=folder)
        assert not (folder / "bin/yaniv").exists()
        pins = ROOT / "requirements.txt"
        run(*pip, "install", "--no-compile", "-c", pins, requirement, cwd=folder)
        return folder / "bin"

    return replace_with


@contextmanager
def serving(programs, folder, command=("yaniv", "serve"), database_url=""):
    server = Server(folder, database_url)
    env = CLEAN | {"YANIV_DATA_DIR": str(folder), "DATABASE_URL": database_url}
    del env["DJANGO_SETTINGS_MODULE"]
    program, *arguments = command
    with server.log.open("w") as log:
        server.process = subprocess.Popen(
            [programs / program, *arguments, "--port", str(server.port)],
            cwd=folder,
            env=env,
            stderr=log,
        )
    try:
        eventually(server.is_up)
        yield server
    finally:
        server.stop()


def assert_whole(server):
    with httpx.Client(base_url=server.url, timeout=60) as web:
        for page in ("/", "/api/docs", "/admin/login/"):
            text = web.get(page).raise_for_status().text
            files = re.findall(r'(?:src|href)="(/static/[^"]+)"', text)
            assert files
            for file in files:
                web.get(file).raise_for_status()
        web.get("/worker.js").raise_for_status()
        assert "/api/v1/games" in web.get("/api/v1/schema").json()["paths"]
        for language, letters in {"ja": "[ぁ-ん]", "he": "[א-ת]"}.items():
            refused = web.get("/api/v1/problems/none", headers={"Accept-Language": language})
            assert re.search(letters, refused.json()["detail"])
            assert re.search(letters, web.get(f"/static/web/core/messages/{language}.json").text)
    with connect(server.url) as api:
        ana = api.guest("Ana")
        path, _view = new_game(ana, bots=["strong"])
        eventually(lambda: ana.get(path)["legal"])
        # Unlike the bot, a hint has nothing to fall back on if the weights are missing.
        # With the real deadlines, a thinker that is slow to start makes it say "Try again".
        assert eventually(lambda: ana.send("GET", f"{path}/hint").json().get("reasons"))


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """Only what the Dockerfile copies, which shows that it copies enough."""
    copied = [line.split()[1:-1] for line in DOCKERFILE.splitlines() if line.startswith("COPY ")]
    names = [name for line in copied for name in line]
    return copy_source(names, tmp_path_factory.mktemp("build") / "source")


@pytest.fixture(scope="module")
def wheel(source):
    run(sys.executable, "-m", "build", cwd=source)
    (built,) = source.glob("dist/*.whl")
    return built


@pytest.mark.medium
def test_the_wheel_has_every_file_of_the_packages_but_those_for_training(wheel, source):
    files = [file for name in PACKAGES for file in (source / name).rglob("*") if file.is_file()]
    shipped = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}

    names = {file.relative_to(source).as_posix() for file in files}
    assert shipped == {name for name in names if not name.startswith("games/training/")} < names
    assert "games/bots/judgement/weights.npz" in shipped


@pytest.mark.medium
def test_a_wheel_serves_everything_and_passes_the_images_health_check(install, wheel, tmp_path):
    from_wheel = install(wheel)
    health, command = map(json.loads, re.findall(r"CMD (\[.*\])$", DOCKERFILE, re.MULTILINE))

    with serving(from_wheel, tmp_path, command) as server:
        assert_whole(server)
        run("env", f"PORT={server.port}", from_wheel / health[0], *health[1:])


@pytest.mark.large
def test_a_git_url_serves_everything(install, tmp_path):
    # The files as they are now, committed or not, less those that git is told to ignore.
    names = [*PACKAGES, "pyproject.toml", "README.md", ".gitignore"]
    repository = copy_source(names, tmp_path / "repository")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Everything"]):
        run("git", *identity, *step, cwd=repository)
    programs = install(f"git+{repository.as_uri()}")
    shutil.rmtree(repository)

    with serving(programs, tmp_path) as server:
        assert_whole(server)


@pytest.mark.large
@pytest.mark.postgres
def test_the_compose_files_command(tmp_path, blank_database):
    _yaniv, _serve, *arguments = COMPOSED["command"]

    with Server(tmp_path, blank_database, *arguments) as server:
        assert_whole(server)
