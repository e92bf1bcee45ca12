"""The layer map: its kind of record, and storing what `layer_proposals` proposes."""

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, notices
from groundbook.readers.rows.values import as_boolean, as_integer, as_moment
from groundbook.records.declaration import Field, Kind, Repeat, Values, code
from groundbook.sources import catalogue, sync

LAYER_NAMES = ("source", "knowledge", "context", "procedure", "action", "evaluation")


def _complete(values: Values) -> None:
    if "slide_from" in values:
        values.setdefault("slide_to", values["slide_from"])
    if "decided_by" in values:
        tag, is_actor, _ = str(values["decided_by"]).partition(":")
        if is_actor:
            values.setdefault("by", values["decided_by"])
        values["decided_by"] = {"agent": "llm", "cron": "rule"}.get(tag.lower(), tag.lower())


def _notice_revisions(database: Database) -> None:
    """Whoever maps a range means the numbers in the file as it is now."""
    try:
        sync.notice_changes(database)
    except BadInput as error:  # The file that cannot be read may be any source's.
        notices.warning(f"{error} A range means the slides as they were last read.")


LAYERS = Kind(
    name="layers",
    table="layer_map",
    help="Decide which layer a range of slides belongs to.",
    fields=(
        Field("source", "The source's name.", required=True),
        Field("slide_from", "First slide; with no range, the whole source.", as_integer),
        Field("slide_to", "Last slide; default slide_from.", as_integer),
        Field("layer", f"One of: {', '.join(LAYER_NAMES)}.", code, required=True),
        Field("origin_source", "The source that these slides derive from."),
        Field("note", "Why."),
        Field("decided_by", "rule, llm or human; default: what the actor is."),
        Field("decided_at", "When; default now.", as_moment),
        Field("numbering", "Label of the number space that this range claims."),
        Field("retracted", "yes cancels the earlier rows of exactly this range.", as_boolean),
        Field("by", "The actor."),
    ),
    key=("source", "slide_from", "slide_to"),
    repeat=Repeat.EVENT,
    id_column="mapping_id",
    complete=_complete,
    prepare=_notice_revisions,
)


def classify(database: Database, *, apply: bool) -> list[Record]:
    with database.transaction():
        if apply:
            database.lock("layer_map")
            catalogue.lock(database)  # The proposals' numbers must hold until they are stored.
        database.rows("set local jit = off")
        proposals = database.rows(
            "select * from {schema}.layer_proposals order by source, slide_from"
        )
        for proposal in proposals if apply else ():
            row = dict(proposal)
            row |= {"note": row.pop("reason"), "decided_by": "rule"}
            database.insert("layer_map", row)
    return proposals
