import re
import shutil
import subprocess

import polib
import pytest

from tests.support.server import ROOT

LANGUAGES = ["ja", "he"]
ALPHABETS = {"ja": "[ぁ-ん]", "he": "[א-ת]"}


def catalogue(language):
    return ROOT / "yaniv_api" / "locale" / language / "LC_MESSAGES" / "django"


def forms(entries):
    return {each.msgid: [*each.msgstr_plural.values()] or [each.msgstr] for each in entries}


def compiled(language):
    return forms(polib.mofile(f"{catalogue(language)}.mo"))


def placeholders(text):
    return sorted(re.findall(r"%\(\w+\)s|%%|{\w+}", text))


@pytest.mark.skipif(not shutil.which("xgettext"), reason="xgettext was not found")
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_in_the_source_is_translated(language):
    sources = [
        path for top in ("yaniv_api", "scoring", "games") for path in (ROOT / top).rglob("*.py")
    ]
    command = ["xgettext", "-kgettext_noop", "-kgettext_lazy", "--from-code=UTF-8", "-o-", *sources]
    extracted = polib.pofile(subprocess.check_output(command, text=True))

    assert {entry.msgid for entry in extracted} == set(compiled(language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_is_current_and_keeps_every_placeholder(language):
    written = forms(polib.pofile(f"{catalogue(language)}.po"))

    assert compiled(language) == written
    for text, translations in written.items():
        assert all(each and placeholders(each) == placeholders(text) for each in translations), text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("body", [{}, {"players": 1}, {"players": [{"name": "a"}, {"name": "A"}]}])
def test_a_refusal_comes_in_the_language_asked_for(api, language, body):
    problem = api.post("/score", body, headers={"Accept-Language": language}, expect=400)

    assert re.search(ALPHABETS[language], problem["errors"][0]["detail"])
