"""The errors that a user can meet, each with its exit status, and notices that stop nothing."""

import logging

notices = logging.getLogger("groundbook")


def install_extra(extra: str) -> str:
    """The cure for a missing extra. By path, since Groundbook is not in a package index."""
    return f'Run pip install ".[{extra}]" in the Groundbook checkout.'


class GroundbookError(Exception):
    """Its message says what went wrong, where, and what to do next."""

    exit_status = 2


class BadInput(GroundbookError):
    """A file, option or value that cannot be understood."""


class NotSetUp(BadInput):
    """This process lacks a setting or an extra that the work needs. Another may have it."""


class Refused(GroundbookError):
    """A rule of the ledger forbids it. `rule` is the constraint's name, where one spoke."""

    exit_status = 3

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


class OutOfReach(GroundbookError):
    """The database or the model cannot be reached or used."""

    exit_status = 4


class ReadOnly(OutOfReach):
    """The work has to write, and the database only reads, as a replica does."""
