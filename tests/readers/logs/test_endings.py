"""Replies that were cut off, filtered, refused or paused, and reasoning in fields of its own."""

import pytest
from tests.helpers import write
from tests.readers.logs.test_reading import ASKED, completion, exchange, promptfoo, trace
from tests.readers.logs.test_same_answer import FIXTURES
from tests.readers.logs.test_variants import block, cited, message, read, response, span

SPENT = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
LIMITED = {"modelParameters": {"max_tokens": 9}, "usage": {"output": 9}}


def generation(**more):
    return {"id": "t", "observations": [{"id": "g", "type": "GENERATION", "output": "So", **more}]}


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (completion("So", "length"), "finish_reason length"),
        (completion(None, "content_filter"), "finish_reason content_filter"),
        (completion(None, refusal="I cannot [1]."), "refusal"),
        (response("So", []) | SPENT, "status incomplete, max_output_tokens"),
        ({"object": "response", "output": [], **SPENT}, "status incomplete, max_output_tokens"),
        (message(block("So")) | {"stop_reason": "max_tokens"}, "stop_reason max_tokens"),
        (message() | {"stop_reason": "refusal"}, "stop_reason refusal"),
        (message(block("So.")) | {"stop_reason": "pause_turn"}, "stop_reason pause_turn"),
        ({"message": {"role": "assistant", "content": "So"}, "done_reason": "length"},
         "done_reason length"),
        ({"answer": "So", "retrieved": [], "finish_reason": "length"}, "finish_reason length"),
        ({"answer": "So", "contexts": [], "finish_reason": "length"}, "finish_reason length"),
        (promptfoo("How?", finishReason="length"), "finish_reason length"),
        (promptfoo("How?", isRefusal=True), "refusal"),
        (trace("How?", answer={"candidates": [{"finishReason": "SAFETY"}]}),
         "finish_reason SAFETY"),
        (generation(**LIMITED), "finish_reason length"),
        (generation(level="ERROR"), "finish_reason error"),
        (span(1, "LLM", {"output.value": "So", "llm.finish_reason": "length"}),
         "finish_reason length"),
        (completion("So."), None),
        (response("So.", [], {"type": "web_search_call", "status": "failed"}), None),
        (exchange(ASKED, message(block("A")) | {"stop_reason": "max_tokens"}, ASKED), None),
    ],
)  # fmt: skip
def test_a_reply_says_why_it_was_cut_short(record, reason):
    assert [run.cut_short for run in read(record)] == [reason]


@pytest.mark.parametrize("name", ["langfuse-chain.jsonl", "openllmetry-chain.jsonl", "genai.json"])
def test_a_tracer_keeps_the_reason_somewhere(name, tmp_path):
    log = (FIXTURES / name).read_text("utf-8")
    [whole], [cut] = (
        read(FIXTURES / name),
        read(write(tmp_path / name, log.replace("stop", "length"))),
    )
    assert (whole.cut_short, cut.cut_short) == (None, "finish_reason length")


def test_a_paused_turn_is_one_run_however_it_was_saved():
    search = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {}}
    before = [block("I'll look it up."), search, block("It cures gout. Let me check."), search]
    paused = message(*before) | {"stop_reason": "pause_turn", "model": "m"}
    sent_back = {"role": "assistant", "content": before}
    rest = message(block("Rye rises.", url="http://a")) | {"model": "m"}
    for records in (
        [exchange(ASKED, sent_back, reply=rest)],
        [exchange(ASKED, reply=paused), exchange(ASKED, sent_back, reply=rest)],
        [paused, rest],
        [{"messages": [ASKED, sent_back, rest]}],
    ):
        [run] = read(*records)
        assert (run.answer, run.cut_short) == ("It cures gout.\n\nRye rises.", None)
        assert cited(run) == [[], ["http://a"]]


@pytest.mark.parametrize(
    "reply",
    [
        completion("So.", reasoning_content="Hm [1]."),
        completion([{"type": "reasoning", "text": "Hm [1]."}, {"type": "text", "text": "So."}]),
        message({"type": "thinking", "thinking": "Hm [1].", "text": "Hm [1]."}, block("So.")),
        response("So.", [], {"type": "reasoning", "content": [{"text": "Hm [1]."}]}),
        {"role": "assistant", "content": [{"text": "Hm [1].", "thought": True}, {"text": "So."}]},
    ],
)
def test_reasoning_in_a_field_of_its_own_is_no_answer(reply):
    assert [run.answer for run in read(reply, trace("How?", answer=reply))] == ["So.", "So."]


def test_a_span_is_placed_after_the_reasoning_that_drafts_its_sentence():
    text = "<think>Rye rises.</think>Rye rises."
    mark = {"url": "http://a", "start_index": 25, "end_index": 35}
    assert cited(read(response(text, [mark]))[0]) == [["http://a"]]
