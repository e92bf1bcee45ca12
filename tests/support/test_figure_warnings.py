"""What check says with no model: numbers and quotations, and the slide to cite."""

from tests.helpers import pick, write

# A sentence, the slide that it cites, and what of it the slide lacks.
NUMBERS = [
    ("There are 2,387 of them", "We count 2387.", []),
    ("There are 2387 of them", "We count 2,387.", []),
    ("There are 238 of them", "We count 2,387.", ["238"]),
    ("There are 387 of them", "We count 2,387.", ["387"]),
    ("It rose 2.50% to 15", "It rose 2.5% to 1.5.", ["15"]),
    ("회원은 1.2만 명이다", "회원 12,000명", []),
    ("회원은 1만 3천 명이다", "회원 1.2만 명", ["1만 3천"]),
    ("It cost $3.5 billion", "It cost 3.5 million.", ["3.5 billion"]),
    ("It took ２０ days", "20 days", []),
    ("It ran 2010-2015", "From 2010 to 2016.", ["2015"]),
    ("It began 2024-03-01 at 09:30", "2024년 3월 1일 9시 30분", []),
    ("Use version 3.11.2", "Version 3.11.4", ["3.11.2"]),
    ("Wait 2 hours, then 3", "Wait two hours.", ["3"]),
    ("8시간 절인다", "여덟 시간 절인다", []),
    ("1. CO2 and COVID-19 are at https://example.org/77", "Nothing.", []),
    ("Slide 12 and 3번 슬라이드 list:\n2) these", "Nothing.", []),
    ("1.5 is the ratio", "Nothing.", ["1.5"]),
    ("See [the 35% rise](notes/7.md)", "Nothing.", ["35"]),
    ("It was decided [2019]", "In 2018.", ["2019"]),
    ("It is so [2024 강의:3-5, 7]【4:0†source】[^2]", "Nothing.", []),
    ("It is 5 and again 5", "Nothing.", ["5"]),
]
QUOTATIONS = [
    ('It says "keep the  Notice,"', "Always keep the\nnotice.", []),
    ('It says "drop the notice"', "Keep the notice.", ['"drop the notice"']),
    ("It says “keep … [each] notice”", "Keep with it the notice.", []),
    ("It says “keep … nothing”", "Keep the notice.", ["“keep … nothing”"]),
    ("강의는 「고지문을 남겨라」고 한다", "고지문을남겨라", []),
    ("강의는 ‘고지문을 지워라’고 한다", "고지문을 남겨라", ["‘고지문을 지워라’"]),
    ("It says 'don't ever'", "Do not.", ["'don't ever'"]),
    ("It's the authors' view, isn't it", "Nothing.", []),
    ('Cut 5" by 6" boards', "5 by 6 inches", []),
]


def test_each_kind_of_number_and_quotation(ledger, deck):
    cases = [(*case, "number") for case in NUMBERS] + [(*case, "quotation") for case in QUOTATIONS]
    deck("deck9", *(slide for _, slide, _, _ in cases))
    sentences = [f"{case[0]} [deck9:{slide}]." for slide, case in enumerate(cases, 1)]
    [run] = ledger.check({"answer": "", "sentences": sentences})
    assert {case[0]: row["warnings"] for case, row in zip(cases, run["details"], strict=True)} == {
        sentence: [f"unmatched_{kind}: {written}" for written in lacking]
        for sentence, _, lacking, kind in cases
    }


def test_any_cited_text_will_do_and_a_missing_one_warns_of_nothing(ledger, deck):
    deck("deck", "It is 5.", "It is 6.")
    retrieved = ["deck:1", "deck:2", {"source": "web", "text": "It is 7."}, {"source": "unseen"}]
    answer = "It is 5, 6 or 7 [1-3]. It is 6 [1]. It is 8 [1][4]. It is 9. It is 9 [deck:3]."
    ledger.check({"answer": answer, "retrieved": retrieved})
    deck("deck", "It is 6.", "It is 5.")
    assert pick(ledger.show("figure_warnings"), "claim_id", "written") == [("2", "6")]


def test_strict_figures_hold_until_a_human_confirms(cli, ledger, deck):
    deck("deck", "It is 5.")
    write("a.md", "It is 6 [deck:1].")
    assert "unmatched_number 6 (warning): The number stands" in cli("check", "a.md").stdout
    cli("check", "a.md", "--strict-figures", "--dry-run", status=1)
    cli("check", write("b.md", "It is 5 [deck:1]."), "--strict-figures")
    cli("check", "a.md")
    said = cli("check", "a.md", "--strict-figures", status=1).stdout
    assert ("unmatched_number 6:" in said, "warning" in said) == (True, False)
    [run] = cli.json("check", "a.md", "--strict-figures", status=1)
    assert pick([run], "rs", "hold_reason", "verdict_at_check") == [
        (1, "unmatched_number", "verified")
    ]
    for judge, verdict in (("rule:a", "held"), ("human:kim", "verified")):
        word = {"claim_id": 1, "judge": judge, "supported": True, "reason": "Five and one."}
        ledger.add("support", run_id=run["run_id"], **word)
        assert pick(ledger.show("run_metrics", run_id=run["run_id"]), "verdict") == [(verdict,)]

    [run] = ledger.check({"answer": 'It is "six" [deck:1].'}, strict_figures=True, strict=False)
    assert pick([run], "verdict", "verdict_at_check", "hold_reason") == [
        ("waived", "waived", "unmatched_quotation")
    ]


def test_an_uncited_sentence_gets_the_likeliest_read_slide(cli, ledger, deck):
    slides = ["Bread needs salt.", "Bread is baked in the oven.", "배추는 소금물에 절인다.", "Rye."]
    deck("deck", *slides)
    answer = "Heat the oven for bread. 배추를 절입니다. Rye is in the shop. Salt it [deck:1]."
    [run] = ledger.check({"run_id": "r", "answer": answer, "read": ["deck:1-3"]})
    assert [row["suggestion"] for row in run["details"]] == ["[deck:2]", "[deck:3]", None, None]

    deck("deck", slides[1], slides[0])
    assert pick(ledger.show("suggested_citations"), "claim_id", "slide", "shared_words") == [
        ("1", 1, ["oven", "bread"])
    ]
    run = '{"answer": "Use rye.", "retrieved": ["deck:1", {"text": "Rye is sour.", "ref": 7}]}'
    assert "slides read: [7]." in cli("check", write("r.jsonl", run), status=1).stdout
