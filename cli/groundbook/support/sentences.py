"""The stored sentences of runs, as a tier gets them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from groundbook.database.session import Database
from groundbook.readers.answers.markers import IsSource
from groundbook.readers.answers.statements import plain, role_of
from groundbook.support.cases import Case
from groundbook.support.wording import leans_on_previous

_SENTENCES = """
    select run_id, question, sentences.*, cited.*
    from {schema}.run
    cross join lateral (
        select array_agg(claim_id::text order by position, seq) as claim_ids,
               array_agg(text::text order by position, seq) as texts
        from {schema}.claim where run_id = run.run_id
    ) as sentences
    cross join lateral (
        select array_agg(claim_id::text) as citing, array_agg(text_id) as text_ids
        from (
            select claim_id, text_id from {schema}.evidence_state
            where run_id = run.run_id and state = 'claim_supported'
            union all
            select claim_id, text_id from {schema}.loose_marker where run_id = run.run_id
        ) as markers
    ) as cited
    where run_id = any(%b::text[]) and claim_ids is not null
        and not exists (select from {schema}.forgetting where run_id = run.run_id)
"""


class Sentence(NamedTuple):
    run_id: str
    claim_id: str
    says: str
    case: Case
    text_ids: tuple[int, ...]  # of the case's texts
    lacks_a_text: bool  # One of its markers leads to no text.


def source_test(database: Database) -> IsSource:
    """Whether a name is a source's. The names are fetched when it is first asked."""

    @cache
    def names() -> set[str]:
        return set(database.value("select array(select name::text from {schema}.source_name)"))

    return lambda name: name in names()


def texts_by_id(database: Database, text_ids: set[int]) -> dict[int, str]:
    """Those that are neither erased, nor hidden from this role."""
    query = """select text_id, text from {schema}.shown_texts
               where text_id = any(%b::bigint[]) and not is_erased and text is not null"""
    rows = database.rows(query, [list(text_ids)]) if text_ids else []
    return {row["text_id"]: row["text"] for row in rows}


def fetch(database: Database, run_ids: Sequence[str]) -> list[Sentence]:
    runs = database.rows(_SENTENCES, [list(run_ids)])
    texts = texts_by_id(database, {each for run in runs for each in run["text_ids"] or () if each})
    is_source, sentences = source_test(database), []
    for run in runs:
        cited = defaultdict(set)
        for claim_id, text_id in zip(run["citing"] or (), run["text_ids"] or (), strict=True):
            cited[claim_id].add(text_id)
        previous: str | None = None
        for claim_id, written in zip(run["claim_ids"], run["texts"], strict=True):
            words = plain(written, (), is_source)
            known = tuple(sorted(cited[claim_id] & texts.keys()))
            leant_on = previous if previous and leans_on_previous(words) else None
            case = Case(words, tuple(texts[each] for each in known), leant_on)
            says = role_of(words, written, run["question"])
            lacks_a_text = len(known) < len(cited[claim_id])
            sentences.append(Sentence(run["run_id"], claim_id, says, case, known, lacks_a_text))
            if says == "statement":
                previous = words
    return sentences
