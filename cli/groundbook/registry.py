"""Every kind of record that `load` and `add` know, and every kind of job that a worker runs."""

from groundbook.ask.job import ASK
from groundbook.errors import BadInput
from groundbook.evidence.kinds import EVIDENCE_FLAGS, TERMS, WITHDRAWALS
from groundbook.kinds.declaration import Kind
from groundbook.lenses.calibration import CALIBRATION_KINDS
from groundbook.lenses.judging import LENS_KINDS
from groundbook.queue import Handler
from groundbook.sources.layers import LAYERS
from groundbook.support.job import JUDGE_SUPPORT
from groundbook.support.kinds import SUPPORT
from groundbook.upkeep.kinds import UPKEEP_KINDS
from groundbook.vault.jobs import INBOX, WIKI

KINDS = {
    kind.name: kind
    for kind in (
        *(LAYERS, TERMS, EVIDENCE_FLAGS, WITHDRAWALS),
        SUPPORT,
        *LENS_KINDS,
        *CALIBRATION_KINDS,
        *UPKEEP_KINDS,
    )
}
HANDLERS: tuple[Handler, ...] = (ASK, INBOX, JUDGE_SUPPORT, WIKI)


def kind_named(name: str) -> Kind:
    if (kind := KINDS.get(name.replace("_", "-"))) is None:
        raise BadInput(f"There is no kind {name!r}. There are: {', '.join(KINDS)}.")
    return kind
