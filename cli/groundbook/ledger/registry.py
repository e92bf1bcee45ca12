"""Every kind of record that `load` and `add` know, and every kind of job that a worker runs."""

from groundbook.ask.job import ASK
from groundbook.backlog.kinds import BACKLOG_KINDS
from groundbook.errors import BadInput
from groundbook.figures.kinds import FIGURE_KINDS
from groundbook.jobs import Handler
from groundbook.learning.kinds import LEARNING_KINDS
from groundbook.lenses.calibration import CALIBRATION_KINDS
from groundbook.lenses.kinds import LENS_KINDS
from groundbook.publications.kinds import PUBLICATION_KINDS
from groundbook.records.declaration import Kind
from groundbook.review.job import REVIEW
from groundbook.runs.kinds import EVIDENCE_FLAGS, TERMS, WITHDRAWALS
from groundbook.sources.layers import LAYERS
from groundbook.support.job import JUDGE_SUPPORT
from groundbook.support.kinds import SUPPORT
from groundbook.tickets.job import TICKET
from groundbook.vault.jobs import INBOX, WIKI

KINDS = {
    kind.name: kind
    for kind in (
        *(LAYERS, TERMS, EVIDENCE_FLAGS, WITHDRAWALS),
        SUPPORT,
        *LENS_KINDS,
        *CALIBRATION_KINDS,
        *PUBLICATION_KINDS,
        *FIGURE_KINDS,
        *BACKLOG_KINDS,
        *LEARNING_KINDS,
    )
}
HANDLERS: tuple[Handler, ...] = (ASK, INBOX, JUDGE_SUPPORT, REVIEW, TICKET, WIKI)


def kind_named(name: str) -> Kind:
    if (kind := KINDS.get(name.replace("_", "-"))) is None:
        raise BadInput(f"There is no kind {name!r}. There are: {', '.join(KINDS)}.")
    return kind
