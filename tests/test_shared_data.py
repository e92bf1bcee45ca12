"""The figures that came with the public data, reproduced through the command line."""

import json

import pytest
from tests.helpers import write_jsonl
from tests.shared_data import shared


def expected(folder):
    return json.loads(shared(f"data/{folder}/expected.json").read_text("utf-8"))


def test_expertqa_gives_its_cohort_metrics(cli):
    cli("check", shared("data/expertqa/runs.jsonl"), status=1)

    def compare(wanted, *omitting):
        """These cohorts have one more held run, whose only fault is a statement left out."""
        found = {row["cohort"]: row for row in cli.json("show", "cohort_metrics")}
        assert found.keys() == wanted.keys()
        for cohort, counts in wanted.items():
            counts["held_runs"] += cohort in omitting
            assert {name: found[cohort][name] for name in counts} == counts

    compare(expected("expertqa")["cohort_metrics"], "bing_chat")
    assert len({row["run_id"] for row in cli.json("show", "run_holds")}) == 10
    cli("load", "support", shared("data/expertqa/support.jsonl"))
    compare(expected("expertqa")["cohort_metrics_with_support"], "bing_chat", "rr_gs_gpt4")


def test_expertqa_is_split_as_its_makers_split_it(cli):
    lines = shared("data/expertqa/runs.jsonl").read_text("utf-8").splitlines()
    runs = [json.loads(line) for line in lines]
    theirs = {run["run_id"]: len(run.pop("sentences")) for run in runs}
    checked = cli.json("check", write_jsonl("runs.jsonl", runs), status=1)
    ours = {run["run_id"]: run["sentences"] for run in checked}
    wanted = expected("expertqa")["plain_prose"]
    agreed = sum(ours[run_id] == theirs[run_id] for run_id in wanted["run_ids"])
    assert agreed >= wanted["same_sentence_count_at_least"]


def test_openchain_answers_go_stale_with_their_slides(cli, sql):
    wanted, folder = expected("openchain"), shared("data/openchain")

    def add(version):
        path = folder / f"curriculum-{version}.pptx"
        [change] = cli.json("sources", "add", path, "--name", "curriculum")
        assert change["slides"] == wanted["slides"][version]

    add("1.2")
    cli("check", folder / "runs.jsonl")
    add("2.0")
    stale = sql.tuples("select distinct slide from citations where status = 'stale' order by 1")
    assert [slide for (slide,) in stale] == wanted["stale_slides"]
    moved = sql.tuples(
        "select slide::text, current_slide from citations where status = 'supported'"
    )
    assert dict(moved) == wanted["current_slide"]
    assert sql.tuples("select distinct verdict_at_check from run_metrics") == [("verified",)]


def test_ttcw_gives_its_verdicts_and_statistics(cli):
    wanted, folder = expected("ttcw"), shared("data/ttcw")
    cli("load", "lenses", folder / "lenses.csv")
    cli("load", "works", folder / "works.csv")
    cli("load", "lens-verdicts", folder / "expert-verdicts.csv")
    models = ["load", "lens-verdicts", folder / "model-verdicts.csv"]
    refused = cli.json(*models, "--skip-refused", "refused.csv")["refused"]
    assert refused == wanted["refused_as_self_judged"]

    finals = cli.json("show", "final_verdicts")
    assert wanted["final_verdicts"] == {
        "rows": len(finals),
        "yes": sum(row["answer"] == "yes" for row in finals),
        "split": sum(row["is_split"] for row in finals),
    }
    for figures, key, *query in [
        (wanted["panel_agreement"], "judge_kind", "panel_agreement"),
        (wanted["lens_agreement"]["human"], "lens_id", "lens_agreement", "judge_kind=human"),
        (wanted["lens_promotion"], "lens_id", "lens_promotion"),
        (wanted["judge_accuracy"], "judge", "judge_accuracy"),
    ]:
        found = {row[key]: row for row in cli.json("show", *query)}
        for name, values in figures.items():
            ours = {column: found[name][column] for column in values}
            assert ours == pytest.approx(values, rel=0, abs=1e-9)
