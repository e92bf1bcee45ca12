"""The kinds of record by which works are judged."""

from groundbook.database.session import Database
from groundbook.readers.rows.values import as_boolean, as_date, as_integer, as_moment, as_number
from groundbook.records.declaration import Field, Kind, Repeat, code, names
from groundbook.sources import sync

_ABSTENTIONS = {"abstain", "abstained", "abstention", "기권"}
_BY = Field("by", "The actor. A new version takes a human, and keeps the fields left out.")


def _yes_or_no(value: object) -> str:
    return "yes" if as_boolean(value) else "no"


def _answer(value: object) -> str:
    if code(value) in _ABSTENTIONS:
        return "abstain"
    try:
        return _yes_or_no(value)
    except ValueError:
        raise ValueError(f"{code(value)[:40]!r} is no answer. Give yes, no or abstain.") from None


def _rule(value: object) -> str:
    return code(value).removeprefix("rule:")


def _notice_revisions(database: Database) -> None:
    """A verdict is about the manuscript as it stands, not as it was last read."""
    sync.notice_changes(
        database,
        database.value("select array(select source from {schema}.works where source is not null)"),
    )


LENSES = Kind(
    name="lenses",
    table="lens",
    help="Add a yes/no question to judge works by, or reword one.",
    fields=(
        Field("lens_id", "The lens's id.", required=True),
        Field("name", "A short name.", required=True),
        Field("question", "The question.", required=True),
        Field("good_answer", "yes (the default) or no.", _yes_or_no),
        Field("scale", "scene or episode.", code),
        Field("guidance", "How to judge it."),
        Field("in_use_since", "The date; default: when it is recorded.", as_date),
        Field("missed_in", "The work whose miss prompted it. It then awaits adoption."),
        Field("rule", "A count that review judges it by, such as line_share; or none.", _rule),
        Field("character", "Whom the rule counts; default: whoever has the most lines."),
        Field("at_least", "The rule says yes from this value up.", as_number),
        Field("at_most", "The rule says yes up to this value.", as_number),
        _BY,
    ),
    key=("lens_id",),
    repeat=Repeat.AMENDMENT,
    id_column="lens_id",
)

RUBRICS = Kind(
    name="rubrics",
    table="rubric",
    help="Say which lenses a work is held to, and how many it may miss.",
    fields=(
        Field("rubric_id", "The rubric's id.", required=True),
        Field("lenses", "The lenses' ids.", names, required=True),
        Field("max_misses", "The most misses that still pass.", as_integer, required=True),
        _BY,
    ),
    key=("rubric_id",),
    repeat=Repeat.AMENDMENT,
    id_column="rubric_id",
)

WORKS = Kind(
    name="works",
    table="work",
    help="Add a work to be judged, or correct what is known of it.",
    fields=(
        Field("work_id", "The work's id.", required=True),
        Field("title", "Its title."),
        Field("author", "The actor who wrote it."),
        Field("series", "Drafts and episodes of one series count as one work."),
        Field("source", "The source that holds its text. A revision outdates its verdicts."),
        Field("rubric_id", "The rubric that it is held to."),
        Field("derived_from", "The work that it is adapted from."),
        Field("control_of", "The work that it is a deliberately damaged copy of."),
        _BY,
    ),
    key=("work_id",),
    repeat=Repeat.AMENDMENT,
    id_column="work_id",
)

VERDICTS = Kind(
    name="lens-verdicts",
    table="lens_verdict",
    help="Record a judge's answer to a lens about a work. Only a human may change one.",
    fields=(
        Field("work_id", "The work.", required=True),
        Field("lens_id", "The lens.", required=True),
        Field("judge", "The actor who judged; default: --by.", required=True),
        Field("answer", "yes, no (also Y, O, X, 예, 아니오) or abstain.", _answer, required=True),
        Field("evidence", "What in the work shows it.", required=True),
        Field("location", "Where in the work."),
        Field("vote", "Which of an agent's votes this is; default 1.", as_integer, default=1),
        Field("judged_at", "When; default now.", as_moment),
    ),
    key=("work_id", "lens_id", "judge", "vote"),
    repeat=Repeat.REFUSED,
    id_column="verdict_id",
    actor_field="judge",
    prepare=_notice_revisions,
    standing="standing_votes",
)

LENS_KINDS = (LENSES, RUBRICS, WORKS, VERDICTS)
