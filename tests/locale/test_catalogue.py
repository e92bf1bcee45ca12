import re
import string

import pytest
from tests import catalogue

from groundbook import locale, project
from groundbook.errors import BadInput
from groundbook.runs.verdicts import SUPPORT_PROBLEMS

CURE = "Run python -m tests.catalogue, translate what is new in groundbook.po, and run it again."


@pytest.fixture(scope="module")
def korean():
    return catalogue.korean()


def messages(of):
    return {(message.context, message.id): message for message in of if message.id}


def fields(text):
    return {(name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None}


def test_the_catalogue_has_the_products_messages_and_no_others(korean):
    assert messages(korean).keys() == messages(catalogue.extracted()).keys(), CURE
    assert not korean.obsolete, CURE


def test_every_message_is_translated_with_its_placeholders(korean):
    for message in messages(korean).values():
        is_plural = message.pluralizable
        english, own = (
            (message.id[1], *message.string) if is_plural else (message.id, message.string)
        )
        assert own and not message.fuzzy, f"{english}: {CURE}"
        assert fields(own) == fields(english), english


def test_what_is_made_from_the_catalogue_is_current(korean):
    for path, content in catalogue.made_from(korean).items():
        assert path.read_bytes() == content, f"{path.name}: {CURE}"


def test_templates_and_labels_keep_no_korean_of_their_own():
    paths = [*locale.FOLDER.parent.rglob("*.html"), locale.FOLDER / "labels.toml"]
    # The link to a language is named in that language.
    assert re.findall("[가-힣]+", "".join(path.read_text("utf-8") for path in paths)) == ["한국어"]


def test_every_problem_of_support_has_a_label_and_every_label_a_meaning():
    assert SUPPORT_PROBLEMS <= locale.labels("problem").keys() <= project.seed("codes").keys()


def test_a_language_is_spoken_only_inside_its_block():
    with locale.speaking("ko"):
        assert locale.ngettext("1 slide", "{n:,} slides", 1200) == "슬라이드 1,200장"
        assert (locale.label("state", "held"), locale.label("state", "odd")) == ("보류", "odd")
        assert locale.explained("odd") == {"meaning": "odd", "cure": ""}
    assert locale.ngettext("1 slide", "{n:,} slides", 1) == "1 slide"
    with pytest.raises(BadInput, match="no language 'fr'"), locale.speaking("fr"):
        pass


def test_a_message_reaches_no_attribute_and_a_value_is_no_message():
    assert locale.gettext("{a.__class__} {a}", a="{a}") == "{a.__class__} {a}"


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({}, "en"),
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "kok_IN"}, "en"),
        ({"LANG": "ko_KR.UTF-8", "LC_MESSAGES": "de_DE"}, "en"),
        ({"LC_MESSAGES": "en_US", "LC_ALL": "ko_KR.eucKR", "LANGUAGE": ""}, "ko"),
        ({"LC_ALL": "en_US.UTF-8", "LANGUAGE": "fr:ko:en"}, "ko"),
        ({"LANG": "ko_KR", "LANGUAGE": "en_GB:ko"}, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "ko"}, "en"),
    ],
)
def test_the_locale_is_read_as_gettext_reads_it(monkeypatch, variables, lang):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale.of_environment() == lang
