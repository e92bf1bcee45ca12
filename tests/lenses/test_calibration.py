import psycopg
import pytest
from tests.helpers import pick, write

DECIDE = """insert into calibration_log (blind_spot, decision, reason, lens_id, decided_on, by)
            values ('Pacing', %s, 'Because', 'born', %s, %s)"""
PROMOTION = "select works_found, works_unsettled, status from lens_promotion where lens_id = 'l'"


def test_a_lens_is_confirmed_by_three_distinct_works(desk, sql):
    works = {
        "draft": {"series": "first"},
        "first": {},
        "shuffled": {"control_of": "w"},
        "adapted": {"derived_from": "w"},
    }
    desk.judge("w", "l", "human:editor", "yes")
    for work_id, fields in works.items():
        desk.work(work_id, **fields)
        desk.judge(work_id, "l", "human:editor", "yes")
    desk.work("third")
    desk.judge("third", "l", "agent:a", "yes", "yes")
    assert sql.tuples(PROMOTION) == [(2, 1, "hypothesis")]
    desk.judge("third", "l", "agent:b", "no")
    assert sql.tuples(PROMOTION) == [(3, 0, "confirmed")]
    sql("update thresholds set value = 4 where name = 'promotion_works'")
    assert sql.tuples(PROMOTION) == [(3, 0, "hypothesis")]


def test_a_prediction_is_sealed_before_the_meeting_and_its_findings(desk, sql):
    desk.meeting("m")
    desk.meeting("past", "2020-01-01")
    desk.predict("early")
    desk.predict("history", "past")
    with sql.connection.transaction():
        desk.hold()
        desk.find("f")
        desk.predict("late")
    sealed = sql.tuples(
        "select prediction_id, sealed from calibration_outcomes where kind = 'flaw'"
    )
    assert dict(sealed) == {"early": True, "history": False, "late": False}


def test_a_transaction_begun_before_the_meeting_seals_nothing_after_it(desk, sql):
    with sql.connection.transaction():
        desk.meeting("m", sql.value("select clock_timestamp()"))
        desk.predict("p")
    assert sql.value("select sealed from calibration_outcomes") is False


def test_predictions_and_findings_are_refused(desk, sql):
    desk.meeting("m")
    desk.meeting("other")
    desk.predict("p")
    predict = """insert into prediction
                     (prediction_id, meeting_id, kind, scale, text, by, stored_at)
                 values (%s, 'm', 'flaw', 'scene', 'x', 'agent:a', %s)"""
    sql.refuses("prediction_id_is_unused", predict, "p", None)
    sql.refuses("stamps_are_the_databases", predict, "q", "2020-01-01")
    sql.refuses("meeting_id_is_unused", "insert into meeting values ('m', 'w', '3000-01-01')")
    find = "insert into finding values ('f', %s, 'scene', 'x', 'p', %s)"
    sql.refuses("finding_follows_its_meeting", find, "m", "human:editor")
    desk.hold()
    desk.hold("other")
    sql.refuses("actor_is_human", find, "m", "agent:a")
    sql.refuses("prediction_is_of_this_meeting", find, "other", "human:editor")
    sql(find, "m", "human:editor")


def test_outcomes_and_scores_can_say_sharp_on_scenes_and_blind_to_episodes(desk, sql):
    desk.meeting("m")
    cases = {
        "hit": ("flaw", "scene", "scene"),
        "wrong_scale": ("flaw", "episode", "scene"),
        "unraised": ("flaw", "scene", None),
        "overturned_praise": ("praise", "episode", "episode"),
        "praise_stood": ("praise", "scene", None),
        "wrongly_withheld": ("withheld", "episode", "episode"),
        "rightly_withheld": ("withheld", "scene", None),
    }
    for outcome, (kind, scale, _) in cases.items():
        desk.predict(outcome, kind=kind, scale=scale)
    assert sql.tuples("select distinct outcome from calibration_outcomes") == [("pending",)]
    assert sql.tuples("select distinct precision, recall from calibration_scores") == [(None, None)]

    desk.hold()
    desk.find("again", "hit")
    desk.find("missed", scale="episode")
    for outcome, (_, _, found) in cases.items():
        if found:
            desk.find(outcome, outcome, scale=found)
    desk.meeting("past", "2020-01-01")
    desk.predict("unsealed", "past")
    desk.find("unsealed", "unsealed", "past")

    rows = sql.tuples(
        """select coalesce(prediction_id, finding_id), outcome from calibration_outcomes
           where meeting_id = 'm'"""
    )
    assert sorted(rows) == sorted((outcome, outcome) for outcome in [*cases, "missed"])
    assert sql.tuples("select * from calibration_scores order by scale") == [
        ("episode", 1, 0, 0, 0, 3),
        ("scene", 2, 1, 0.5, 2 / 3, 3),
    ]


def test_adoption_takes_a_human_and_both_gates(desk, sql):
    def refusal():
        with pytest.raises(psycopg.IntegrityError) as error:
            sql(DECIDE, "adopted", "2026-03-01", "human:editor")
        return {gate for gate in ("outside the series", "sealed") if gate in str(error.value)}

    desk.lens("born", missed_in="w")
    desk.work("sequel", series="first")
    desk.work("elsewhere")
    desk.judge("sequel", "born", "human:editor", "yes")
    desk.judge("elsewhere", "born", "agent:a", "yes", "yes")
    desk.meeting("past", "2020-01-01")
    desk.predict("unsealed", "past", lens_id="born")
    desk.find("f1", "unsealed", "past")
    sql(DECIDE, "deferred", "2026-02-01", "human:editor")
    assert refusal() == {"outside the series", "sealed"}

    desk.judge("elsewhere", "born", "agent:b", "yes")
    desk.meeting("m")
    desk.predict("p", lens_id="born")
    assert refusal() == {"sealed"}
    desk.move("m", "2998-01-01")
    desk.hold()
    desk.find("f2", "p")
    sql.refuses("adoption_passed_both_gates", DECIDE, "adopted", "2026-03-01", "human:editor")
    sql.refuses("actor_is_human", DECIDE, "adopted", "2026-03-01", "agent:a")

    desk.lens("old", in_use_since="2026-01-01")
    for decision, day in (("adopted", "03-01"), ("adopted", "03-02"), ("rejected", "04-01")):
        sql(DECIDE, decision, f"2990-{day}", "human:editor")
    growth = "select day::text, lenses_in_use, blind_spot from lens_growth where lens_id <> 'l'"
    assert sql.tuples(f"{growth} order by day") == [
        ("2026-01-01", 1, None),
        ("2990-03-01", 3, "Pacing"),
        ("2990-04-01", 2, "Pacing"),
    ]

    desk.lens("born", question="Reworded after the hit?", by="human:editor")
    assert refusal() == {"outside the series", "sealed"}


def test_a_refused_adoption_names_its_row_and_can_be_skipped(desk, cli):
    desk.lens("born", missed_in="w")
    path = write("a.csv", "blind_spot,decision,reason,lens_id\nx,adopted,y,l\nx,adopted,y,born")
    command = ["load", "calibrations", path, "--by", "human:editor"]
    assert "line 3: born lacks a settled yes" in cli(*command, status=3).stderr
    assert pick([cli.json(*command, "--skip-refused", "out.csv")], "loaded", "refused") == [(1, 1)]


def test_a_move_seals_nothing_that_came_too_late(desk, sql):
    sealed = "select prediction_id, sealed from calibration_outcomes"
    desk.meeting("m", "2020-01-01")
    desk.predict("hindsight")
    desk.move("m", "2999-01-01")
    desk.predict("postponed")
    assert dict(sql.tuples(sealed)) == {"hindsight": False, "postponed": True}
    desk.move("m", "2021-01-01")
    assert dict(sql.tuples(sealed)) == {"hindsight": False, "postponed": False}

    desk.meeting("other", "2020-01-01")
    desk.find("f", meeting_id="other")
    match = "insert into finding_match (finding_id, prediction_id, by) values ('f', %s, 'human:a')"
    sql.refuses("prediction_is_of_this_meeting", match, "postponed")


def test_the_report_has_a_deferred_entry(desk, ledger, sql, tmp_path):
    desk.lens("born", missed_in="w")
    sql(DECIDE, "deferred", "2026-02-01", "human:editor")
    ledger.report(tmp_path / "report.html", lang="ko")
    log = (tmp_path / "report.html").read_text("utf-8").partition("보정 기록")[2]
    assert all(
        said in log for said in ("Pacing", "미뤄 둠", "Because", "2026-02-01", "human:editor")
    )
