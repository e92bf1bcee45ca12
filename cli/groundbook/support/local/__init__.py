"""The tier `local`: an entailment model on this machine, weighed together with the wording.

Importing this package imports no runtime.
"""

import hashlib
import threading
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from groundbook import project
from groundbook.errors import NotSetUp, install_extra
from groundbook.support import wording
from groundbook.support.cases import Case, Finding
from groundbook.support.local import weights
from groundbook.support.local.evidence import Scorer, gather
from groundbook.support.local.features import Weights, observe, weighed

SECONDS_A_CASE = 0.2  # roughly, on one core, for a sentence that cites a slide
_METHOD = 1  # Raise it when the same model and fit would give other findings.
_PACKAGES = ("onnxruntime", "sentencepiece", "onnx", "safetensors", "huggingface_hub", "filelock")
_CASES_AT_ONCE = 64


class LocalJudge:
    def __init__(self, model: Scorer, digest: str, fit: Weights) -> None:
        self.model, self._fit = model, fit
        described = f"{_METHOD} {wording.NAME} {digest} {fit}"
        self.name = f"local-{hashlib.sha256(described.encode()).hexdigest()[:8]}"

    def judge(self, cases: Sequence[Case]) -> list[Finding]:
        """One finding for each case, which no other case has any part in."""
        findings: list[Finding] = []
        for start in range(0, len(cases), _CASES_AT_ONCE):
            some = cases[start : start + _CASES_AT_ONCE]
            for case, evidence in zip(some, gather(some, self.model), strict=True):
                findings.append(weighed(observe(case, evidence), self._fit))
        return findings


def fitted() -> Weights:
    """The seed's weights. A blank cell is a feature that the column does without."""
    rows = project.seed("support_weights")
    columns = [column for column in rows["constant"] if column not in ("feature", "meaning")]
    return {
        column: {name: float(row[column]) for name, row in rows.items() if row[column]}
        for column in columns
    }


_loaded: dict[tuple[str | None, Path], LocalJudge] = {}
_loading = threading.Lock()


def load(model: str | None, cache: Path) -> LocalJudge:
    """`model` is a folder, or None for the default from the hub. `cache` keeps its 8-bit form."""
    with _loading:
        if (model, cache) not in _loaded:
            if missing := [name for name in _PACKAGES if not find_spec(name)]:
                raise NotSetUp(
                    f"The local judge needs the package {missing[0]}. {install_extra('local')}"
                )
            folder = weights.derived(model, cache)
            from groundbook.support.local.runtime import Model

            runtime = Model(folder)
            _loaded[model, cache] = LocalJudge(runtime, runtime.digest, fitted())
        return _loaded[model, cache]
