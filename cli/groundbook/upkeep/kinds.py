"""The kinds of record of upkeep."""

from decimal import Decimal

from groundbook.kinds.declaration import Field, Kind, Repeat, code, names, phrases, text
from groundbook.readers.values import as_boolean, as_date, as_integer, as_number


def _word(value: object) -> str:
    return code(value).replace(" ", "_").replace("-", "_")


def _as_written(value: object) -> Decimal:
    """A figure is compared with the number in a document, so 12% is 12."""
    return as_number(value.strip().rstrip("%％") if isinstance(value, str) else value)


def _patch(value: object) -> str:
    """White space at the start of a patch's first line is part of it."""
    said = text(value)
    indent = value[: len(value) - len(value.lstrip())] if isinstance(value, str) else ""
    return indent.rpartition("\n")[2] + said if "\n" in said else said


CELL_REVIEWS = Kind(
    name="cell-reviews",
    table="cell_review",
    help="Decide what becomes of a publication's cell in the next edition.",
    fields=(
        Field("publication_id", "The publication.", required=True),
        Field("cell_id", "The cell.", required=True),
        Field(
            "decision",
            "keep, update (same question, new answer) or replace (new question, or none).",
            code,
            required=True,
        ),
        Field("reason", "Why.", required=True),
        Field("by", "The actor. A human's keep confirms a flagged cell.", required=True),
    ),
    key=("publication_id", "cell_id"),
    repeat=Repeat.EVENT,
    id_column="review_id",
)

RETIREMENTS = Kind(
    name="retirements",
    table="retirement",
    help="Take a publication out of use, so that gates no longer judge it.",
    fields=(
        Field("publication_id", "The publication.", required=True),
        Field("reason", "Why.", required=True),
        Field("by", "The human who decides.", required=True),
    ),
    key=("publication_id",),
    repeat=Repeat.EVENT,
    id_column="publication_id",
)

FIGURES = Kind(
    name="figures",
    table="figure",
    help="Name a quantity, so that every document that states it is compared.",
    fields=(
        Field("figure_id", "A name for it.", required=True),
        Field("phrase", "The words beside the number, such as 누적 건수.", required=True),
        Field("unit", "What follows the number, such as 건 or %."),
        Field("retired", "yes stops comparing it.", as_boolean, default=False),
        Field("by", "The actor. Changing or retiring a figure takes a human."),
    ),
    key=("figure_id",),
    repeat=Repeat.VERSION,
    id_column="figure_id",
)

MEASUREMENTS = Kind(
    name="measurements",
    table="measurement",
    help="Give a figure's true value.",
    fields=(
        Field("figure_id", "The figure.", required=True),
        Field("value", "The number. 12% is 12.", _as_written, required=True),
        Field("method", "How it was found, so that another can repeat it.", required=True),
        Field("by", "The actor. A human's measurement outranks any other.", required=True),
    ),
    key=("figure_id",),
    repeat=Repeat.EVENT,
    id_column="measurement_id",
)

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

_FIX_LAYERS = "source, knowledge, context, procedure, action, evaluation or memory."
_FIX_PLACE = "The file, note, rule or slot that gets the fix."

MISTAKES = Kind(
    name="mistakes",
    table="mistake",
    help="Record a mistake, and where it gets fixed if that is known.",
    fields=(
        Field("pattern", "A name for this sort of mistake.", required=True),
        Field("what", "What happened.", required=True),
        Field("fix_layer", _FIX_LAYERS, code),
        Field("fix_where", _FIX_PLACE),
        Field("happened_on", "Default: today.", as_date),
        Field("fixed_on", "Default: the day that it happened.", as_date),
        Field("by", "The actor."),
    ),
    key=("pattern",),
    repeat=Repeat.EVENT,
    id_column="mistake_id",
)

FIXES = Kind(
    name="fixes",
    table="fix",
    help="Record the fix of a mistake that was recorded earlier.",
    fields=(
        Field("pattern", "The mistake's pattern.", required=True),
        Field("fix_layer", _FIX_LAYERS, code, required=True),
        Field("fix_where", _FIX_PLACE, required=True),
        Field("fixed_on", "Default: today.", as_date),
        Field("by", "The actor."),
    ),
    key=("pattern",),
    repeat=Repeat.EVENT,
    id_column="fix_id",
)

EXPERIMENTS = Kind(
    name="experiments",
    table="experiment",
    help="Seal what would count as better, before there is a result.",
    fields=(
        Field("experiment_id", "A name for it.", required=True),
        Field("metric", "What is measured. With cohorts, a metric of compare.", required=True),
        Field("direction", "Which way is better: higher or lower.", code, required=True),
        Field("baseline", "The metric before the change, if you measure it yourself.", as_number),
        Field("baseline_cohort", "In place of a baseline: the cohort without the change."),
        Field("cohort", "The cohort with the change. The result is the comparison of the two."),
        Field("min_change", "The smallest difference that counts.", as_number, required=True),
        Field("plan", "What will be changed, and how it is measured.", required=True),
        Field("by", "The actor."),
    ),
    key=("experiment_id",),
    repeat=Repeat.REFUSED,
    id_column="experiment_id",
)

EXPERIMENT_RESULTS = Kind(
    name="experiment-results",
    table="experiment_result",
    help="Record the result of an experiment that compares no cohorts.",
    fields=(
        Field("experiment_id", "The experiment.", required=True),
        Field("value", "The metric after the change.", as_number, required=True),
        Field("by", "The actor."),
    ),
    key=("experiment_id",),
    repeat=Repeat.VERSION,
    id_column="experiment_id",
)

POINTERS = Kind(
    name="pointers",
    table="pointer",
    help="Fill one of the four slots of the agent's standing memory.",
    fields=(
        Field("slot", "1, 2, 3 or 4.", as_integer, required=True),
        Field("title", "A few words.", required=True),
        Field("text", "What to remember, in short.", required=True),
        Field("source", "The source that has the detail.", required=True),
        Field("retired", "yes empties the slot.", as_boolean, default=False),
        Field("by", "The actor."),
    ),
    key=("slot",),
    repeat=Repeat.VERSION,
    id_column="slot",
)

UPKEEP_KINDS = (
    *(CELL_REVIEWS, RETIREMENTS, FIGURES, MEASUREMENTS, CARDS, CARD_DECISIONS),
    *(MISTAKES, FIXES, EXPERIMENTS, EXPERIMENT_RESULTS, POINTERS),
)
