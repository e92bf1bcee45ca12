"""The real model, from the hub."""

import json
import os
import socket
import subprocess
import sys

import pytest
from tests.benchmarks.fit_support import outcome
from tests.support.answers import labelled

from groundbook.errors import BadInput, NotSetUp
from groundbook.settings import Settings
from groundbook.support import local
from groundbook.support.cases import Case
from groundbook.support.local import clauses
from groundbook.support.local.evidence import Pair
from groundbook.support.local.respelling import respelt
from groundbook.support.wording.slides import Slide

SALT = (
    "Fermentation\nSalt slows fermentation and tightens the gluten.\nUse 2% salt by flour weight."
)
BAKING = "Baking\nBake at 230 °C for 40 minutes."
INDEX = "인덱스\n인덱스는 조회를 빠르게 하지만 쓰기를 느리게 한다."
COMMIT = "트랜잭션\n커밋한 내용은 장애가 나도 보존된다."


@pytest.fixture(scope="module")
def judge():
    return local.load(None, Settings.resolve().model_cache)


def test_it_holds_what_is_denied_doubts_what_is_absent_and_passes_the_rest(judge):
    expected = {
        Case("Salt makes the dough ferment more slowly.", (SALT,)): "supported",
        Case("Use 2% salt and bake at 230 °C.", (SALT, BAKING)): "supported",
        Case("It also tightens the gluten.", (SALT,), "Salt slows fermentation."): "supported",
        Case("소금은 발효를 늦춥니다.", (SALT,)): "supported",
        Case("Salt slows fermentation in rye bread from Finland.", (SALT,)): "in doubt",
        Case("Salt speeds up fermentation.", (SALT,)): "held",
        Case("Salt slows fermentation and loosens the gluten.", (SALT,)): "held",
        Case("소금은 발효를 빠르게 합니다.", (SALT,)): "held",
        Case("인덱스는 많을수록 쓰기가 빨라집니다", (INDEX,)): "held",
        Case("커밋한 내용은 장애가 나면 보존되지 않습니다.", (COMMIT,)): "held",
        Case("Bake at 230 °F for 40 minutes.", (BAKING,)): "held",
        Case("Salt slows fermentation.", ("",)): "in doubt",
    }
    cases = list(expected)
    findings = judge.judge(cases)
    assert dict(zip(cases, map(outcome, findings), strict=True)) == expected
    _, start, end = findings[5].excerpt
    assert SALT[start:end] == "Salt slows fermentation and tightens the gluten."
    assert judge.judge(cases[5:6]) == findings[5:6]


def test_the_model_clears_no_sentence_on_another_subject(judge):
    cases = [case for _, case in labelled("unrelated")]
    assert {finding.problem for finding in judge.judge(cases)} == {"unrelated"}


def test_the_graph_gives_what_transformers_gives(judge):
    """The expected logits are those of transformers 5.27 in 32 bits. The long pair has distances
    that share rows of the position table."""
    pairs = [
        Pair(SALT, "Salt speeds up fermentation."),
        Pair(f"{COMMIT} " * 9 + SALT, "소금을 넣는다."),
    ]
    expected = [(-2.8, -2.02, 5.51), (0.55, -0.31, -0.49)]
    for logits, reference in zip(judge.model(pairs), expected, strict=True):
        assert logits == pytest.approx(reference, abs=0.6)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Salt slows yeast and firms the crumb.", ["Salt slows yeast.", "Salt firms the crumb."]),
        ("She is a British actress and film director.", []),
        ("Do not open the door and let the steam out.", []),
        (
            "금리는 대출을 줄이고 물가를 낮춥니다.",
            ["금리는 대출을 줄이다.", "금리는 물가를 낮춥니다."],
        ),
        ("우유와 달걀은 냉장고 아래 칸에 둡니다.", []),
    ],
)
def test_a_clause_stands_alone(sentence, expected):
    assert clauses.clauses(sentence) == expected


def test_only_a_right_figure_is_spelt_as_the_slide_spells_it():
    slides = [Slide("The test on July 16 takes 1 hour 30 minutes.")]
    assert respelt("It takes 90 minutes.", slides) == "It takes 1 hour 30 minutes."
    assert respelt("It takes 60 seconds on June 16.", slides) == "It takes 60 seconds on June 16."


def test_a_folder_of_another_model_is_refused_and_leaves_nothing(tmp_path):
    cache = tmp_path / "cache"
    with pytest.raises(BadInput, match=r"lacks config\.json"):
        local.load(str(tmp_path), cache)
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).write_text(json.dumps({"model_type": "bert"}))
    with pytest.raises(BadInput, match="takes a DeBERTa-v3 classifier"):
        local.load(str(tmp_path), cache)
    assert not list(cache.glob("judge-*"))


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(NotSetUp, match=r"onnxruntime\. Add the extra local"):
        local.load(None, tmp_path)


def test_without_the_hub_a_first_use_says_so_and_a_later_one_works(judge, tmp_path):
    code = """if True:
        import pathlib, sys
        from groundbook.errors import OutOfReach
        from groundbook.support import local
        print(local.load(None, pathlib.Path(sys.argv[1])).name)
        try:
            local.load(None, pathlib.Path(sys.argv[2]))
        except OutOfReach as error:
            print(error)
    """
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{deaf.getsockname()[1]}", "NO_PROXY": "127.0.0.1"}
        said = subprocess.check_output(
            [sys.executable, "-c", code, Settings.resolve().model_cache, tmp_path],
            env=os.environ | hub | {"HF_HUB_CACHE": str(tmp_path / "hub")},
            text=True,
        )
    assert said.startswith(f"{judge.name}\nCannot fetch the local judge's model")
