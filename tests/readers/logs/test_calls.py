"""Replies that cite by span, inside a trace or a promptfoo result."""

import json

import pytest
from tests.readers.logs.test_same_answer import ANSWER, FIXTURES, NOTES
from tests.readers.logs.test_variants import cited, read, texts

ANTHROPIC, OPENAI = (
    json.loads((FIXTURES / f"{name}.json").read_text("utf-8")) for name in ("anthropic", "openai")
)
REPLY = ANSWER.replace(" [2]", "").replace(" [1]", "")
CITED = [[NOTES[1]], [NOTES[0]], []]
# In another order than the request's, and with one that the model never got.
FOUND = ["Steam keeps the crust soft.", *reversed(NOTES)]


def trace(given, reply, *, found=None, answer=None):
    steps = [{"id": "g", "type": "GENERATION", "input": given, "output": reply}]
    steps += [{"id": "r", "type": "RETRIEVER", "output": found}] * bool(found)
    [run] = read({"id": "t", "output": answer, "observations": steps})
    return run


def as_langchain(blocks):
    message = {"lc": 1, "type": "constructor", "kwargs": {"content": blocks, "type": "ai"}}
    return json.dumps({"generations": [[{"text": REPLY, "message": message}]]})


@pytest.mark.parametrize(
    ("given", "reply"),
    [
        ({"args": [], "kwargs": ANTHROPIC["request"]}, ANTHROPIC["response"]),
        (ANTHROPIC["request"]["messages"], ANTHROPIC["response"]["content"]),
        (ANTHROPIC["request"]["messages"], as_langchain(ANTHROPIC["response"]["content"])),
        ("빵은 왜 부풀까요?", OPENAI["response"]),
        ("빵은 왜 부풀까요?", OPENAI["response"]["output"]),
    ],
)
def test_spans_cite_the_traces_own_candidates(given, reply):
    run = trace(given, reply, found=FOUND)
    assert (run.run_id, cited(run)) == ("t", CITED)
    assert texts(run.retrieved.values()) == FOUND
    assert sorted(texts(run.read)) == sorted(NOTES)


def test_an_input_recorded_without_its_documents_proves_no_reads():
    found = [f"Opening. {note}" for note in NOTES]
    run = trace("빵은 왜 부풀까요?", ANTHROPIC["response"], found=found)
    assert (cited(run), run.reads_basis) == ([[found[1]], [found[0]], []], "assumed")


def test_spans_follow_a_reply_that_was_added_to_but_not_one_that_was_reworded():
    call = ANTHROPIC["request"], ANTHROPIC["response"]
    assert cited(trace(*call, answer=f"안녕하세요 👋. {REPLY} Enjoy.")) == [[], *CITED, []]
    assert cited(trace(*call, answer="Yeast makes it rise. 두 시간입니다.")) == [[], []]


def test_an_annotation_with_no_place_does_not_refuse_the_trace(caplog, monkeypatch):
    monkeypatch.setattr("groundbook.errors.notices.propagate", True)
    blocks = [{"type": "text", "text": REPLY, "annotations": [{"type": "citation", "title": "A"}]}]
    assert cited(trace("Why?", as_langchain(blocks))) == [[], [], []]
    assert "name no place" in caplog.text


@pytest.mark.parametrize(
    "response",
    [
        {"output": REPLY, "raw": OPENAI["response"]},
        {"output": f'Web Search: "bread"\n{REPLY}', "raw": OPENAI["response"]},
        {"output": REPLY, "raw": json.dumps(ANTHROPIC["response"])},
        {"output": ANTHROPIC["response"]},
    ],
)
def test_promptfoo_keeps_the_reply_as_raw_or_as_the_output(response):
    prompt = {"raw": json.dumps(ANTHROPIC["request"]["messages"]), "label": "v2"}
    [run] = read({"vars": {}, "prompt": prompt, "response": response})
    assert (cited(run), run.cohort, texts(run.read)) == (CITED, "v2", NOTES)
