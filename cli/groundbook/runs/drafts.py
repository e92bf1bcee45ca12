"""Whether a draft replaces the one before it at its path.

People and agents save every answer as the same answer.md. So a path alone does not make a draft
another attempt at the same thing, or an unrelated answer would retire a held one.
"""

import re
import shlex
from collections.abc import Sequence
from contextlib import suppress

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.readers.answers.sentences import split_sentences
from groundbook.readers.answers.statements import plain, role_of
from groundbook.runs.given import Run
from groundbook.runs.matching import wording_of

_ALIKE_FROM = 0.5
_MOST_COMPARED = 100  # sentences of each draft


def choose_key(database: Database, run: Run) -> str | None:
    """Give a draft that is keyed by its path the key of its own line of attempts.

    Returns what to tell of it, if another draft was saved there before.
    """
    path = run.key or ""
    lines = [
        row
        for row in database.rows(
            """select distinct on (key) key, run_id, question, answer, cohort, seq,
                      coalesce(agent_role = {schema}.agent_role(), {schema}.is_trusted())
                          or recorded_by = session_user as may_replace
               from {schema}.run where key >= %(path)s and key < %(path)s || '$'
               order by key, seq desc""",
            {"path": path},
        )
        if re.fullmatch(r"(#\d+)?", row["key"].removeprefix(path))
    ]
    lines.sort(key=lambda row: -row["seq"])
    own = [row for row in lines if row["cohort"] == run.cohort and row["may_replace"]]
    if same := next((row for row in own if _is_same_task(run, row)), None):
        run.key = same["key"]
        is_repeat = (run.answer, run.question) == (same["answer"], same["question"])
        said = f"It replaces {same['run_id']}, an earlier draft at this path."
        return None if is_repeat else said
    used = {row["key"] for row in lines}
    keys = (path, *(f"{path}#{number}" for number in range(2, len(used) + 2)))
    run.key = next(key for key in keys if key not in used)
    if not own:
        return None
    return (
        f"It does not replace {own[0]['run_id']}, the draft before it at this path, which is about"
        f" something else. To replace that, check again with --key {shlex.quote(own[0]['key'])}"
    )


def _is_same_task(run: Run, earlier: Record) -> bool:
    if run.question and earlier["question"]:
        return wording_of(run.question.casefold()) == wording_of(earlier["question"].casefold())
    new, old = _statements(run.answer), _statements(earlier["answer"] or "")
    # A repair may drop most of a draft, or add as much again.
    return not old or _share_kept(new, old) >= 0.5 or _share_kept(old, new) > 0.5


def _statements(answer: str) -> list[str]:
    with suppress(BadInput):  # Plain SQL can store an answer that check would refuse.
        written = [sentence.text for sentence in split_sentences(answer)[:_MOST_COMPARED]]
        return [plain(text) for text in written if role_of(plain(text), text) != "aside"]
    return [answer]


def _share_kept(sentences: Sequence[str], others: Sequence[str]) -> float:
    from groundbook.support.wording import similarity

    kept = sum(any(similarity(one, other) >= _ALIKE_FROM for other in others) for one in sentences)
    return kept / len(sentences) if sentences else 0
