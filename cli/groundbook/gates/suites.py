"""Suite files: Great Expectations' own layout, with `meta` saying which rows are judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from groundbook import project
from groundbook.errors import BadInput
from groundbook.readers import bounded_yaml
from groundbook.readers.text import read_text


@dataclass(frozen=True)
class Rows:
    view: str
    where: str | None = None

    def __str__(self) -> str:
        return f"{self.view} where {self.where}" if self.where else self.view


@dataclass(frozen=True)
class Criterion:
    suite: str
    name: str
    expectation: str
    kwargs: dict[str, Any]
    formula: str
    cure: str | None
    rows: Rows  # what the expectation sees
    over: Rows  # what was judged; with none of these, nothing was tested
    judges_first: tuple[str, ...] = ()  # the kinds of run whose support it needs judged
    is_a_warning: bool = False  # Its offenders are named, and fail nothing.


def select(names: Sequence[str], folders: Sequence[Path]) -> list[Criterion]:
    """The criteria of the named suites, or of all. All the user's run unless one is named."""
    ours = _read_folder(project.ROOT / "expectations")
    theirs: dict[str, list[Criterion]] = {}
    for folder in folders:
        for name, criteria in _read_folder(folder).items():
            if name in ours or name in theirs:
                raise BadInput(
                    f"{folder}: there is already a suite {name!r}. Give it another name."
                )
            theirs[name] = criteria
    suites = ours | theirs
    for name in names:
        if name not in suites:
            raise BadInput(f"There is no suite {name!r}. There are: {', '.join(suites)}.")
    chosen = dict.fromkeys(names or suites)
    if not theirs.keys() & names:
        chosen |= dict.fromkeys(theirs)
    return [criterion for name in chosen for criterion in suites[name]]


def _read_folder(folder: Path) -> dict[str, list[Criterion]]:
    paths = [
        path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yml", ".yaml", ".json")
    ]
    if not paths:
        raise BadInput(f"{folder} holds no suite. Give a folder of .yml, .yaml or .json files.")
    suites: dict[str, list[Criterion]] = {}
    for path in sorted(paths):
        try:
            suite = bounded_yaml.load(read_text(path), str(path))
            name = str(suite.get("name") or path.stem)
            criteria = [
                _criterion(name, suite.get("meta") or {}, entry) for entry in suite["expectations"]
            ]
        except yaml.YAMLError as error:
            raise BadInput(f"{path} is not valid YAML: {error}") from error
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise BadInput(
                f"{path} is no suite. It needs a list, expectations, whose entries each have a"
                " type, kwargs and meta; see docs/reference/gates.md."
            ) from error
        if not criteria or name in suites:
            raise BadInput(f"{path}: a suite needs a name of its own and at least one expectation.")
        suites[name] = criteria
    return suites


def _criterion(suite: str, shared: dict[str, Any], entry: dict[str, Any]) -> Criterion:
    meta = shared | (entry.get("meta") or {})
    kwargs = dict(entry.get("kwargs") or {})
    expectation = str(entry["type"])
    rows = Rows(str(meta.get("view", "run_metrics")), meta.get("where"))
    over = meta.get("over", rows)
    name = str(
        meta.get("criterion") or "_".join([expectation, str(kwargs.get("column", ""))]).strip("_")
    )
    spelt_out = ", ".join(f"{key}={value}" for key, value in kwargs.items())
    return Criterion(
        suite=suite,
        name=name,
        expectation=expectation,
        kwargs=kwargs,
        formula=str(meta.get("formula") or f"{expectation}({spelt_out}) on {rows}"),
        cure=meta.get("cure") or project.seed("codes").get(name, {}).get("cure"),
        judges_first=tuple(map(str, meta.get("judges_first") or ())),
        is_a_warning=meta.get("severity") == "warning",
        rows=rows,
        over=Rows(over)
        if isinstance(over, str)
        else over
        if isinstance(over, Rows)
        else Rows(**over),
    )
