"""The vault's rules by plain SQL: the nearest row that is accepted, and the nearest refused."""

import hashlib

import pytest

HASH = hashlib.sha256(b"x").hexdigest()
STEP = "insert into vault_step (action_id, direction) values (%s, %s) returning step_id"
END = "insert into vault_step_end (step_id, is_finished, reason) values (%s, %s, %s)"
CHANGE = """insert into vault_change (action_id, path, path_bytes, before_sha256, after_sha256)
            values (1, %s, 'a', %s, %s)"""


@pytest.fixture(autouse=True)
def actions(sql):
    sql("insert into vault (vault_id) values (default), (default)")
    sql("insert into vault_place (vault_id, location, path) values (1, '/v', '/v')")
    sql("insert into vault_action (vault_id, kind) values (1, 'patch'), (1, 'patch'), (2, 'patch')")
    sql("insert into vault_snapshot (sha256, content) values (%s, 'x')", HASH)


def test_a_vault_takes_one_step_at_a_time_and_steps_alternate(sql):
    sql.refuses("steps_alternate", STEP, 1, "undo")
    step = sql.value(STEP, 1, "do")
    sql.refuses("vault_takes_one_step_at_a_time", STEP, 2, "do")
    sql(STEP, 3, "do")
    sql.refuses("finished_step_has_no_reason", END, step, True, "why")
    sql(END, step, True, None)
    sql.refuses("step_ends_once", END, step, False, "why")
    sql.refuses("action_is_closed", CHANGE, "a", None, HASH)
    for direction in ("do", "redo"):
        sql.refuses("steps_alternate", STEP, 1, direction)
    sql(END, sql.value(STEP, 1, "undo"), False, "in the way")
    sql.refuses("steps_alternate", STEP, 1, "redo")
    sql(END, sql.value(STEP, 1, "undo"), True, None)
    sql(STEP, 1, "redo")


def test_a_change_stays_inside_the_vault_and_has_its_snapshots(sql):
    for path in ("../a", "/a", "a/../../b", "a//b", ""):
        sql.refuses("path_is_inside_the_vault", CHANGE, path, None, HASH)
    sql.refuses("change_changes_something", CHANGE, "a", HASH, HASH)
    sql.refuses("change_has_snapshots", CHANGE, "a", "0" * 64, HASH)
    sql.refuses("change_has_its_result", CHANGE, "a", HASH, "0" * 64)
    sql(CHANGE, "a..b/..c", None, HASH)
    sql.refuses("file_changes_once", CHANGE, "a", HASH, None)
    snapshot = "insert into vault_snapshot (sha256, content) values (%s, 'y')"
    sql.refuses("snapshot_has_its_hash", snapshot, "0" * 64)
    sql.refuses("hash_is_sha256", snapshot, HASH.upper())


def test_a_file_has_its_proof_or_a_reason(sql):
    row = "insert into inbox_file (action_id, file, outcome, reason) values (1, 'a', %s, %s)"
    sql.refuses("filed_has_its_proof", row, "filed", None)
    sql.refuses("unfiled_has_a_reason", row, "left", None)
    sql(row, "left", "unreadable")


def test_anyone_locks_and_only_a_human_unlocks(sql):
    row = "insert into note_lock (vault_id, path, is_locked, by) values (1, 'a', %s, %s)"
    sql(row, True, None)
    for actor in (None, "agent:keeper"):
        sql.refuses("note_is_unlocked_by_a_human", row, False, actor)
    assert sql.tuples("select note from note_locks") == [("a",)]
    sql(row, False, "human:owner")
    assert sql("select * from note_locks") == []
