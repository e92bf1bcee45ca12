"""The public data beside the checkout. It may be absent on a laptop, never in CI."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def shared(relative):
    path = ROOT.parent / "shared" / relative
    if not path.exists():
        if os.environ.get("CI"):
            pytest.fail(f"../shared/{relative} is missing, and CI must run the tests on it")
        pytest.skip(f"../shared/{relative} is not beside this checkout")
    return path
