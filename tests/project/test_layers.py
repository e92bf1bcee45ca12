"""dbt's layers hold, and a subject has one name in models/ and in the package."""

import re

import yaml
from tests.shared_data import ROOT

MODELS = {path.stem: path for path in (ROOT / "models").rglob("*.sql")}
PACKAGE = ROOT / "cli" / "groundbook"
PREFIXES = {"staging": "stg_", "intermediate": "int_", "inner": "", "marts": "", "private": ""}


def layer_of(path):
    return path.relative_to(ROOT / "models").parts[0]


def naming(pattern, paths):
    return [path for path in paths if re.search(pattern, path.read_text("utf-8"))]


def test_every_model_is_in_a_layer_and_under_a_subject_of_the_package():
    places = {
        f"{layer}/{subject.parent.name}"
        for layer in PREFIXES
        for subject in PACKAGE.glob("*/__init__.py")
    }
    folders = {path.parent.relative_to(ROOT / "models").as_posix() for path in MODELS.values()}
    assert folders - places == set()
    assert {folder.partition("/")[0] for folder in folders} == set(PREFIXES)


def test_a_models_prefix_says_its_layer():
    prefixes = {name: re.match("stg_|int_|", name)[0] for name in MODELS}
    assert prefixes == {name: PREFIXES[layer_of(path)] for name, path in MODELS.items()}


def test_every_model_is_described_beside_it():
    for name, path in MODELS.items():
        # Up to the columns, which other tests read: parsing them all would take seconds.
        head = re.split(r"\n +columns:", path.with_suffix(".yml").read_text("utf-8"))[0]
        [model] = yaml.safe_load(head)["models"]
        assert (model["name"], bool(model["description"])) == (name, True)


def test_only_staging_and_private_models_read_tables():
    reading = set(naming(r"\bsource\(", [*MODELS.values(), *(ROOT / "macros").rglob("*.sql")]))
    assert reading == {path for path in MODELS.values() if layer_of(path) in ("staging", "private")}


def test_staging_reads_no_model():
    assert "staging" not in map(layer_of, naming(r"\bref\(", MODELS.values()))


def test_python_reads_no_staging_or_intermediate_model():
    code = [*PACKAGE.rglob("*.py"), *(ROOT / "expectations").rglob("*.yml")]
    assert naming(r"\b(stg|int)_[a-z]", code) == []


def test_python_reads_every_inner_model():
    code = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    read = set(re.findall(r'(?:\{schema\}+\.|standing=")(\w+)', code))
    assert {name for name, path in MODELS.items() if layer_of(path) == "inner"} <= read
