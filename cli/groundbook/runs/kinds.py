"""The kinds of record that bear on runs."""

from groundbook.readers.rows.values import as_boolean, as_integer
from groundbook.records.declaration import Field, Kind, Repeat, code, phrases

WITHDRAWALS = Kind(
    name="withdrawals",
    table="withdrawal",
    help="Retire a run, so that gates and totals no longer count it.",
    fields=(
        Field("run_id", "The run.", required=True),
        Field("reason", "Why.", required=True),
        Field("by", "The human who decides.", required=True),
    ),
    key=("run_id",),
    repeat=Repeat.REFUSED,
    id_column="run_id",
)

EVIDENCE_FLAGS = Kind(
    name="evidence-flags",
    table="evidence_flag",
    help="Mark a run's evidence as conflicted or stale, or lift such a flag.",
    fields=(
        Field("run_id", "The run.", required=True),
        Field("source", "The source, as view citations shows it.", required=True),
        Field("slide", "The slide; of a passage, its ref.", as_integer, required=True),
        Field("state", "conflicted, stale, or lifted (a human only).", code, required=True),
        Field("reason", "Why.", required=True),
        Field("by", "The actor.", required=True),
    ),
    key=("run_id", "source", "slide"),
    repeat=Repeat.EVENT,
    id_column="flag_id",
)

TERMS = Kind(
    name="terms",
    table="term",
    help="Ban a phrase, in older runs too.",
    fields=(
        Field("term", "The phrase.", required=True),
        Field("unless", "Phrases that allow it in the same sentence.", phrases, default=[]),
        Field("scope", "answers (the default) or reviews.", code, default="answers"),
        Field("retired", "yes ends the ban.", as_boolean, default=False),
        Field("by", "The actor. Loosening a ban takes a human."),
    ),
    key=("term", "scope"),
    repeat=Repeat.VERSION,
    id_column="term",
)
