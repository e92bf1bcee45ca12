"""Running the entailment model on pairs of a premise and a hypothesis."""

import json
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from groundbook.support.local.evidence import Logits, Pair

_LONGEST, _LONGEST_HYPOTHESIS = 512, 200  # in tokens
_COMMONEST = 1500  # The first tokens are punctuation, articles and endings.
_EXACT = 128  # Distances up to this have a row each in the position table; longer ones share rows.


def _position_rows() -> NDArray[np.int64]:
    """The table's row for each distance from -511 to 511."""
    distance = np.arange(1 - _LONGEST, _LONGEST)
    far = np.log(np.maximum(abs(distance), _EXACT) / _EXACT) / np.log((_LONGEST - 1) / _EXACT)
    shared = np.sign(distance) * (np.ceil(far * (_EXACT - 1)) + _EXACT)
    return np.where(abs(distance) <= _EXACT, distance, shared).astype(np.int64) + 2 * _EXACT


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Model:
    def __init__(self, folder: Path) -> None:
        about = json.loads((folder / "about.json").read_bytes())
        self.digest: str = about["digest"]
        self._labels: list[int] = about["labels"]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        with ThreadPoolExecutor(1) as loader:
            pieces = loader.submit(SentencePieceProcessor, str(folder / "pieces.model"))
            self._session = onnxruntime.InferenceSession(
                folder / "graph.onnx", options, providers=["CPUExecutionProvider"]
            )
        self._pieces = pieces.result()
        self._first, self._separator = self._pieces.piece_to_id(["[CLS]", "[SEP]"])
        self._embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        self._rows = _position_rows()

    def _tokens(self, text: str) -> list[int]:
        tokens: list[int] = self._pieces.encode(text[: 20 * _LONGEST].encode(errors="replace"))
        return tokens

    def _run(self, pair: Pair) -> Logits:
        hypothesis = self._tokens(pair.hypothesis)[:_LONGEST_HYPOTHESIS]
        premise = self._tokens(pair.premise)[: _LONGEST - 3 - len(hypothesis)]
        tokens = [self._first, *premise, self._separator, *hypothesis, self._separator]
        order = np.arange(len(tokens))
        rows = self._rows[order[:, None] - order + _LONGEST - 1]
        inputs = {
            "embeddings": self._embeddings[tokens].astype(np.float32),
            "distances": np.arange(rows.min(), rows.max() + 1),
            "places": rows - rows.min(),
        }
        return Logits(*self._session.run(None, inputs)[0][0][self._labels].tolist())

    def __call__(self, pairs: Sequence[Pair]) -> list[Logits]:
        """Each pair runs alone on a core, the longest first.

        On a CPU a padded batch is no faster, and its 8-bit scales would let one pair sway another.
        """
        waiting = sorted(set(pairs), key=lambda pair: -len(pair.premise) - len(pair.hypothesis))
        with ThreadPoolExecutor(min(_cores(), 8)) as pool:
            found = dict(zip(waiting, pool.map(self._run, waiting), strict=True))
        return [found[pair] for pair in pairs]

    def likeness(self, sentence: str, texts: Sequence[str]) -> list[float]:
        """How near each text comes to the sentence's tokens, by their embeddings alone.

        The model keeps a word near its translation, so this ranks lines in another language.
        """

        def vectors(text: str) -> NDArray[np.float32]:
            tokens = [token for token in self._tokens(text) if token >= _COMMONEST]
            rows = self._embeddings[tokens or [self._separator]].astype(np.float32) - self._centre
            unit: NDArray[np.float32] = rows / np.linalg.norm(rows, axis=1, keepdims=True)
            return unit

        ours = vectors(sentence)[:_LONGEST_HYPOTHESIS]
        return [float((ours @ vectors(text).T).max(axis=1).mean()) for text in texts]

    @cached_property
    def _centre(self) -> NDArray[np.float32]:
        centre: NDArray[np.float32] = (
            self._embeddings[_COMMONEST:3000].astype(np.float32).mean(axis=0)
        )
        return centre
