"""Colleagues' tickets, from upload to deletion. Each is reached only through its account."""

import hashlib
from datetime import date
from uuid import UUID, uuid4

from groundbook.database.session import Database, Record
from groundbook.database.thresholds import limit
from groundbook.errors import BadInput, Refused, Unacceptable
from groundbook.jobs import Queue, Request
from groundbook.settings import Settings
from groundbook.tickets.job import KIND, destination

# A ticket has no previous draft, so a rule about changes could never settle.
_TAKE_SNAPSHOT = """
    insert into {schema}.lens_snapshot
    select %(day)s, lens_id, version from {schema}.lenses
    where is_in_use and coalesce(rule not like '%%change', true)
        and not exists (select from {schema}.lens_snapshot where day = %(day)s)
"""
_TICKETS = """
    select ticket_id, job_id, token, file_name, place, steps_done, steps_total, trouble,
        ticket.submitted_at at time zone time_zone as submitted_at,
        expires_at at time zone time_zone as expires_at,
        case
            when file_name is null then 'deleted'
            when judged_at is not null then 'done'
            when jobs.state = 'cancelled' then 'failed'
            when trouble = 'outage' and finished_at is null then 'delayed'
            when jobs.state = 'interrupted' then 'running'
            else jobs.state
        end as state
    from {schema}.ticket
    left join {schema}.upload using (ticket_id)
    join {schema}.jobs using (job_id)
    cross join {schema}.service
    where account_id = %s and token = coalesce(%s, token)
    order by ticket_id desc
"""
# An account's tickets share a lane, so that none crowds out the others and each reuses the replies
# of the one before. Lanes are public, so a lane's name does not tell whose it is.
_BUSY_LANE = """
    select lane from {schema}.ticket join {schema}.job using (job_id)
    where account_id = %s and finished_at is null
"""
_SENT_BEFORE = """
    select token from {schema}.ticket join {schema}.upload using (ticket_id)
    where account_id = %s and form_sha256 = %s
"""


class Tickets:
    """`ledger.tickets`"""

    def __init__(self, database: Database, queue: Queue) -> None:
        self._database, self._queue = database, queue

    def open(self, settings: Settings) -> None:
        """Record where a day of credits begins, and to which model the form says that text goes."""
        zone = settings.time_zone
        # Postgres would also take UTC+9, and read it as nine hours behind.
        query = "select name from pg_timezone_names where lower(name) = lower(%s)"
        if zone and not self._database.value(query, [zone]):
            raise BadInput(
                f"There is no time zone {zone!r}. Give a name such as Asia/Seoul or UTC."
            )
        self._database.rows(
            "update {schema}.service set time_zone = coalesce(%s, time_zone), destination = %s",
            [zone, destination(settings) if settings.model_url else None],
        )

    def terms(self) -> Record:
        """The `time_zone` and `destination` that `open` recorded, and the files' `suffixes`."""
        from groundbook.readers.scripts.scenes import SUFFIXES

        [service] = self._database.rows("select time_zone, destination from {schema}.service")
        return service | {"suffixes": SUFFIXES}

    def snapshot(self) -> date | None:
        """Fix today's lenses unless that is done, and return the day. None while none is in use."""
        database = self._database
        with database.transaction():
            database.lock("lens_snapshot")
            today = {"day": database.value("select {schema}.service_day(now())")}
            database.rows(_TAKE_SNAPSHOT, today)
            query = "select day from {schema}.lens_snapshot where day = %(day)s limit 1"
            day: date | None = database.value(query, today)
        return day

    def credits(self, account_id: int) -> Record:
        return self._database.rows("select * from {schema}.ticket_credits(%s)", [account_id])[0]

    def submit(self, account_id: int, name: str, data: bytes, *, once: UUID | None = None) -> UUID:
        """Returns the ticket's token. The text is kept, and the file itself is not.

        The same file with the same `once` gets the ticket that it got before.
        """
        from groundbook.readers.scripts.scenes import titles
        from groundbook.readers.scripts.speeches import speeches
        from groundbook.tickets.uploads import file_name, scenes_of

        database, name = self._database, file_name(name)
        scenes = scenes_of(database, name, data)
        if (day := self.snapshot()) is None:
            raise Unacceptable("not_ready")
        form = once and hashlib.sha256(f"{account_id} {once}".encode() + data).digest()
        with database.transaction():
            database.lock("ticket")
            earlier: UUID | None = database.value(_SENT_BEFORE, [account_id, form])
            if earlier:
                return earlier
            lane = database.value(_BUSY_LANE, [account_id]) or f"tickets-{uuid4().hex[:8]}"
            job_id = self._queue.submit(Request(KIND, lane, {}, private=True))
            try:
                [ticket] = database.rows(
                    """insert into {schema}.ticket
                           (account_id, job_id, lenses_of, destination, expires_at)
                       select %s, %s, %s, destination, now() + %s * interval '24 hours'
                       from {schema}.service returning ticket_id, token""",
                    [account_id, job_id, day, limit(database, "retention_days")],
                )
            except Refused as refusal:
                if refusal.rule == "account_has_a_credit":
                    raise Unacceptable("no_credit") from refusal
                raise
            ticket_id = ticket["ticket_id"]
            database.insert(
                "upload", {"ticket_id": ticket_id, "file_name": name, "form_sha256": form}
            )
            database.copy(
                "upload_scene",
                ("ticket_id", "scene", "episode", "title", "text"),
                [
                    (ticket_id, number, scene.episode, title, scene.text)
                    for number, (scene, title) in enumerate(
                        zip(scenes, titles(scenes), strict=True), 1
                    )
                ],
            )
            spoken = [(ticket_id, *speech) for speech in speeches(scenes)]
            database.copy("upload_speech", ("ticket_id", "scene", "speaker", "words"), spoken)
        token: UUID = ticket["token"]
        return token

    def of(self, account_id: int, token: UUID | None = None) -> list[Record]:
        """The account's tickets, newest first, or the one with this token. Times are local."""
        self.purge()
        return self._database.rows(_TICKETS, [account_id, token])

    def result(self, ticket: Record) -> Record:
        """Of a ticket that `of` gave."""
        database, key = self._database, [ticket["ticket_id"]]
        [outcome] = database.rows(
            """select min(action) as action,
                   bool_and(is_settled and not is_partly_analysed) as is_settled
               from {schema}.ticket, {schema}.ticket_verdicts(ticket_id) where ticket_id = %s""",
            key,
        )
        notes = database.rows(
            """select kind, scale, note.text, quotation, title as location
               from {schema}.upload_note as note
               left join {schema}.upload_scene using (ticket_id, scene)
               where ticket_id = %s order by scale, scene, number""",
            key,
        )
        return outcome | {"notes": notes}

    def delete(self, account_id: int, token: UUID) -> None:
        self._database.rows(
            """delete from {schema}.upload using {schema}.ticket
               where upload.ticket_id = ticket.ticket_id and account_id = %s and token = %s""",
            [account_id, token],
        )

    def purge(self) -> Record:
        """Delete every upload whose time is up, with all that was said of it."""
        gone = self._database.rows(
            """delete from {schema}.upload using {schema}.ticket
               where upload.ticket_id = ticket.ticket_id and expires_at <= now()
               returning upload.ticket_id"""
        )
        return {"deleted": len(gone)}
