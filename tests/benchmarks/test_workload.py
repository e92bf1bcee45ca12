"""The benchmark's workload at a small size: its counts, never its times."""

from tests.benchmarks import workload
from tests.helpers import most_rows

from groundbook.runs import batches


def test_the_workload_is_counted_exactly_across_batches(ledger, sql, tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "RUNS", 130)
    workload.write_sources(tmp_path / "decks")
    ledger.sources.add("decks")
    rows = ledger.check(workload.write_runs(tmp_path / "runs.jsonl", 600))

    for row, (run, sentences, cites) in zip(rows, workload.runs(600), strict=True):
        good = [{f"{name}:{slide}" for name, slide in cited} & set(run["read"]) for cited in cites]
        assert row["run_id"] == run["run_id"]
        assert [sentence["text"] for sentence in row["details"]] == sentences
        assert row["supported_sentences"] == sum(map(bool, good))
        assert (row["candidates"], row["reads"]) == (8, 5)
        assert row["used_reads"] == len(set().union(*good))
    assert sum(cohort["held_runs"] for cohort in ledger.show("cohort_metrics")) == 60

    # A run's citations are found without a pass over the 20,000 slides, also as `check` reads them.
    sql("analyze; set enable_seqscan = off")
    question = "explain (analyze, format json) select * from citations where run_id = any(%s)"
    [explained] = sql.value(question, [row["run_id"] for row in rows[:10]])
    assert 0 < explained["Plan"]["Actual Rows"] <= most_rows(explained["Plan"]) < 10_000
