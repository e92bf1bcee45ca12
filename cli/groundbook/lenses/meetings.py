"""A meeting's worksheet: what is sealed before it, and what it then found."""

from collections.abc import Iterable, Sequence
from shlex import quote

from psycopg import sql

from groundbook.database.failures import refusal
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, notices
from groundbook.lenses.calibration import FINDINGS, MATCHES, MEETINGS
from groundbook.readers.rows.values import as_moment
from groundbook.records import store
from groundbook.records.declaration import parsed, text

_IDS = {"diagnoses": "diagnosis_id", "predictions": "prediction_id", "findings": "finding_id"}
_SEAL = """
    insert into {schema}.prediction (prediction_id, meeting_id, kind, scale, text, lens_id, by)
    select meeting_id || '/' || diagnosis_id, meeting_id, kind, scale, text, lens_id, by
    from {schema}.meeting_diagnoses
    where meeting_id = %s and prediction_id is null and coalesce(diagnosis_id = any(%s), true)
    order by length(label), label
"""


def require(database: Database, meeting_id: str, work_id: str, held_at: object) -> None:
    """A new manuscript can have no meeting yet, so `held_at` makes one."""
    found = database.rows("select * from {schema}.meetings where meeting_id = %s", [meeting_id])
    if held_at is not None and not (found and found[0]["held_at"] == _moment(held_at)):
        given = {"meeting_id": meeting_id, "work_id": work_id, "held_at": held_at}
        store.add(database, MEETINGS, given, None)
        found = [_meeting(database, meeting_id)]
    if not found:
        raise BadInput(f"There is no meeting {meeting_id!r}. To add it, give --held-at too.")
    if (about := found[0]["work_id"]) != work_id:
        raise BadInput(
            f"The meeting {meeting_id} is about {about}, not {work_id}. If this file is that work,"
            f" give --work {quote(about)}."
        )
    if found[0]["has_begun"]:
        notices.warning(f"The meeting {meeting_id} has begun: new predictions will be unsealed.")


def seal(database: Database, meeting_id: str, diagnosis_ids: Sequence[str] | None = None) -> None:
    """Make predictions of these diagnoses, or of all. One that was taken back stays so."""
    with database.transaction():
        database.lock("meeting")
        database.rows(_SEAL, [meeting_id, diagnosis_ids])


def held(database: Database, meeting: Record) -> Record:
    """A row of view `meetings`, with its `predictions`, its `findings`, and those `missed`."""
    outcomes = _listed(database, "calibration_outcomes", meeting)
    return meeting | {
        "predictions": [row for row in outcomes if row["prediction_id"]],
        "findings": _listed(database, "meeting_findings", meeting),
        "missed": [row for row in outcomes if not row["prediction_id"]],
    }


class Meetings:
    """`ledger.meetings`. Each method returns the worksheet as it then stands.

    A diagnosis, prediction or finding is named by its label there, such as D2, or by its id.
    """

    def __init__(self, database: Database, by: str | None) -> None:
        self._database, self._by = database, by

    def worksheet(self, meeting_id: str) -> Record:
        """The meeting, with its work's `diagnoses`, its `predictions` and its `findings`."""
        with self._database.snapshot():
            meeting = _meeting(self._database, meeting_id)
            diagnoses = _listed(self._database, "meeting_diagnoses", meeting)
            return held(self._database, meeting) | {"diagnoses": diagnoses}

    def seal(self, meeting_id: str, *diagnoses: str, only: bool = False) -> Record:
        """Seal these diagnoses as predictions. With `only`, take back those of all the others."""
        with self._database.transaction():
            sheet = self._before(meeting_id)
            chosen = _named(sheet, diagnoses, "diagnoses")
            seal(self._database, sheet["meeting_id"], [row["diagnosis_id"] for row in chosen])
            wanted = {row["prediction_id"] for row in chosen} - {None}
            kept = {row["prediction_id"] for row in sheet["diagnoses"] if row["is_chosen"]}
            self._choose(wanted - kept, is_kept=True)
            self._choose(kept - wanted if only else (), is_kept=False)
        return self.worksheet(meeting_id)

    def unseal(self, meeting_id: str, *names: str) -> Record:
        """Take back these predictions, or those made of these diagnoses."""
        with self._database.transaction():
            sheet = self._before(meeting_id)
            named = {
                row["prediction_id"] for row in _named(sheet, names, "predictions", "diagnoses")
            }
            kept = {row["prediction_id"] for row in sheet["predictions"]}
            self._choose(named & kept, is_kept=False)
        return self.worksheet(meeting_id)

    def move(self, meeting_id: str, held_at: object) -> Record:
        """`held_at` is a time, or "now"."""
        meeting = _meeting(self._database, meeting_id)
        is_now = isinstance(held_at, str) and held_at.strip().lower() in ("now", "지금")
        when = self._database.value("select clock_timestamp()") if is_now else _moment(held_at)
        if when != meeting["held_at"]:
            row = {"meeting_id": meeting["meeting_id"], "held_at": when, "by": self._human()}
            self._database.insert("meeting_move", row)
        return self.worksheet(meeting_id)

    def find(
        self, meeting_id: str, finding: str, *, scale: str, predictions: Sequence[str] = ()
    ) -> Record:
        """Record what the meeting found, and match it. The same words twice are one finding."""
        database, by = self._database, self._human()
        with database.transaction():
            database.lock(FINDINGS.table)
            sheet = self.worksheet(meeting_id)
            same = (row for row in sheet["findings"] if row["text"] == text(finding))
            unused = f"{sheet['meeting_id']}/F{len(sheet['findings']) + 1}"
            finding_id = next((row["finding_id"] for row in same if row["scale"] == scale), unused)
            if finding_id == unused:
                given = {"finding_id": unused, "meeting_id": sheet["meeting_id"]}
                store.add(database, FINDINGS, given | {"scale": scale, "text": finding}, by)
            return self.match(meeting_id, finding_id, *predictions)

    def match(self, meeting_id: str, finding: str, *predictions: str, only: bool = False) -> Record:
        """Match a finding to these predictions too or, with `only`, to these alone."""
        with self._database.transaction():
            found, named = self._pair(meeting_id, finding, predictions)
            matched = set(found["prediction_ids"])
            self._say(found, named - matched, is_matched=True)
            self._say(found, matched - named if only else (), is_matched=False)
        return self.worksheet(meeting_id)

    def unmatch(self, meeting_id: str, finding: str, *predictions: str) -> Record:
        """Correct a match by a newer row."""
        with self._database.transaction():
            found, named = self._pair(meeting_id, finding, predictions)
            self._say(found, named & set(found["prediction_ids"]), is_matched=False)
        return self.worksheet(meeting_id)

    def _before(self, meeting_id: str) -> Record:
        self._database.lock("meeting")
        sheet = self.worksheet(meeting_id)
        if sheet["has_begun"]:
            raise refusal("choice_precedes_the_meeting", f"{sheet['meeting_id']} has begun")
        return sheet

    def _choose(self, prediction_ids: Iterable[str], *, is_kept: bool) -> None:
        for prediction_id in sorted(prediction_ids):
            row = {"prediction_id": prediction_id, "is_kept": is_kept, "by": self._human()}
            self._database.insert("prediction_choice", row)

    def _pair(self, meeting_id: str, finding: str, names: Sequence[str]) -> tuple[Record, set[str]]:
        sheet = self.worksheet(meeting_id)
        [found] = _named(sheet, [finding], "findings")
        return found, {row["prediction_id"] for row in _named(sheet, names, "predictions")}

    def _say(self, finding: Record, prediction_ids: Iterable[str], *, is_matched: bool) -> None:
        for prediction_id in sorted(prediction_ids):
            pair = {"finding_id": finding["finding_id"], "prediction_id": prediction_id}
            store.add(self._database, MATCHES, pair | {"is_matched": is_matched}, self._human())

    def _human(self) -> str:
        if self._by is None:
            raise refusal("actor_is_human", "Say who you are, with --by human:NAME")
        return text(self._by)


def _moment(given: object) -> object:
    return parsed("meetings", "held_at", as_moment, given)


def _meeting(database: Database, meeting_id: str) -> Record:
    query = "select * from {schema}.meetings where meeting_id = %s"
    if found := database.rows(query, [text(meeting_id)]):
        return found[0]
    raise BadInput(f"There is no meeting {meeting_id!r}. groundbook show meetings lists them.")


def _listed(database: Database, view: str, meeting: Record) -> list[Record]:
    return database.rows(
        "select * from {schema}.{view} where meeting_id = %s order by length(label), label",
        [meeting["meeting_id"]],
        view=sql.Identifier(view),
    )


def _named(sheet: Record, names: Iterable[str], *lists: str) -> list[Record]:
    """An id wins over a label, since a user's own id may look like one."""
    rows = [(row, _IDS[name]) for name in lists for row in sheet[name]]
    by_label, by_id = {row["label"]: row for row, _ in rows}, {row[key]: row for row, key in rows}
    found = []
    for name in map(text, names):
        if not (row := by_id.get(name) or by_label.get(name.upper())):
            raise BadInput(
                f"{name!r} is none of the {' or '.join(lists)} of {sheet['meeting_id']}."
                f" groundbook meetings show {quote(sheet['meeting_id'])} lists them."
            )
        found.append(row)
    return found
