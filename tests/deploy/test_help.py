import re

import pytest
from django.core.management import get_commands

from yaniv_api import cli


@pytest.mark.parametrize("arguments", [[], ["--help"], ["help"]])
def test_help_lists_our_own_commands_and_none_that_could_harm(arguments, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["yaniv", *arguments])
    ours = {name for name, app in get_commands().items() if app.startswith(("yaniv_api", "games"))}

    cli.main()

    listed = re.findall(r"^  (\w+)", capsys.readouterr().out, re.MULTILINE)
    assert listed[0] == "serve"
    assert set(listed) == ours - {"runserver"} | {"createsuperuser"}
