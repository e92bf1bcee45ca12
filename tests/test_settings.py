import pytest
from tests.helpers import write

from groundbook import BadInput
from groundbook.settings import Settings


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_an_option_outranks_a_variable_which_outranks_the_file(monkeypatch):
    assert Settings.resolve().schema == "akm"
    write("groundbook.toml", '\ufeffschema = "filed"\nstrict = false')
    assert (Settings.resolve().schema, Settings.resolve().strict) == ("filed", False)
    monkeypatch.setenv("GROUNDBOOK_SCHEMA", "varied")
    assert Settings.resolve().schema == "varied"
    assert Settings.resolve(schema="given").schema == "given"


@pytest.mark.parametrize(
    "options", [{"schema": "Akm"}, {"schema": 'a"; drop'}, {"db": "a b"}, {"strict": "maybe"}]
)
def test_a_bad_setting_is_named(options):
    with pytest.raises(BadInput, match=next(iter(options))):
        Settings.resolve(**options)


def test_a_misspelt_setting_in_the_file_is_named():
    write("groundbook.toml", 'shema = "mine"')
    with pytest.raises(BadInput, match="shema is no setting"):
        Settings.resolve()
