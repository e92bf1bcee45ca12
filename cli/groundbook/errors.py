"""The errors that a user can meet, each with its exit status, and notices that stop nothing."""

import logging
import re

notices = logging.getLogger("groundbook")


def install_extra(extra: str) -> str:
    """The cure for a missing extra.

    It names the extra's own packages: Groundbook is in no package index, and the checkout or the
    wheel that it came from may be gone.
    """
    from importlib.metadata import requires

    listed = (requirement.partition(";") for requirement in requires("groundbook") or ())
    packages = [f'"{name}"' for name, _, when in listed if extra in re.findall(r"\w+", when)]
    return f"Add the extra {extra} with: pip install {' '.join(packages)}"


class GroundbookError(Exception):
    """Its message says what went wrong, where, and what to do next."""

    exit_status = 2


class BadInput(GroundbookError):
    """A file, option or value that cannot be understood."""


class NotSetUp(BadInput):
    """This process lacks a setting or an extra that the work needs. Another may have it."""


class Missing(BadInput):
    """There is no such thing, or no longer."""


class Unacceptable(BadInput):
    """An upload that is not taken. `code` names the cause, which a page words in its language."""

    def __init__(self, code: str) -> None:
        super().__init__(f"The upload is refused: {code.replace('_', ' ')}.")
        self.code = code


class Overtaken(BadInput):
    """A ticket is no longer as the person saw it. A page words `code`."""

    def __init__(self, code: str) -> None:
        super().__init__(f"Nothing was changed: {code.replace('_', ' ')}.")
        self.code = code


class Refused(GroundbookError):
    """A rule of the ledger forbids it. `rule` is the constraint's name, where one spoke."""

    exit_status = 3

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


class Unproven(Refused):
    """It is a human's act, and no person has given proof."""


class Changed(Refused):
    """What the person was shown no longer stands, so nothing was stored."""

    def __init__(self) -> None:
        super().__init__("This has changed since it was shown. Nothing was stored; read it again.")


class Throttled(Refused):
    """Too many logins have failed of late."""


class OutOfReach(GroundbookError):
    """The database or the model cannot be reached or used."""

    exit_status = 4


class ReadOnly(OutOfReach):
    """The work has to write, and the database only reads, as a replica does."""
