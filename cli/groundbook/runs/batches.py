"""Any number of runs in constant memory, with Python and the database both at work."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import TypeVar

from groundbook.runs.citations import ResolvedRun, SlideLookup, Split, items_of
from groundbook.runs.given import Item

T = TypeVar("T")
R = TypeVar("R")
RUNS = 1000
CHARACTERS = 20_000_000
_CHARACTERS_A_STEP = 100  # A step takes about as much memory as this much text.


def batched(splits: Iterable[Split]) -> Iterator[list[Split]]:
    batch, size = [], 0
    for split in splits:
        batch.append(split)
        size += _size(split)
        if len(batch) == RUNS or size >= CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _size(split: Split) -> int:
    items = [*split.refs.values(), *(split.run.read or ())]
    steps = len(items) + sum(len(claim.citations) + 1 for claim in split.claims)
    text = len(split.run.answer) + sum(len(item.text) for item in items if item.text)
    text += len(split.run.prompt or "")
    return text + steps * _CHARACTERS_A_STEP


def overlapped(
    batches: Iterator[list[Split]],
    look_up: Callable[[set[Item]], SlideLookup],
    store: Callable[[Sequence[ResolvedRun]], int],
    in_use: AbstractContextManager[object],
) -> int:
    """Look up, resolve and store each batch, and return how many runs were new.

    One thread talks to the database. Each batch is looked up before the one ahead of it is stored,
    so that this thread can resolve it, and split the next, while the database works. That thread
    holds `in_use` meanwhile.
    """

    def alone(work: Callable[[T], R], given: T) -> R:
        with in_use:
            return work(given)

    stored: list[Future[int]] = []
    ready: list[ResolvedRun] = []
    with ThreadPoolExecutor(1) as connection:
        for splits in batches:
            known = connection.submit(alone, look_up, items_of(splits))
            if stored:
                stored[-1].result()  # A refusal is raised here, not the failure that follows it.
            if ready:
                stored.append(connection.submit(alone, store, ready))
            ready = list(map(known.result().resolve, splits))
        stored.append(connection.submit(alone, store, ready))
    return sum(future.result() for future in stored)
