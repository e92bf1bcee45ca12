"""What a review will take, and the record of what it took."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from groundbook.database.session import Database, Record
from groundbook.jobs import Job

if TYPE_CHECKING:
    from groundbook.llm import Model
    from groundbook.review.judging import Sitting

_AMOUNTS = ("requests", "characters", "input_tokens", "output_tokens")


def estimate(sittings: Sequence["Sitting"]) -> Record:
    each = [sitting.estimate() for sitting in sittings]
    return each[0] | {name: sum(one[name] for one in each) for name in _AMOUNTS}


def in_words(cost: Record) -> str:
    """Of an estimate, or of a row of `review_costs`."""
    is_spent = "seconds" in cost
    said = f"{'It took' if is_spent else 'It will take'} {cost['requests']:,} request"
    said += "s" * (cost["requests"] != 1)
    if not cost["requests"]:
        return f"{said}: every reply is stored."
    said += f" of {cost['characters']:,} characters in all"
    if cost["input_tokens"] is not None:
        said += f", {'about ' * (not is_spent)}{cost['input_tokens']:,} tokens in"
        said += f" and {cost['output_tokens']:,} out"
    if is_spent:
        return f"{said}, in {cost['seconds']:,.0f} s."
    return f"{said}. Spoilt votes, and parts that disagree, take more."


@contextmanager
def recorded(job: Job, model: "Model") -> Iterator[None]:
    """An attempt that fails has cost something too."""
    start = time.monotonic()
    try:
        yield
    finally:
        if not job.database.connection.closed:
            about = {"work_id": job.payload["work_id"], "job_id": job.job_id, "model": model.actor}
            spent = {**model.spent.totals(), "seconds": time.monotonic() - start}
            job.database.insert("review_cost", about | spent)


def of_job(database: Database, job_id: int | None) -> Record | None:
    rows = database.rows("select * from {schema}.review_costs where job_id = %s", [job_id])
    return rows[0] if rows else None
