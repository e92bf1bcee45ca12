"""The kinds of record by which judges are held against real meetings."""

from groundbook.readers.rows.values import as_boolean, as_date, as_moment
from groundbook.records.declaration import Field, Kind, Repeat, code

_MEETING = Field("meeting_id", "The meeting's id.", required=True)
_SCALE = Field("scale", "scene or episode.", code, required=True)

MEETINGS = Kind(
    name="meetings",
    table="meeting",
    help="Add a meeting about a work.",
    fields=(
        _MEETING,
        Field("work_id", "The work.", required=True),
        Field("held_at", "When it starts. A bare date means 00:00.", as_moment, required=True),
    ),
    key=("meeting_id",),
    repeat=Repeat.REFUSED,
    id_column="meeting_id",
)

PREDICTIONS = Kind(
    name="predictions",
    table="prediction",
    help="Seal what a meeting is expected to say.",
    fields=(
        Field("prediction_id", "The prediction's id.", required=True),
        _MEETING,
        Field("kind", "flaw, praise, or withheld (seen, and not raised).", code, required=True),
        _SCALE,
        Field("text", "What is expected, and where.", required=True),
        Field("lens_id", "The lens that it was made with."),
        Field("by", "The actor.", required=True),
    ),
    key=("prediction_id",),
    repeat=Repeat.REFUSED,
    id_column="prediction_id",
)

FINDINGS = Kind(
    name="findings",
    table="finding",
    help="Record a flaw that a meeting really found.",
    fields=(
        Field("finding_id", "The finding's id.", required=True),
        _MEETING,
        _SCALE,
        Field("text", "What was found.", required=True),
        Field("prediction_id", "A prediction about the same spot. Kind matches adds more."),
        Field("by", "The human who records it.", required=True),
    ),
    key=("finding_id",),
    repeat=Repeat.REFUSED,
    id_column="finding_id",
)

MATCHES = Kind(
    name="matches",
    table="finding_match",
    help="Say that a finding and a prediction are about the same spot, or take that back.",
    fields=(
        Field("finding_id", "The finding.", required=True),
        Field("prediction_id", "A prediction of the same meeting.", required=True),
        Field("is_matched", "yes (the default), or no to correct one.", as_boolean, default=True),
        Field("by", "The human who says so.", required=True),
    ),
    key=("finding_id", "prediction_id"),
    repeat=Repeat.VERSION,
    id_column="match_id",
)

CALIBRATIONS = Kind(
    name="calibrations",
    table="calibration_log",
    help="Decide on a blind spot, and on the lens meant to cure it.",
    fields=(
        Field("blind_spot", "What the judges did not see.", required=True),
        Field(
            "decision",
            "adopted, rejected, deferred, or retired (ends any lens's use).",
            code,
            required=True,
        ),
        Field("reason", "Why.", required=True),
        Field("lens_id", "The lens."),
        Field("decided_on", "The date; default today.", as_date),
        Field("by", "The human who decides.", required=True),
    ),
    key=(),
    repeat=Repeat.EVENT,
    id_column="calibration_id",
)

CALIBRATION_KINDS = (MEETINGS, PREDICTIONS, FINDINGS, MATCHES, CALIBRATIONS)
