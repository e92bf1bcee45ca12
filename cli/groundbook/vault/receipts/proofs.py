"""Recomputing the proofs of receipts."""

import os
from pathlib import Path

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.gates.receipts import outcome_of
from groundbook.vault.notes.folder import Folder
from groundbook.vault.opened import places


def verify(database: Database, root: Path | None, receipt_id: int | None) -> Record:
    """One receipt, or those of all standing runs. With an id, `root` may be a copy of its vault."""
    vaults = {place["vault_id"]: place for place in places(database)}
    wanted = [
        vault_id
        for vault_id, place in vaults.items()
        if (place["path"] == bytes(root) if root else place["is_believed"])
    ]
    receipts = database.rows(
        """select receipt_id, receipt.outcome, action_id, state, vault_id, jsonb_path_query_array(
               proof, '$[*] ? (@.path.type() == "string" && exists(@.of) && exists(@.sha256))'
           ) as proof
           from {schema}.vault_receipt
           join {schema}.receipt using (receipt_id)
           join {schema}.vault_history using (action_id)
           where case when %(id)s::bigint is not null then receipt_id = %(id)s else
               state = 'applied' and vault_id = any(%(vaults)s)
               and receipt_id in (select receipt_id from {schema}.inbox_runs)
           end
           order by receipt_id""",
        {"id": receipt_id, "vaults": wanted},
    )
    if not root and any(row["vault_id"] not in wanted for row in receipts):
        raise BadInput(f"An agent's role set up the vault of receipt {receipt_id}. Give --vault.")
    if receipt_id is not None and not receipts:
        raise BadInput(
            f"There is no receipt {receipt_id} of a vault; a gate's has no files to look at."
            " groundbook show inbox_runs lists them."
        )
    rows = [
        _recomputed(row, Folder(root or Path(os.fsdecode(vaults[row["vault_id"]]["path"]))))
        for row in receipts
    ]
    return {"outcome": outcome_of(row["outcome"] for row in rows), "receipts": rows}


def _recomputed(receipt: Record, folder: Folder) -> Record:
    proofs = []
    for proof in receipt["proof"]:
        path = Path(proof["path"])
        is_inside = not path.is_absolute() and ".." not in path.parts
        found = folder.digest(folder.spelt(proof["path"])) if is_inside else None
        status = "same" if found == proof["sha256"] else "changed" if found else "missing"
        fails = proof["of"] == "original" and status != "same"
        proofs.append(proof | {"found_sha256": found or None, "status": status, "fails": fails})
    return {
        "receipt_id": receipt["receipt_id"],
        "outcome": "fail" if any(proof["fails"] for proof in proofs) else "pass",
        "action_id": receipt["action_id"],
        "state": receipt["state"],
        "run_outcome": receipt["outcome"],
        "vault": str(folder.root),
        "proofs": proofs,
    }
