"""Where the dbt project, migrations, suites and examples are: in the wheel, or in a checkout."""

import csv
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "bundled"
ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent.parent


@cache
def seed(name: str) -> dict[str, dict[str, str]]:
    """A seed's rows by their first column, for wording that must not need the database."""
    with (ROOT / "seeds" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return {next(iter(row.values())): row for row in csv.DictReader(file)}


def model_names() -> set[str]:
    """The views that dbt builds."""
    return {path.stem for path in (ROOT / "models").rglob("*.sql")}


def seed_names() -> set[str]:
    """The tables that dbt seeds."""
    return {path.stem for path in (ROOT / "seeds").glob("*.csv")}
