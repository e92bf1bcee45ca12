"""Every kind of record that `load` and `add` know."""

from groundbook.ask.job import ASK
from groundbook.errors import BadInput
from groundbook.evidence.kinds import EVIDENCE_FLAGS, TERMS, WITHDRAWALS
from groundbook.kinds.declaration import Kind
from groundbook.queue import Handler
from groundbook.sources.layers import LAYERS
from groundbook.upkeep.kinds import UPKEEP_KINDS
from groundbook.vault.jobs import INBOX, WIKI

KINDS = {kind.name: kind for kind in (LAYERS, TERMS, EVIDENCE_FLAGS, WITHDRAWALS)}
KINDS |= {kind.name: kind for kind in UPKEEP_KINDS}
# Every kind of job that a worker runs.
HANDLERS: tuple[Handler, ...] = (ASK, INBOX, WIKI)


def kind_named(name: str) -> Kind:
    if (kind := KINDS.get(name.replace("_", "-"))) is None:
        raise BadInput(f"There is no kind {name!r}. There are: {', '.join(KINDS)}.")
    return kind
