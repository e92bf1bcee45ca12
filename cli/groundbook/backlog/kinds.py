"""The kinds of record of the backlog: cards, and the decisions on them."""

from groundbook.readers.rows.values import as_boolean, as_integer
from groundbook.records.declaration import Field, Kind, Repeat, code, names, phrases, text


def _word(value: object) -> str:
    return code(value).replace(" ", "_").replace("-", "_")


def _patch(value: object) -> str:
    """White space at the start of a patch's first line is part of it."""
    said = text(value)
    indent = value[: len(value) - len(value.lstrip())] if isinstance(value, str) else ""
    return indent.rpartition("\n")[2] + said if "\n" in said else said


CARDS = Kind(
    name="cards",
    table="backlog_card",
    help="File a backlog card. A known pattern_key folds into its card.",
    fields=(
        Field("card_id", "BL-YYYYMMDD-NN. Assigned when left out."),
        Field("pattern_key", "What recurs; view hold_patterns suggests keys.", required=True),
        Field("title", "The problem in a line.", required=True),
        Field("source_runs", "The runs where it showed, from any log.", names, required=True),
        Field("occurrences", "How often so far. Default: once a run.", as_integer),
        Field("proposed_patch", "The change itself.", _patch, required=True),
        Field("impact_scope", "What it touches.", required=True),
        Field("verify_method", "How to tell that it worked.", required=True),
        Field("rollback_method", "How to undo it.", required=True),
        Field("grade", "immediate, approval (the default) or forbidden.", code),
        Field("action", "record, tidy, report or change (the default).", code),
        Field("touches_rules", "yes if it changes a rule, gate or threshold.", as_boolean),
        Field("quotes", "Words from those runs, five at most.", phrases),
        Field("by", "The actor. Loosening a card's grade takes a human."),
    ),
    key=("pattern_key",),
    repeat=Repeat.FOLDED,
    id_column="card_id",
)

CARD_DECISIONS = Kind(
    name="card-decisions",
    table="card_decision",
    help="Approve, reject, defer, apply or roll back a card.",
    fields=(
        Field("card_id", "The card.", required=True),
        Field(
            "decision",
            "approved, rejected, deferred, applied or rolled_back.",
            _word,
            required=True,
        ),
        Field("reason", "Why.", required=True),
        Field("patch_sha256", "Of the patch that you read; refused if it has changed.", code),
        Field("by", "The actor. Only a human approves, rejects or defers.", required=True),
    ),
    key=("card_id",),
    repeat=Repeat.EVENT,
    id_column="decision_id",
)

BACKLOG_KINDS = (CARDS, CARD_DECISIONS)
