"""The kinds of record that name a figure and measure it."""

from decimal import Decimal

from groundbook.readers.rows.values import as_boolean, as_number
from groundbook.records.declaration import Field, Kind, Repeat


def _as_written(value: object) -> Decimal:
    """A figure is compared with the number in a document, so 12% is 12."""
    return as_number(value.strip().rstrip("%％") if isinstance(value, str) else value)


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

FIGURE_KINDS = (FIGURES, MEASUREMENTS)
