import pytest


@pytest.mark.parametrize("view", ["cohort_metrics", "run_metrics", "sentences", "source_usage"])
def test_jit_compiles_no_view_of_citations_and_stays_on_for_other_queries(sql, view):
    sql("set jit = on; set jit_above_cost = 0")
    if not sql.value("select pg_jit_available()"):
        pytest.skip("this Postgres has no JIT")

    def is_compiled(relation):
        return "JIT" in sql.value(f"explain (format json) select * from {relation}")[0]

    assert not is_compiled(view)
    assert is_compiled("run where seq > 0")
