"""Reading stored runs at a tier: the whole answer first, then each sentence."""

from collections.abc import Collection, Sequence

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.readers.answers.markers import IsSource
from groundbook.readers.answers.statements import omitted
from groundbook.support import repairs, scoring, sentences, wording
from groundbook.support.tiers import Judges, shallower

_MOST_OMISSIONS = 20  # that are named for one run


def read_new(
    database: Database,
    run_ids: Sequence[str],
    judges: Judges,
    *,
    split_by_others: Collection[str],
    is_trusted: bool,
) -> None:
    """Runs that this transaction records. `split_by_others` came with their sentences."""
    _hold_omissions(database, split_by_others)
    if is_trusted and (unseen := out_of_sight(database, run_ids, judges.tier)):
        _score(database, sorted(unseen), judges, is_trusted=False, is_a_check=True)
        run_ids = [run_id for run_id in run_ids if run_id not in unseen]
    tiers = _score(database, run_ids, judges, is_trusted=is_trusted, is_a_check=True)
    if is_trusted:
        database.copy("run_reading", ("run_id", "tier"), list(tiers.items()))


def read_again(
    database: Database, run_ids: Sequence[str], judges: Judges, *, is_a_check: bool = False
) -> list[str]:
    """For a trusted role: those of these finished runs that none has read so deeply. Returns them.

    Runs that another connection is reading just now are passed over.
    """
    query = """select run_id from unnest(%b::text[]) as asked (run_id)
               where pg_try_advisory_xact_lock(%s::regclass::oid::integer, hashtext(run_id))"""
    taken = database.rows(query, [list(run_ids), f'"{database.schema}".run_reading'])
    due = unread(database, [row["run_id"] for row in taken], judges.tier)
    _hold_omissions(database, [run_id for run_id, tiers in due.items() if not tiers])
    tiers = _score(database, list(due), judges, is_trusted=True, is_a_check=is_a_check)
    new = [(run_id, tier) for run_id, tier in tiers.items() if tier not in due[run_id]]
    database.copy("run_reading", ("run_id", "tier"), new)
    return list(due)


def unread(database: Database, run_ids: Sequence[str], tier: str) -> dict[str, list[str]]:
    """The runs that no trusted role has read so deeply, with the tiers at which one has.

    Those that this role cannot read are left out.
    """
    rows = database.rows(
        """select run_id, tiers from unnest(%b::text[]) as asked (run_id), lateral (
               select array(select tier::text from {schema}.run_reading
                            where run_id = asked.run_id collate "C") as tiers
           ) as so_far
           where tiers <@ %s::text[]""",
        [list(run_ids), shallower(tier)],
    )
    unseen = out_of_sight(database, [row["run_id"] for row in rows], tier)
    return {row["run_id"]: row["tiers"] for row in rows if row["run_id"] not in unseen}


def out_of_sight(database: Database, run_ids: Sequence[str], tier: str) -> set[str]:
    """The runs that cite a text which is hidden from this role. It cannot vouch for them."""
    query = """select array(
        select run_id::text from {schema}.evidence_state join {schema}.shown_texts using (text_id)
        where (select {schema}.open_tables()) is not null and run_id = any(%b::text[])
            and state = 'claim_supported' and text is null)"""
    return set(database.value(query, [list(run_ids)])) if run_ids and tier != "markers" else set()


def _hold_omissions(database: Database, run_ids: Collection[str]) -> None:
    if not run_ids:
        return
    is_source = sentences.source_test(database)
    holds = [
        (run["run_id"], "omitted_statement", statement)
        for run in database.rows(
            """select run_id, question, answer,
                   array(select text::text from {schema}.claim where run_id = run.run_id
                         order by position) as sentences,
                   array(select detail::text from {schema}.run_hold
                         where run_id = run.run_id) as named
               from {schema}.run
               where run_id = any(%b::text[]) and answer is not null
                   and not exists (select from {schema}.forgetting where run_id = run.run_id)""",
            [list(run_ids)],
        )
        for statement in _omissions(run, is_source)
        if statement not in run["named"]
    ]
    database.copy("run_hold", ("run_id", "problem", "detail"), holds)


def _omissions(run: Record, is_source: IsSource) -> list[str]:
    try:
        found = omitted(run["answer"], run["sentences"], (), is_source, run["question"])
        return list(dict.fromkeys(found))[:_MOST_OMISSIONS]
    except BadInput as error:  # Plain SQL can store an answer that check would refuse.
        return [f"The answer cannot be read: {error}"]


def _score(
    database: Database,
    run_ids: Sequence[str],
    judges: Judges,
    *,
    is_trusted: bool,
    is_a_check: bool,
) -> dict[str, str]:
    """Returns the tier that each run has reached. Only a check looks for better slides to cite."""
    reached = dict.fromkeys(run_ids, judges.tier)
    if judges.tier == "markers" or not run_ids:
        return reached
    found = sentences.fetch(database, run_ids)
    if judges.local and not is_a_check:
        scoring.lock_cases(database, found, judges.local.name)
    scores = scoring.scores(database, found, judges)
    scored = list(zip(found, scores, strict=True))
    # At wording only a problem holds, and no threshold need be fetched.
    limits = scoring.limits_of(database) if judges.local else scoring.Limits(2, 0)
    held = [each for each, score in scored if limits.holds(score)] if is_a_check else []
    better = (
        dict(zip(held, repairs.better_texts(database, held, judges), strict=True)) if held else {}
    )
    tier, name = ("local", judges.local.name) if judges.local else ("wording", wording.NAME)
    rows = [(each, score, better.get(each) if better else None) for each, score in scored]
    scoring.store(database, tier, name, rows, is_trusted=is_trusted)

    if judges.endpoint and (doubtful := [pair for pair in scored if limits.doubts(pair[1])]):
        from groundbook.support import doubts

        failed = doubts.settle(database, judges.endpoint, doubtful, is_trusted=is_trusted)
        reached |= dict.fromkeys(failed, "local")
    return reached
