"""The kinds of record by which a person keeps a publication."""

from groundbook.records.declaration import Field, Kind, Repeat, code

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

PUBLICATION_KINDS = (CELL_REVIEWS, RETIREMENTS)
