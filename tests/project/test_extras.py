import re
import shlex
import tomllib

import pytest
from tests.shared_data import ROOT

from groundbook.errors import install_extra

EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"][
    "optional-dependencies"
]


def names(requirements):
    for requirement in requirements:
        name, inner = re.match(r"([\w-]+)(?:\[(.*)\])?", requirement).groups()
        if name == "groundbook":
            yield from names(each for extra in inner.split(",") for each in EXTRAS[extra])
        else:
            yield name


@pytest.mark.parametrize("extra", EXTRAS)
def test_the_cure_for_a_missing_extra_needs_no_checkout(extra):
    packages = shlex.split(install_extra(extra).partition(": pip install ")[2])
    assert "groundbook" not in " ".join(packages)
    assert set(names(packages)) == set(names(EXTRAS[extra]))
