"""The number beside a phrase, in every document."""

from decimal import Decimal

from tests.helpers import pick

KOREAN = {
    "누적 건수는 2,387건이다.": [("2,387", 2387)],
    "누적건수: 2387": [("2387", 2387)],
    "누적 건수 1.2만 건": [("1.2만", 12000)],
    "누적 건수는 1억 2천만 건": [("1억 2천만", 120_000_000)],
    "누적 건수는 1만 2,387건": [("1만 2,387", 12387)],
    "누적 건수 3천5백건": [("3천5백", 3500)],
    "누적 건수 ２，３８７건": [("２，３８７", 2387)],
    "누적 건수는 2026년 3월 1일 기준 2,387건": [("2,387", 2387)],
    "누적 건수(2026. 3. 1. 기준)는 2387이다": [("2387", 2387)],
    "누적 건수 2026-03-01 현재 2387": [("2387", 2387)],
    "누적 건수는 12% 늘어 2,387건": [("2,387", 2387)],
    "신규 12건 누적 건수는 총 2,387건": [("2,387", 2387)],
    "2,387건의 누적 건수": [("2,387", 2387)],
    "| 누적 건수 | 2,387 |\n| 신규 | 12건 |": [("2,387", 2387)],
    "**누적 건수**: **2,387**건": [("2,387", 2387)],
    "누적 건수\n지금까지 2,387건을 받았다.": [("2,387", 2387)],
    "누적 건수\n누적 건수는 2,387건": [("2,387", 2387)],
    "누적 건수는 10건, 작년 누적 건수는 7건": [("10", 10), ("7", 7)],
    "누적 건수는 2,400여 건": [("2,400", 2400)],
    "누적 건수는 100건에서 2,387건으로 늘었다.": [("2,387", 2387)],
    "누적 건수는 12건 늘어 2,387건이다.": [("2,387", 2387)],
    "누적 건수는 12건이 증가한 2,387건": [("2,387", 2387)],
    "누적 건수는 2,387건으로 증가했다.": [("2,387", 2387)],
    "누적 건수는 2,387건까지 늘었다.": [("2,387", 2387)],
    "누적 건수 100건 → 2,387건": [("2,387", 2387)],
    "누적 건수 2,387건에서 12건을 골랐다.": [("2,387", 2387)],
    "누적 건수 2,387건 (12건 증가)": [("2,387", 2387)],
    "누적 건수는 12건 줄었다.": [],
    "1. 누적 건수\n2. 신규": [],
    "누적 건수를 본다. 12건이 새로 왔다.": [],
    "누적 건수는 제3장을 보라 [보고서:12]": [],
    "누적 건수는 담당자 3명이 센다": [],
    "| 신규 | 누적 건수 |\n| 12 | 2387 |": [],
}
ENGLISH = {
    "Total cases reached 2,387.": [("2,387", 2387)],
    "We saw 2,387 total cases across 12 sites.": [("2,387", 2387)],
    "TOTAL CASES: 1.2 million": [("1.2 million", 1_200_000)],
    "Total cases 2.4k": [("2.4k", 2400)],
    "Total cases in 2026 were 2000": [("2000", 2000)],
    "Total cases as of December 1, 2026: 15": [("15", 15)],
    "Total cases in Q3 (v1.2): -4.5": [("-4.5", Decimal("-4.5"))],
    "Total cases rose from 100 to 2,387.": [("2,387", 2387)],
    "Total cases went from 100 last year to 2,387.": [("2,387", 2387)],
    "Total cases grew by 12 to 2,387.": [("2,387", 2387)],
    "Total cases rose 12% to 2,387.": [("2,387", 2387)],
    "Total cases fell to 2,387, down from 3,000.": [("2,387", 2387)],
    "Total cases are up 12.": [],
    "In 2026 total cases rose.": [],
    "Subtotal cases: 12": [],
}


def test_the_number_beside_a_phrase_is_found(ledger, deck):
    cases = KOREAN | ENGLISH
    deck("deck", *cases)
    ledger.add("figures", figure_id="ko", phrase="누적 건수", unit="건")
    ledger.add("figures", figure_id="en", phrase="total cases")
    found = {text: [] for text in cases}
    for row in sorted(ledger.show("figure_mentions"), key=lambda row: row["start_char"]):
        text = list(cases)[row["slide"] - 1]
        assert text[row["start_char"] - 1 :].startswith(row["written"])
        found[text].append((row["written"], row["value"]))
    assert found == cases


def test_a_figure_is_verified_once_every_document_agrees_with_its_measurement(cli, ledger, deck):
    def status():
        [row] = cli.json("show", "figure_status")
        return [row[name] for name in ("values", "status", "has_conflict", "places_to_fix")]

    deck("a", "누적 건수 2,387건")
    deck("b", "표지", "누적 건수 2400건")
    deck("c", "누적 건수는 약 2,400건")
    ledger.add("figures", figure_id="total", phrase="누적 건수")
    assert status() == [[2387, 2400], "not_verified", True, []]
    measure = {"figure_id": "total", "method": "count(*)"}
    ledger.add("measurements", **measure, value="2,387", by="human:kim")
    ledger.add("measurements", **measure, value=2400, by="agent:a")
    assert status() == [[2387, 2400], "mismatch", True, ["[b:2] 2400"]]
    assert pick(ledger.show("figure_status"), "later_value") == [(2400,)]
    deck("b", "누적 건수 2387건")
    assert status() == [[2387, 2400], "verified", False, []]
    ledger.add("measurements", **measure, value=2451, by="human:kim")
    assert status()[1:] == ["mismatch", False, ["[a:1] 2,387", "[b:1] 2387", "[c:1] 2,400"]]


def test_a_percentage_is_measured_as_it_is_written(ledger, deck):
    deck("a", "Of 300 loaves, the pass rate (a.k.a. yield) was 87.5%.", "Pass rate: 87.5 %")
    ledger.add("figures", figure_id="rate", phrase="pass rate", unit="%")
    ledger.add("measurements", figure_id="rate", value="87.5%", method="By hand", by="rule:r")
    assert pick(ledger.show("figure_status"), "status", "values") == [("verified", [87.5])]


def test_the_rules_hold_for_plain_sql(sql):
    figure = "insert into figure (figure_id, phrase, retired, by) values ('f', %s, %s, %s)"
    measure = "insert into measurement (figure_id, value, method, by) values ('f', %s, %s, %s)"
    sql.refuses("figure_exists", measure, "1", "Counted", "agent:a")
    sql.refuses("text_is_not_blank", figure, " ", False, None)
    sql(figure, "total (all*)", False, None)
    sql.refuses("figure_is_changed_by_a_human", figure, "sum", False, "agent:a")
    sql.refuses("figure_is_changed_by_a_human", figure, "total (all*)", True, None)
    for number in ("NaN", "infinity", "-infinity"):
        sql.refuses("number_is_finite", measure, number, "Counted", "agent:a")
    sql.refuses("text_is_not_blank", measure, "1", "", "agent:a")
    sql.refuses("by", measure, "1", "Counted", None)
    sql(measure, "1", "Counted", "agent:a")
    assert sql.tuples("select code from attention") == [("figure_not_found",)]
    sql(figure, "sum", True, "human:kim")
    assert sql("select * from figure_status") == []


def test_a_long_slide_gives_every_mention_with_its_own_context(ledger, deck):
    lines = [f"{'가나다 ' * (n * 7 % 90)}Total weight: {n + 100} kg of lot." for n in range(60)]
    deck("long", text := "\n".join(lines))
    ledger.add("figures", figure_id="weight", phrase="total weight", unit="kg")
    mentions = sorted(ledger.show("figure_mentions"), key=lambda mention: mention["value"])
    assert [mention["written"] for mention in mentions] == [str(n + 100) for n in range(60)]
    for mention in mentions:
        start = text.index(said := f"Total weight: {mention['written']}")
        around = text[max(start - 20, 0) : start + len(said) + 20]
        assert mention["context"] == " ".join(around.split())
