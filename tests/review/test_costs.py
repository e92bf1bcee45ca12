"""What a review asks, in how many requests, and what it reuses."""

import json
import random

import pytest
from tests.benchmarks import review as benchmark
from tests.helpers import pick, write
from tests.scripted_model import Raw, Reply, error
from tests.scripted_panel import ENGLISH, asked, panel, questions

from groundbook.review.parts import Piece, in_parts


@pytest.fixture(autouse=True)
def side_by_side(scripted_model, monkeypatch):
    monkeypatch.delenv("GROUNDBOOK_MODEL_REQUESTS")
    scripted_model.otherwise = panel()


def add_lenses(sql, count):
    insert = """insert into lens (lens_id, name, question)
                select 'L' || n, 'N', 'Q' || n from generate_series(1, %s) as n"""
    sql(insert, count)


def test_a_screenplay_takes_a_tenth_and_its_next_drafts_half_of_that(
    ledger, scripted_model, tmp_path
):
    first, *later = benchmark.rows(ledger, scripted_model, tmp_path)
    assert first[2] < benchmark.ONE_BY_ONE[1] / 10
    assert all(0 < row[at] < first[at] / 2 for row in later for at in (1, 2))

    costs = sorted(pick(ledger.show("review_costs"), "job_id", "requests", "characters"))
    assert [cost[1:] for cost in costs] == [row[1:3] for row in (first, *later)]
    votes = [asked(request) for request in scripted_model.requests if asked(request)]
    assert len(set(map(frozenset, votes))) == len(votes) == 12
    assert sum(benchmark.question(7) in each for each in votes) == 3


def test_an_added_scene_renumbers_the_rest_and_costs_one_part(cli, ledger, scripted_model, sql):
    def script(scenes):
        return "".join(f"S#{n}. {scene[5:]}" for n, scene in enumerate(scenes, 1))

    def counted(request):
        said = {"message": {"content": json.dumps(panel()(request))}, "finish_reason": "stop"}
        return Raw(
            200, {"choices": [said], "usage": {"prompt_tokens": 100, "completion_tokens": 7}}
        )

    add_lenses(sql, 2)
    scripted_model.otherwise = counted
    scenes = benchmark.screenplay(12)
    path = write("등대 3화.txt", script(scenes))
    planned = cli.json("review", path, "--part-size", 3000, "--dry-run")
    assert scripted_model.requests == ledger.show("works") == []
    cost = ledger.review(path, part_size=3000)["cost"]
    assert pick([planned], "requests", "characters") == pick([cost], "requests", "characters")
    assert pick([cost], "requests", "input_tokens", "output_tokens") == [(12, 1200, 84)]

    scenes.insert(1, "INT. CELLAR - DAY\nSomebody has left the cellar door open.\n")
    review = ledger.review(write("최종.txt", script(scenes)), part_size=3000)
    assert review["cost"]["requests"] == 4
    assert [row["location"][:4] for row in review["diagnoses"]] == ["S#5.", "S#9.", "S#13"]

    ledger.add("lenses", lens_id="new", name="N", question="New?")
    scripted_model.requests.clear()
    ledger.review("최종.txt", part_size=3000)
    assert questions(scripted_model) == ["New?"] * 9


@pytest.mark.parametrize("spoiler", ["{broken", error(400, "Against the content policy.")])
def test_a_lens_that_spoils_whole_replies_costs_only_itself(ledger, scripted_model, sql, spoiler):
    def reply(request):
        if len(asked(request)) > 4:
            return Reply("{", finish_reason="length")
        return spoiler if "Q3" in asked(request) else panel({"Q5": {"answer": ["yes"]}})

    add_lenses(sql, 8)
    scripted_model.otherwise = reply
    verdicts = ledger.review(ENGLISH, draws=3)["verdicts"]
    assert [row["lens_id"] for row in verdicts if not row["is_settled"]] == ["L3", "L5"]


def test_borders_stay_through_any_edits():
    chance = random.Random(0)
    pieces = [Piece(0, f"{at} {'x' * chance.randrange(900)}") for at in range(100)]
    seen = set()
    for edit in range(40):
        runs = (range(start, start + len(old)) for old in seen for start in range(len(pieces)))
        known = [run for run in runs if tuple(pieces[run.start : run.stop]) in seen]
        parts = in_parts(pieces, 8000, known)
        assert [piece for part in parts for piece in part.pieces] == pieces
        assert all(part.size <= 8000 for part in parts)
        assert not edit or sum(part.size for part in parts if part.pieces not in seen) <= 10_000
        seen |= {part.pieces for part in parts}
        at = chance.randrange(len(pieces))
        new = [Piece(0, f"edit {edit} {'y' * chance.randrange(900)}")] * chance.randrange(2)
        pieces[at : at + chance.randrange(2)] = new
