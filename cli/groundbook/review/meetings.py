"""Sealing a review's diagnoses as a meeting's predictions."""

from shlex import quote

from groundbook.database.session import Database
from groundbook.errors import BadInput, notices
from groundbook.kinds import store
from groundbook.lenses.calibration import MEETINGS


def require(database: Database, meeting_id: str, work_id: str, held_at: object) -> None:
    """A new manuscript can have no meeting yet, so `held_at` makes one."""
    if held_at is not None:
        given = {"meeting_id": meeting_id, "work_id": work_id, "held_at": held_at}
        store.add(database, MEETINGS, given, None)
    found = database.rows(
        """select work_id, held_at <= now() or exists (
               select from {schema}.finding where meeting_id = meeting.meeting_id
           ) as is_past
           from {schema}.meeting where meeting_id = %s""",
        [meeting_id],
    )
    if not found:
        raise BadInput(f"There is no meeting {meeting_id!r}. To add it, give --held-at too.")
    if (about := found[0]["work_id"]) != work_id:
        raise BadInput(
            f"The meeting {meeting_id} is about {about}, not {work_id}. If this file is that work,"
            f" give --work {quote(about)}."
        )
    if found[0]["is_past"]:
        notices.warning(f"The meeting {meeting_id} has begun: new predictions will be unsealed.")


def seal(database: Database, meeting_id: str, work_id: str) -> None:
    """A human's verdict is the answer key's side, and is no prediction."""
    database.rows(
        """insert into {schema}.prediction
               (prediction_id, meeting_id, kind, scale, text, lens_id, by)
           select id, %(meeting)s, kind, scale, concat_ws(': ', location, text), lens_id, by
           from {schema}.diagnoses, concat(%(meeting)s::text, '/', diagnosis_id) as id
           where work_id = %(work)s and by not like 'human:%%'
               and not exists (select from {schema}.prediction where prediction_id = id)
           order by diagnosis_id""",
        {"meeting": meeting_id, "work": work_id},
    )
