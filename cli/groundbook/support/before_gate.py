"""What a gate does about runs that no trusted role has judged at its tier."""

from groundbook.database import trust
from groundbook.database.session import Database
from groundbook.database.thresholds import limit
from groundbook.errors import notices
from groundbook.settings import Settings
from groundbook.support import reading, tiers, unjudged
from groundbook.support.unjudged import Scope


def catch_up(database: Database, settings: Settings, scope: Scope) -> tuple[list[str], str | None]:
    """Judge the unjudged, if that is quick. Returns notes on that, and words for what is left."""
    if not trust.is_trusted(database):
        return ["This role's gate takes provisional scores as they are."], None
    tier = tiers.wanted(settings)
    patience = limit(database, "gate_judging_seconds")
    due = unjudged.measure(database, tier, scope)
    if not due.runs:
        return [], None
    judges = tiers.load_or_fall_back(settings, tier)
    notes = [judges.shortfall] if judges.shortfall else []
    if judges.tier != tier:
        due = unjudged.measure(database, judges.tier, scope)
    left = None
    hides_texts = database.value("select {schema}.open_tables() is not null")
    run_ids = list(unjudged.find(database, due.tier, scope).runs) if hides_texts else []
    if unseen := reading.out_of_sight(database, run_ids, due.tier):
        left = (
            f"Not yet judged at {due.tier}: {len(unseen):,} runs that cite a table which this role"
            " may not read. Have the owner run the gate."
        )
    if due.seconds > patience:
        left = (
            f"Not yet judged at {due.tier}: {due}."
            f" Run groundbook judge-support --support {due.tier}, then the gate again."
        )
        # What is plainly wrong is found at once, whatever else has to wait.
        judges = tiers.Judges("wording")
        due = unjudged.measure(database, judges.tier, scope)
        if tier == "markers" or due.seconds > patience:
            return notes, left
    if due.seconds > 5:
        notices.info(f"Judging at {due.tier} first: {due}")
    waiting = unjudged.find(database, judges.tier, scope)
    if read := unjudged.work_off(database, waiting, judges, lambda *_: None):
        notes.append(f"Read {len(read):,} runs at {judges.tier} first.")
    return notes, left
