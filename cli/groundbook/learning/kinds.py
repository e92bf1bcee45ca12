"""The kinds of record by which an agent learns from its mistakes."""

from groundbook.readers.rows.values import as_boolean, as_date, as_integer, as_number
from groundbook.records.declaration import Field, Kind, Repeat, code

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

LEARNING_KINDS = (MISTAKES, FIXES, EXPERIMENTS, EXPERIMENT_RESULTS, POINTERS)
