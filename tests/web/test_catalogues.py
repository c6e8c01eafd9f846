"""Every page says everything in every language."""

import json
import re

import pytest

from scoring.rules import OPTIONS, PRESETS
from scoring.rules.sheet import WARNINGS
from yaniv_api.site.web import assets

AREAS = [folder.parent.name for folder in assets.matching("*/messages")]
SCRIPTS = {"ja": r"[\u3040-\u30ff\u4e00-\u9fff]", "he": r"[\u05d0-\u05ea]"}
PLACEHOLDER = r"\{\w+\}"
SOURCE = "".join(file.read_text() for file in assets.matching("**/*.js"))


def catalogue(area, language="en"):
    return json.loads((assets.ROOT / area / f"messages/{language}.json").read_text())


def forms(message):
    return {"other": message} if isinstance(message, str) else message


def placeholders(text):
    return set(re.findall(PLACEHOLDER, text))


KEYS = {f"{area}.{name}" for area in AREAS for name in catalogue(area)}


@pytest.mark.parametrize("language", SCRIPTS)
@pytest.mark.parametrize("area", AREAS)
def test_a_translation_has_every_message_in_its_own_script(area, language):
    english, translation = catalogue(area), catalogue(area, language)
    assert translation.keys() == english.keys()
    for name, message in translation.items():
        original = forms(english[name])["other"]
        assert placeholders(forms(message)["other"]) == placeholders(original), name
        for text in forms(message).values():
            assert placeholders(text) <= placeholders(original), name
            has_words = re.search("[a-z]{3}", re.sub(PLACEHOLDER, "", text))
            assert re.search(SCRIPTS[language], text) or not has_words, name


def test_every_message_that_the_code_names_exists():
    named = set(re.findall(rf'"((?:{"|".join(AREAS)})\.[\w.]+)"', SOURCE))
    assert named - KEYS == set()


def test_no_message_is_left_unused():
    """A key may be built, as in `core.tab.${name}`; then its last part must be a word somewhere."""
    stems = set(re.findall(r"`(\w+\.[\w.]*)\$\{", SOURCE))

    def is_built(key):
        area, name = key.split(".", 1)
        has_stem = any(key.startswith(stem) for stem in stems - {f"{area}."})
        return has_stem or (
            f"{area}." in stems and re.search(rf"\b{re.split('[._]', name)[0]}", SOURCE)
        )

    assert [key for key in KEYS if f'"{key}"' not in SOURCE and not is_built(key)] == []


def test_every_preset_warning_and_ending_has_its_words():
    choices = {option.name: option.choices for option in OPTIONS}
    wanted = {f"core.preset.{name}" for name in PRESETS}
    wanted |= {f"core.warning.{code}" for code in WARNINGS}
    wanted |= {f"rules.ending.{each}" for each in choices["ending"]}
    wanted |= {f"rules.zero.{each}" for each in choices["zero_on_assaf"] if each != "nobody"}
    wanted |= {f"rules.reach.{each}" for each in choices["ending"] if each != "open"}
    wanted |= {f"rules.tie.{each}" for each in choices["tie"]}
    assert wanted <= KEYS


def test_every_value_of_a_house_rule_that_is_no_number_has_a_label():
    for option in OPTIONS:
        assert option.value_labels.keys() == {*option.choices, *["null"] * option.nullable}


def test_every_obstacle_to_a_change_has_its_words():
    source = "".join(
        file.read_text() for file in assets.matching("model/record.js", "model/queue.js")
    )
    worded_otherwise = {"behind", "rivals", "refused"}
    codes = set(re.findall(r'code: "(\w+)"', source)) - worded_otherwise | {"missing_hand"}
    assert {f"score.fault.{code}" for code in codes} == {k for k in KEYS if ".fault." in k}
