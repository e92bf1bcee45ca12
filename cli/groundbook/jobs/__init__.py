"""A SKIP LOCKED queue inside the ledger's schema.

A kind of job is a `Handler`, listed in `groundbook.ledger.registry.HANDLERS`. `ledger.jobs` is the
`Queue`: `run` submits a job and works until it has ended, `submit` leaves it to a worker.
"""

from groundbook.jobs.job import Cancelled, Handler, Job, Progress, Request, Watcher
from groundbook.jobs.queue import Queue

__all__ = ["Cancelled", "Handler", "Job", "Progress", "Queue", "Request", "Watcher"]
