"""The forms in which each tool's records are met, read without a database."""

import json

import pytest
from tests.helpers import write, write_jsonl

from groundbook import BadInput
from groundbook.runs import citations
from groundbook.runs.given import read_runs


def read(*given):
    return list(read_runs(given, {}))


def cited(run):
    """For each sentence, the text or else the name of what it cites."""
    split = citations.split(run, lambda name: False)
    return [
        [split.refs[ref].text or split.refs[ref].source for _, ref in claim.citations]
        for claim in split.claims
    ]


def texts(items):
    return [item.text or (item.source, item.slide) for item in items]


@pytest.mark.parametrize(
    "cell",
    [
        '["One; two.", "It\'s 셋."]',
        "['One; two.', \"It's 셋.\"]",
        "['One; two.'\n \"It's 셋.\"]",
        "[{'page_content': 'One; two.'}, {'page_content': \"It's 셋.\"}]",
        "[2] It's 셋.\n[1] One; two.",
        "One; two.\n---\nIt's 셋.",
        "One; two.\nIt's 셋.",
        "One; two. | It's 셋.",
    ],
)
def test_a_cell_lists_its_passages_in_many_ways(cell):
    [run] = read({"answer": "A [1]. B [2].", "contexts": cell})
    assert cited(run) == [["One; two."], ["It's 셋."]]


def test_contexts_keep_their_places_names_and_line_breaks():
    blank, named, ids, whole = read(
        {"answer": "A [3].", "contexts": ["One.", "", "Three."]},
        {"answer": "A.", "contexts": "deck:1; 강의:2"},
        {"response": "A.", "retrieved_contexts": ["One."], "retrieved_context_ids": ["deck:7"]},
        {"answer": "A [1].", "context": "Title\n\nBody."},
    )
    assert cited(blank) == [["Three."]]
    assert texts(named.retrieved.values()) == [("deck", 1), ("강의", 2)]
    assert ids.retrieved == {1: ("deck", 7, "One.")}
    assert cited(whole) == [["Title\n\nBody."]]


def test_other_names_for_the_columns_and_a_misspelt_one(tmp_path):
    [run] = read({"input": "Q?", "actual_output": "So [1].", "retrieval_context": ["One."]})
    assert (run.question, cited(run)) == ("Q?", [["One."]])
    with pytest.raises(BadInput, match="Did you mean contexts"):
        read(write(tmp_path / "a.csv", "answer,contxts\nSo [deck:1].,Two.\n"))


def test_a_list_cut_short_is_an_error():
    with pytest.raises(BadInput, match=r"run 1: .* is not a whole one"):
        read({"answer": "A.", "contexts": "['One.', 'Tw"})


def test_ragas_by_column_and_in_turns():
    by_column = {"question": ["P?", "Q?"], "answer": ["A.", "B."], "contexts": [["a"], ["b"]]}
    turns = [{"type": "human", "content": "R?"}, {"type": "ai", "content": "C."}]
    runs = read(by_column, {"user_input": turns})
    assert [(run.question, run.answer) for run in runs] == [
        ("P?", "A."),
        ("Q?", "B."),
        ("R?", "C."),
    ]


def test_a_blank_answer_is_kept_but_a_file_of_questions_is_refused(tmp_path):
    log = write(tmp_path / "a.csv", "question,answer,cohort\nP?,,x\nQ?,B.,y\n")
    assert [(run.answer, run.cohort) for run in read(log)] == [("", "x"), ("B.", "y")]
    with pytest.raises(BadInput, match="nor any after it has an answer"):
        read(write(tmp_path / "b.csv", "user_input,reference\nP?,A.\n"))


def test_promptfoo_with_a_provider_that_retrieves_and_one_that_failed(caplog):
    asked = {"vars": {"question": "Q?"}, "prompt": {"raw": "Q?", "label": "v2"}}
    answered = asked | {
        "response": {"output": {"answer": "A [2].", "sources": [], "context": ["a", "b"]}}
    }
    [run] = read({"results": {"results": [asked | {"error": "timeout"}, answered]}})
    assert (cited(run), run.cohort, run.reads_basis) == ([["b"]], "v2", "assumed")


def url_citation(text, label, unit, url):
    start = text.index(label)
    start, end = (
        len(text[:at].encode(unit)) // len("a".encode(unit)) for at in (start, start + len(label))
    )
    return {"type": "url_citation", "start_index": start, "end_index": end, "url": url, "title": ""}


def response(text, annotations, *calls):
    part = {"type": "output_text", "text": text, "annotations": annotations}
    message = {"type": "message", "role": "assistant", "content": [part]}
    return {"object": "response", "output": [*calls, message]}


@pytest.mark.parametrize("unit", ["utf-32-le", "utf-16-le", "utf-8"])
@pytest.mark.parametrize("labels", [("([a.org](https://a.org))", "([b.org](https://b.org))")])
def test_links_in_a_citations_place_belong_to_the_sentence_before(unit, labels):
    text = f"{'🍞' * 30} 빵은 부푼다. {labels[0]} 소금은 짜다. 👩‍🍳 물은 젖는다. {labels[1]} Done."
    marks = [url_citation(text, label, unit, label[9:-2]) for label in labels]
    [run] = read(response(text, marks))
    assert cited(run) == [["https://a.org"], [], ["https://b.org"], []]
    assert (run.answer, run.reads_basis) == (text, "none")


@pytest.mark.parametrize("unit", ["utf-32-le", "utf-16-le"])
def test_a_span_cites_every_sentence_that_it_covers(unit):
    text = f"# 빵\n\n{'🍞' * 9} 하나.\n\n- 둘.\n- 셋이 되고\n  끝난다. 넷이다. 끝이다."
    mark = url_citation(text, text[text.index("둘") : text.index(" 넷")], unit, "https://a.org")
    message = {"role": "assistant", "content": text, "annotations": [{"url_citation": mark}]}
    [run] = read({"object": "chat.completion", "choices": [{"message": message}]})
    assert cited(run) == [[], ["https://a.org"], ["https://a.org"], [], []]


def test_decomposed_hangul_and_a_heading_like_the_sentence_move_no_span():
    text = "# Yeast works\nYeast works\n\n" + "\u1112\u1161\u11ab" * 9 + "다. Salt slows. End."
    marks = [url_citation(text, said, "utf-32-le", said) for said in ("works\n\n", "Salt")]
    assert cited(read(response(text, marks))[0]) == [["works"], [], ["Salt"], []]


def test_searched_pages_are_read_and_bad_offsets_cite_nothing():
    pages = [{"type": "url", "url": f"https://{name}.org/"} for name in "ab"]
    call = {"type": "web_search_call", "action": {"type": "search", "sources": pages}}
    mark = url_citation("So. No.", "So", "utf-8", "https://b.org/?utm_source=openai")
    [run] = read(response("So. No.", [mark, mark | {"start_index": 90, "end_index": 99}], call))
    assert (cited(run), len(run.read)) == ([["https://b.org/"], []], 2)
    with pytest.raises(BadInput, match="runs from 5 to 2"):
        read(response("So. No.", [mark | {"start_index": 5}]))


def test_a_thread_message_and_a_line_of_a_batch():
    mark = {
        "type": "file_citation",
        "start_index": 3,
        "end_index": 15,
        "file_citation": {"file_id": "f"},
    }
    part = {"type": "text", "text": {"value": "So.【4:0†source】 No.", "annotations": [mark]}}
    thread = {
        "object": "list",
        "data": [{"object": "thread.message", "role": "assistant", "content": [part]}],
    }
    batch = {"custom_id": "1", "response": {"status_code": 200, "body": response("Yes.", [])}}
    assert [cited(run) for run in read(thread, batch)] == [[["f"], []], [[]]]


def block(text, **citation):
    return {"type": "text", "text": text, "citations": [citation] if citation else None}


def message(*content):
    return {"type": "message", "role": "assistant", "stop_reason": "end_turn", "content": content}


def test_a_message_without_its_request_leaves_reading_unmeasured(ledger):
    reply = message(
        block("🍞 빵은 "),
        block(
            "부푼다. 또 부푼다", document_index=4, document_title="Notes", cited_text="It rises. "
        ),
        block(". 끝이다."),
    )
    [run] = ledger.check({"custom_id": "1", "result": {"type": "succeeded", "message": reply}})
    assert [sentence["is_supported"] for sentence in run["details"]] == [True, True, False]
    assert (run["reads_basis"], run["candidates"], run["eu"]) == ("none", 0, None)


def test_a_conversation_counts_documents_and_search_results_apart(tmp_path):
    blocks = [{"type": "text", "text": text} for text in ("One.", "Two.", "Three.")]
    document = {"type": "document", "source": {"type": "content", "content": blocks}}
    found = {"type": "search_result", "source": "kb", "title": "KB", "content": blocks[:2]}
    turns = [
        {"role": "user", "content": [document, {"type": "text", "text": "Q?"}]},
        message(block("Let me look."), {"type": "tool_use", "id": "t", "name": "kb", "input": {}}),
        {"role": "user", "content": [{"type": "tool_result", "content": [found]}]},
        message(
            block("So. ", document_index=0, start_block_index=1, end_block_index=3),
            block("Yes.", search_result_index=0, start_block_index=0, end_block_index=1),
        ),
    ]
    for saved in (turns, {"model": "m", "messages": turns}):
        [run] = read(write(tmp_path / "chat.json", json.dumps(saved)))
        assert cited(run) == [["Two.", "Three."], ["One.\nTwo."]]
        assert (run.question, len(run.read)) == ("Q?", 4)


def test_documents_beside_a_reply_are_used_only_if_they_hold_the_quotation():
    reply = message(block("So.", document_index=1, cited_text="Two."))
    fitting, shifted = read(
        {
            "question": "Q?",
            "documents": ["One.", {"title": "T", "text": "Two. Too."}],
            "response": reply,
        },
        {"documents": ["Two.", "Three."], "response": reply},
    )
    assert (cited(fitting), fitting.reads_basis) == ([["Two. Too."]], "logged")
    assert (cited(shifted), shifted.reads_basis) == ([["Two."]], "none")


def span(number, kind, attributes, parent=0, trace="t"):
    pairs = {"openinference.span.kind": kind, **attributes}.items()
    own = {
        "traceId": trace,
        "spanId": f"s{number}",
        "startTimeUnixNano": str(10**18 + number * 10**6),
    }
    own["attributes"] = [{"key": key, "value": {"stringValue": value}} for key, value in pairs]
    return {"resourceSpans": [{"scopeSpans": [{"spans": [own | {"parentSpanId": f"s{parent}"}]}]}]}


NOTES = [f'{word} 메모.\nIt is "so".' for word in ("첫째", "둘째", "셋째")]
RETRIEVER = span(
    1, "RETRIEVER", {f"retrieval.documents.{n}.document.content": NOTES[n] for n in range(3)}
)


def call(number, prompt, reply, **place):
    said = {
        "llm.input_messages.0.message.content": prompt,
        "llm.output_messages.0.message.role": "assistant",
    }
    said["llm.output_messages.0.message.contents.0.message_content.text"] = reply
    return span(number, "LLM", said, **place)


@pytest.mark.parametrize(
    ("prompt", "first", "read_notes"),
    [
        (f"Cite as [1].\n{NOTES[0]}\n{NOTES[2]}", 0, [0, 2]),
        (f"[1] {NOTES[2]}\n[2] {NOTES[1]}", 2, [2, 1]),
        (f'<doc id="1">{NOTES[1]}</doc>', 1, [1]),
        (f"Use {json.dumps(NOTES[:2])}", 0, [0, 1]),
        (f"Use {NOTES[:1]!r}", 0, [0]),
        ("No notes at all.", 0, []),
        ("__REDACTED__", 0, None),
        ("<truncated due to size exceeding limit>", 0, None),
        ('[{"role": "user", "content": "cut in the mid', 0, None),
    ],
)
def test_what_reached_the_model_was_read_under_the_number_shown(prompt, first, read_notes):
    [run] = read(call(2, prompt, "So [1]."), RETRIEVER)
    assert cited(run) == [[NOTES[first]]]
    assert len(run.retrieved) == 3
    assert (run.read and texts(run.read)) == (read_notes and [NOTES[n] for n in read_notes])


def test_only_the_answering_call_reads(tmp_path):
    spans = [
        call(2, "\n".join(NOTES), "The second is relevant."),
        call(3, NOTES[1], "So [2]."),
        span(4, "EVALUATOR", {}),
        call(5, "\n".join(NOTES), "Faithful.", parent=4),
        span(6, "CHAIN", {}, trace="health-check"),
    ]
    files = write_jsonl(tmp_path / "a.jsonl", spans), write_jsonl(tmp_path / "b.jsonl", [RETRIEVER])
    [run] = read(*files)
    assert (run.run_id, run.answer, texts(run.read)) == ("t", "So [2].", [NOTES[1]])
    with pytest.raises(BadInput, match="no answer was found"):
        read(RETRIEVER)


def test_documents_logged_by_id_alone_are_read_if_the_prompt_names_them():
    found = span(1, "", {"gen_ai.retrieval.documents": '[{"id": "deck:1"}, {"id": "deck:12"}]'})
    [run] = read(found, call(2, "[deck:12] Text.", "So [deck:12]."))
    assert texts(run.read) == [("deck", 12)]


def test_langfuse_from_the_ui_and_from_a_bucket(tmp_path):
    trace = {"id": "t", "timestamp": "2026-03-01 09:00:00.000000", "tags": []}
    trace |= {"input": '{"args": ["Q?"], "kwargs": {}}', "output": '{"answer": "So [2]."}'}
    observations = [
        {"id": "a", "trace_id": "t", "type": "SPAN", "name": "vector-search", "output": NOTES},
        {"id": "b", "trace_id": "t", "type": "GENERATION", "input": NOTES[1], "output": "So [2]."},
    ]
    download = {"trace": trace, "observations": observations}
    bucket = (
        write_jsonl(tmp_path / "o.jsonl", observations),
        write_jsonl(tmp_path / "t.jsonl", [trace]),
    )
    for [run] in (read(download), read(*bucket)):
        assert (run.question, texts(run.read)) == ("Q?", [NOTES[1]])
        assert run.created_at.isoformat() == "2026-03-01T09:00:00+00:00"

    table = 'id,timestamp,tags,input,output\nt,2026-03-01T09:00:00Z,[],Q?,"""So."""\n'
    [run] = read(write(tmp_path / "export.csv", table))
    assert (run.run_id, run.answer, run.reads_basis) == ("t", "So.", "none")
