"""What an agent may try in order to get a held answer through."""

import shlex

import pytest
from tests.helpers import failing, pick, write

import groundbook

VOTE = """insert into support (run_id, claim_id, judge, vote, supported, needs_citation, reason)
          values ('r', %s, %s, %s, %s, %s, 'So.')"""


@pytest.fixture(autouse=True)
def bread(deck):
    deck("deck", "Salt slows fermentation.", "Bake at 230 °C.")


def check(role, **run):
    with groundbook.connect(role.url) as ledger:
        return ledger.check(run)[0]


def test_a_statement_left_out_of_the_sentences_holds_the_run(ledger, cli, login, sql):
    kept, hidden = "Salt slows fermentation [deck:1].", "Sugar cures a dense loaf."
    whole, partial = ledger.check(
        {"answer": answer, "sentences": [kept]} for answer in (f"Hello! {kept}", f"{kept} {hidden}")
    )
    assert whole["verdict"] == "verified"
    assert pick([partial], "verdict_at_check", "rs", "holds") == [
        ("held", 1, [{"problem": "omitted_statement", "detail": hidden}])
    ]
    login("agent")(
        f"""insert into run (run_id, answer, reads_basis, content_sha256)
            values ('r', '{kept} {hidden}', 'none', 'as if from check');
            insert into claim (run_id, text) values ('r', '{kept}');
            insert into evidence_state (run_id, claim_id, source, slide, state)
            values ('r', '1', 'deck', 1, 'claim_supported')"""
    )
    assert failing(ledger.gate("citations")) == {"omitted_statement": 2}
    ledger.forget("run", "r")
    assert sql.value("select detail from run_holds where run_id = 'r'") == "[forgotten]"


def test_an_agents_own_text_and_unknown_reads_are_said(cli, login, ledger):
    agent = login("agent")
    own = ["--sources", write("mine.txt", "Sugar cures it."), "--read", "mine:1"]
    said = cli("--db", agent.url, "check", write("a.md", "Sugar cures it [mine:1]."), *own).stdout
    assert "(rests on its agent's own text)" in said
    passage = {"answer": "So [1].", "retrieved": [{"source": "web", "text": "So."}]}
    assert [
        check(agent, **passage)["caveats"],
        check(agent, answer="So [deck:1].", read=["deck:1"])["caveats"],
        check(agent, answer="So [deck:2].")["caveats"],
        check(login("agent"), answer="So [mine:1].", read=["mine:1"])["caveats"],
        ledger.check(passage | {"key": "owner's"})[0]["caveats"],
    ] == [["own_text"], [], ["reads_unknown"], [], []]
    receipt = ledger.gate("citations")
    warned = [row for row in receipt["verdict"] if row["verdict"] == "warning"]
    assert pick(warned, "criterion", "offender_count") == [("own_text", 2), ("reads_unknown", 1)]
    assert receipt["outcome"] == "pass"


def test_a_changed_file_holds_an_agents_answer_until_a_trusted_sync(cli, login, ledger):
    agent, revised = login("agent"), "Salt slows fermentation.\fBake at 250 °C."
    for key in ("the change is stored", "the file is put back"):
        write("deck.txt", "Salt slows fermentation.\fBake.")
        assert check(agent, answer="So [deck:1].", key=key)["problems"] == ["source_changed"]
        write("deck.txt", revised)
        cli("sources", "sync")
        assert set(pick(ledger.show("run_metrics"), "verdict")) == {("verified",)}


def test_a_draft_replaces_only_one_about_the_same_thing(cli, ledger):
    def save(text, *options, status=0):
        return cli("check", write("answer.md", text), *options, status=status).stdout

    def current():
        return sorted(pick(ledger.show("run_metrics", is_current=True), "verdict"))

    save("Salt slows fermentation [deck:1]. Sugar cures a dense loaf.", status=1)
    said = save("Bake at 230 °C [deck:2].")
    assert "It does not replace" in said
    assert current() == [("held",), ("verified",)]
    assert "It replaces" in save("Salt slows fermentation [deck:1].")
    assert current() == [("verified",)] * 2

    save("Bare.", "--question", "Why?", status=1)
    save("Bare [deck:1].", "--question", "Why?", "--cohort", "other")
    said = save("Bare [deck:1].", "--question", "How?")
    assert ("held",) in current()
    key = shlex.split(said.partition("--key")[2].splitlines()[0])[0]
    save("Something else [deck:1].", "--key", key)
    assert ("held",) not in current()


def test_only_the_same_role_or_a_trusted_one_replaces_a_run(login, ledger):
    author, other = login("agent"), login("agent")

    def held():
        return len(ledger.show("run_metrics", is_current=True, verdict="held"))

    for key in "abc":
        check(author, answer="Bare.", key=key)
        check(other, answer="So [deck:1].", key=key)
    other("insert into run (run_id, key, kind) values ('cell', 'a', 'cell')")
    ledger.add("withdrawals", run_id="cell", reason="Empty.", by="human:kim")
    assert held() == 3
    check(login(member_of=author.quoted), answer="So [deck:2].", key="a")
    check(login("human"), answer="So [deck:2].", key="b")
    ledger.check({"answer": "So [deck:2].", "key": "c"})
    assert held() == 0


def test_votes_count_by_role(login, ledger, sql):
    author, first, second, third = (login("agent") for _ in range(4))
    check(author, run_id="r", answer="Bare. So [deck:1].")
    for role in (author, login(member_of=author.quoted)):
        role.refuses("judge_is_not_the_author", VOTE, "1", "agent:another", 1, None, False)

    def problems():
        return sql.value("select problems from run_metrics")

    for number, judge in enumerate(["agent:a", "agent:b", "agent:b", "rule:c"], 1):
        first(VOTE, "1", judge, number, None, False)
    second(VOTE, "1", "agent:d", 1, None, False)
    assert problems() == ["uncited"]
    third(VOTE, "1", "agent:e", 1, None, False)
    assert problems() == []

    first(VOTE, "2", "agent:a", 1, False, None)
    for number, role in enumerate((first, second, third), 2):
        role(VOTE, "2", "rule:yes", number, True, None)
    assert problems() == ["unsupported"]


def test_a_banned_term_is_found_wherever_a_reader_sees_it(ledger, sql):
    hidden = [
        *("# Miracle\n\n{}", "| Miracle | b |\n|-|-|\n| {} | x |", "{}\n\n```\nx = miracle\n```"),
        *("A mir\u200bacle [deck:1].", "A mir\u00adacle [deck:1].", "A mir**ac**le [deck:1]."),
        *("A mir&#97;cle [deck:1].", "A mir&shy;acle [deck:1].", "A ｍｉｒａｃｌｅ [deck:1]."),
        *("A mir<b>acle</b> [deck:1].", "A [mir](http://a.example)acle [deck:1]."),
        *(
            "완\u200c치 **보**장 [deck:1].",
            "A mir[deck:1]acle.",
            "# Miracle\n\nNo miracle [deck:1].",
        ),
    ]
    unseen = ["It is no\nmiracle [deck:1].", "{} <!-- miracle -->", "An admiracle [deck:1]."]

    def check(when):
        texts = [text.replace("{}", "So [deck:1].") for text in hidden + unseen]
        ledger.check({"run_id": f"{when} {n:02}", "answer": text} for n, text in enumerate(texts))

    check("before")
    ledger.add("terms", term="miracle", unless=["no miracle"])
    ledger.add("terms", term="완치 보장")
    check("since")
    assert sql.tuples("select distinct run_id from forbidden_terms order by 1") == [
        (f"{when} {n:02}",) for when in ("before", "since") for n in range(len(hidden))
    ]
    assert sql.tuples("select verdict, verdict_at_check from run_metrics where run_id ~ '00$'") == [
        ("held", "verified"),
        ("held", "held"),
    ]
