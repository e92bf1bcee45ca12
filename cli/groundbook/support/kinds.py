"""The kind of record by which sentences are judged."""

from groundbook.readers.rows.values import as_boolean, as_integer, as_moment
from groundbook.records.declaration import Field, Kind, Repeat

SUPPORT = Kind(
    name="support",
    table="support",
    help="Say whether a sentence is supported, or needs a citation. Only a human may change this.",
    fields=(
        Field("run_id", "The run.", required=True),
        Field("claim_id", "The sentence: its position, unless it has an id.", required=True),
        Field("judge", "The actor who judged; default: --by.", required=True),
        Field("supported", "Do its slides say so? yes or no.", as_boolean),
        Field("needs_citation", "Does it need a citation? yes or no.", as_boolean),
        Field("reason", "Why.", required=True),
        Field("vote", "Which of an agent's votes this is; default 1.", as_integer, default=1),
        Field("retracted", "yes takes a human's answer to that question back.", as_boolean),
        Field("judged_at", "When; default now.", as_moment),
    ),
    key=("run_id", "claim_id", "judge", "vote"),
    repeat=Repeat.REFUSED,
    id_column="support_id",
    actor_field="judge",
)
