"""The command line in Korean."""

import json
import re
from pathlib import Path

import pytest
from tests.helpers import write

HANGUL = re.compile("[가-힣]")
CHECK = ("check", "answer.md", "--read", "tea:1")


@pytest.fixture(autouse=True)
def answer(deck):
    deck("tea", "Steep it for three minutes.")
    write("answer.md", "Steep it for three minutes [tea:1]. Then add milk to the cup.")


def test_a_verdict_keeps_its_words_and_codes_and_gives_its_cure_in_korean(cli):
    lines = cli(*CHECK, "--lang", "ko", status=1).stdout.splitlines()

    assert lines[0].startswith("held ")
    assert re.match(r" +uncited: [가-힣]", lines[2]) and re.match(r" +→ .*[가-힣]", lines[3])
    assert lines[-1] == "답변 1개: 1 held."
    assert not HANGUL.search(cli(*CHECK, status=1).output)


@pytest.mark.parametrize(
    ("variables", "stored", "is_korean"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "", True),
        ({"LANG": "ko_KR.UTF-8"}, 'lang = "en"', False),
        ({"LANG": "en_US.UTF-8"}, 'lang = "ko"', True),
        ({"GROUNDBOOK_LANG": "KO_kr"}, 'lang = "en"', True),
        ({"LANG": "de_DE.UTF-8"}, "", False),
    ],
)
def test_the_setting_overrules_the_locale(cli, monkeypatch, variables, stored, is_korean):
    for name in ("GROUNDBOOK_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    write("groundbook.toml", stored)

    assert bool(HANGUL.search(cli("status").stdout)) == is_korean
    cli("report", "--out", "report.html")
    assert ('<html lang="ko"' in Path("report.html").read_text("utf-8")) == is_korean


def test_an_unknown_language_is_named(cli, monkeypatch):
    monkeypatch.setenv("GROUNDBOOK_LANG", "fr")
    assert "The setting lang is 'fr'. Give one of: en, ko." in cli("status", status=2).stderr


@pytest.mark.parametrize("shape", ["json", "csv"])
def test_json_and_csv_are_the_same_in_every_language(cli, shape):
    cli(*CHECK, status=1)
    for command, status in ((CHECK, 1), (("status",), 0), (("show", "attention"), 0)):
        english, korean = (
            cli(*command, "--format", shape, "--lang", lang, status=status).stdout
            for lang in ("en", "ko")
        )
        assert english == korean != ""


def test_a_gate_speaks_korean_and_stores_english(cli, sql):
    cli(*CHECK, status=1)

    said = cli("gate", "citations", "--lang", "ko", status=1).stdout

    assert re.search(
        r"^fail +citations\.uncited: .*[가-힣].*\n +위반 1건:\n.*\n +→ .*[가-힣]", said, re.M
    )
    assert said.endswith("게이트: fail (영수증 1).\n")
    [receipt] = sql("select verdict, repairs, trace from receipt")
    assert not HANGUL.search(json.dumps(receipt, ensure_ascii=False))


def test_a_refusal_gives_its_rule_in_korean(cli):
    [run] = cli.json(*CHECK, status=1)
    withdrawal = ("add", "withdrawals", "--run-id", run["run_id"], "--reason", "old")

    said = cli(*withdrawal, "--by", "agent:a", "--lang", "ko", status=3).stderr

    assert re.match(r"오류: [^(]*[가-힣].* \[\w+\]", said)
