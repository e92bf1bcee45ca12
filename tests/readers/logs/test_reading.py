"""The one rule: what a record shows the model was given is what was read."""

import json

import pytest
from tests.helpers import write
from tests.readers.logs.test_variants import block, cited, message, read, response, span, texts

RYE, REST = "Rye bakes at 220 degrees.", "반죽은 밤새 쉰다."
NUMBERED = f"[1] {RYE}\n\n[2] {REST}"
ANSWER = "Hot [1]. Slow [2]. Salty [3]."
ASKED = {"role": "user", "content": "How?"}


def completion(text=ANSWER, reason="stop", **more):
    said = {"role": "assistant", "content": text, **more}
    return {"object": "chat.completion", "choices": [{"finish_reason": reason, "message": said}]}


def exchange(*turns, reply=None, **more):
    return {"request": {"messages": [*turns], **more}, "response": reply or completion()}


def system(text):
    return {"role": "system", "content": text}


def tool(content):
    return {"role": "tool", "content": content}


def trace(given, *steps, answer=ANSWER):
    call = {"id": "g", "type": "GENERATION", "input": given, "output": answer}
    return {"id": "t", "observations": [*steps, call]}


def promptfoo(raw, context=None, provider="openai:m", label="p", **response):
    return {
        "vars": {"query": "How?", "context": context},
        "prompt": {"raw": raw, "label": label},
        "provider": {"id": provider},
        "response": {"output": ANSWER, **response},
    }


AZURE = completion(context={"citations": [{"content": RYE}, {"content": REST}]})


def by_ref(run):
    return {ref: item.text for ref, item in run.retrieved.items()}


@pytest.mark.parametrize(
    "prompt",
    [
        f"Cite as [1] or [3].\n{NUMBERED}\n\nQuestion: Is it 999?\nAnswer:",
        f"Context: [1] {RYE} [2] {REST}\n\nAnswer from the above alone. Say 999.",
        f"Rules:\n1. Stop.\n2. Cite.\n3. Stop.\n\nSource 1:\n{RYE}\n\nSource 2:\n{REST}\n------",
        f"Example:\n[1] Water boils.\n\nNow.\n**[2]** {REST}\n**[1]** {RYE}\n\n답하세요.",
        f'<context><source id="1" n="a">{RYE}</source><source id="2">{REST}</source></context>',
        f'<document index="1"><source>a</source><document_content>{RYE}</document_content>'
        f'</document>\n<document index="2">{REST}</document>',
        f"[doc1] {RYE}\n[doc2] {REST}",
        f"[ID:0] {RYE}\n[ID:1] {REST}",
        f"[문서 1] {RYE}\n[문서 2] {REST}\n질문: 어떻게?",
        f"Be brief.\n\nRetrieved documents:\n1. {RYE}\n2. {REST}",
        f"Be brief.\n<context>\n{RYE}\n\n{REST}\n</context>\nBe kind.",
    ],
)
def test_a_prompt_numbers_its_passages_in_many_ways(prompt):
    [run] = read(exchange(system(prompt), ASKED))
    assert (by_ref(run)[1], by_ref(run)[2], run.reads_basis) == (RYE, REST, "logged")
    assert 3 not in run.retrieved


@pytest.mark.parametrize(
    "record",
    [
        exchange(ASKED, tool(NUMBERED)),
        exchange(ASKED, tool(f"{RYE}\n\n{REST}")),
        exchange(ASKED, tool(RYE), tool(REST)),
        exchange(ASKED, tool(json.dumps({"text": NUMBERED, "took_ms": 3}))),
        trace("Sum up.", {"id": "map", "type": "GENERATION", "input": NUMBERED, "output": "Hm."}),
        exchange(ASKED, tool(json.dumps([RYE, REST]))),
        exchange(ASKED, tool(json.dumps({"results": [{"text": RYE}, {"text": REST}]}))),
        exchange(ASKED, tool(json.dumps([{"id": 2, "text": REST}, {"id": 1, "text": RYE}])),
                 reply=completion("Hot [1].")),
        exchange(ASKED, tool([{"type": "text", "text": text} for text in (RYE, REST)])),
        exchange(ASKED, {"role": "function", "name": "f", "content": NUMBERED}),
        exchange(ASKED, system=[{"type": "text", "text": NUMBERED}], reply=message(block(ANSWER))),
        exchange(ASKED, {"role": "user", "content": [{"type": "tool_result", "content": NUMBERED}]},
                 reply=message(block(ANSWER))),
        {"request": {"input": [ASKED, {"type": "function_call_output", "output": NUMBERED}]},
         "response": response(ANSWER, [])},
        {"request": {"input": "How?", "instructions": NUMBERED}, "response": response(ANSWER, [])},
        {"request": {"input": "How?"},
         "response": response(ANSWER, [], {"type": "mcp_call", "output": NUMBERED})},
        {"answer": ANSWER, "messages": [system(NUMBERED), ASKED]},
        {"user_input": [{"type": "human", "content": "How?"}, {"type": "tool", "content": NUMBERED},
                        {"type": "ai", "content": ANSWER}]},
        trace([system(NUMBERED), ASKED]),
        trace([{"parts": [{"functionResponse": {"response": {"result": NUMBERED}}}]}]),
        trace([{"role": "tool", "parts": [{"type": "tool_call_response", "response": NUMBERED}]}]),
        promptfoo(f"{NUMBERED}\nHow?", "file://context.py"),
        promptfoo(f"Read {RYE}\n\n{REST} and say: How?", "file://c.py",
                  label="p.txt: Read {{ context }} and say: {{query}}"),
        promptfoo(json.dumps([system(NUMBERED), ASKED])),
    ],
)  # fmt: skip
def test_what_the_model_was_given_was_read_wherever_it_stands(record):
    [run] = read(record)
    assert (by_ref(run), texts(run.read)) == ({1: RYE, 2: REST}, [RYE, REST])


@pytest.mark.parametrize(
    "record",
    [
        response(ANSWER, []) | {"instructions": NUMBERED},
        {"contexts": [RYE, REST], "response": completion()},
        {"input": "How?", "contexts": [RYE, REST], "response": completion()},
        {"prompt": NUMBERED, "response": completion()},
        {"answer": ANSWER, "prompt": NUMBERED},
        trace(None, {"id": "s", "type": "TOOL", "name": "notes", "output": NUMBERED}),
        AZURE,
        exchange(ASKED, reply=AZURE),
        trace([ASKED], answer=AZURE),
        promptfoo("How?", metadata={"citations": [{"content": RYE}, {"content": REST}]}),
        completion() | {"citations": ["http://a", "http://b"], "search_results": [
            {"url": "http://b", "snippet": REST}, {"url": "http://a", "snippet": RYE}]},
    ],
)  # fmt: skip
def test_without_the_whole_input_its_passages_are_candidates(record):
    [run] = read(record)
    assert (by_ref(run), run.reads_basis) == ({1: RYE, 2: REST}, "assumed")


@pytest.mark.parametrize(
    "record",
    [
        exchange(system("Cite like this: [deck:1]. Or so [1].\n1. Be brief."), ASKED),
        exchange(ASKED, {"role": "assistant", "content": f"[deck:1] {RYE}"}, ASKED),
        exchange(system("예: [deck:1] 형식으로 인용하세요.\n[deck:2] 처럼 씁니다."), ASKED),
        exchange(system("Mark them, e.g. [deck:1] Stop.\nDo cite sources: use [1]."), ASKED),
        exchange(system("Context:\n\nAnswer from the above."), ASKED),
        exchange({"role": "user", "content": "[deck:1] what does it say?"}),
        *(exchange(ASKED, tool(said)) for said in ("[]", "No results.", "결과가 없습니다.")),
        exchange(ASKED, tool('{"results": [], "query": "bread"}')),
        trace(None, {"id": "s", "type": "RETRIEVER", "output": {"documents": []}}),
        trace(None, {"id": "s", "type": "SPAN", "name": "search", "output": "[]"}),
        trace([tool("Try other words")], {"id": "s", "type": "RETRIEVER", "output": []}),
        completion(context={"citations": []}),
        {"contexts": [], "response": completion()},
        promptfoo("How?"),
        trace([ASKED], answer={"answer": ANSWER, "citations": ["deck:1"]}),
    ],
)  # fmt: skip
def test_where_the_model_was_given_nothing_nothing_was_read(record):
    [run] = read(record)
    assert (run.retrieved, run.read or []) == ({}, [])


@pytest.mark.parametrize(
    "record",
    [
        completion(),
        exchange(ASKED, previous_response_id="r0"),
        exchange(ASKED, tools=[{"type": "file_search"}]),
        exchange({"role": "user", "content": [{"type": "file", "file": {"file_id": "f"}}]}),
        trace(None, {"id": "s", "type": "RETRIEVER"}),
        trace([{"role": "user"}]),
        trace("<truncated due to size exceeding limit>"),
        promptfoo("How?", provider="file://app.py"),
        {"input": "How?", "output": ANSWER},
    ],
)
def test_reading_is_unknown_only_if_the_record_lacks_the_input(record):
    assert [run.reads_basis for run in read(record)] == ["none"]


@pytest.mark.parametrize(
    "prompt",
    [
        f"[deck:4] {RYE} [7] A footnote.\n[강의:2] {REST}",
        [{"text": f"[deck:4] {RYE}\n[강의:2] {REST}"}],
        f"Source 2:\n[강의:2] {REST}\nSource 1:\n[deck:4] {RYE}",
        f"[1] {RYE}\nSource: deck:4\n\n[2] {REST}\nSource: 강의:2",
        f'<slide id="deck:4">{RYE}</slide><slide id="강의:2">{REST}</slide>',
        json.dumps(
            [{"marker": "[deck:4]", "text": RYE}, {"source": "강의", "slide": 2, "text": REST}]
        ),
    ],
)
def test_a_prompt_names_its_slides_in_many_ways(prompt):
    [run] = read(exchange(system(prompt), ASKED))
    assert [item[:2] for item in run.read] == [("deck", 4), ("강의", 2)]


def test_a_passage_that_the_model_saw_under_no_number_is_cited_by_none():
    earlier = [ASKED, tool("[1] Old.\n[2] Older."), {"role": "assistant", "content": "So [1]."}]
    [run] = read(exchange(*earlier, ASKED, tool(NUMBERED), tool("42")))
    assert by_ref(run) == {1: RYE, 2: REST, 4: "Old.", 5: "Older.", 6: "42"}


def test_the_prompt_adds_to_what_the_retriever_lists_and_narrows_it():
    found = {"id": "s", "type": "RETRIEVER", "output": ["Unread.", RYE]}
    [traced] = read(trace(f"[2] {RYE}\n[1] {REST}", found))
    assert (cited_texts(traced), texts(traced.read)) == ([REST, RYE], [REST, RYE])
    [beside] = read(exchange(system(RYE), ASKED) | {"contexts": [RYE, REST]})
    [unused] = read(promptfoo("How?", [RYE]))
    assert (texts(beside.read), unused.read) == ([RYE], [])


def cited_texts(run):
    return [by_ref(run)[ref] for ref in (1, 2)]


def test_openllmetrys_entities_list_the_documents():
    output = json.dumps({"outputs": {"answer": ANSWER, "context": [{"page_content": RYE}]}})
    [run] = read(span(1, "", {"traceloop.entity.output": output}))
    assert (run.answer, by_ref(run)) == (ANSWER, {1: RYE})


def test_a_blank_cell_found_nothing_and_a_table_is_one_passage(tmp_path):
    table = "Prices.\n| Loaf || Price |\n|:--|--|--:|\n| Rye; dark || 4. |"
    rows = f'answer,contexts\nA [deck:1].,\nB [2].,"{table}"\nC [2].,"{table}\n\n{RYE}"\n'
    blank, one, two = read(write(tmp_path / "a.csv", rows))
    assert (blank.retrieved, by_ref(one), by_ref(two)) == ({}, {1: table}, {1: table, 2: RYE})


def test_quotations_and_snippets_are_the_text_of_what_has_none():
    pdf = {"type": "document", "title": "Rye", "source": {"type": "base64", "data": "AAAA"}}
    reply = message(*(block("So. ", document_index=0, cited_text=text) for text in (RYE, REST)))
    [run] = read(exchange({"role": "user", "content": [pdf]}, reply=reply))
    assert (by_ref(run), len(run.read)) == ({1: f"{RYE}\n\n{REST}"}, 1)

    search = {"type": "web_search_call", "results": [{"url": "http://a", "snippet": RYE}]}
    mark = {"type": "url_citation", "url": "http://a", "start_index": 0, "end_index": 3}
    assert cited(read(response("So.", [mark], search))[0]) == [[RYE]]


@pytest.mark.parametrize(
    "record",
    [
        completion("So.", citations=[{"start": 0, "end": 3, "sources": []}]),
        response("# Rye\nSo.", [{"url": "http://a", "start_index": 2, "end_index": 5}]),
        trace("How?", answer=message(block("So.", url="http://a"))) | {"output": "Reworded."},
        trace(
            "How?",
            answer={"text": "So.", "groundingMetadata": {"groundingSupports": [{"segment": {}}]}},
        ),
    ],
)
def test_no_citation_is_dropped_in_silence(record, caplog, monkeypatch):
    monkeypatch.setattr("groundbook.errors.notices.propagate", True)
    [run] = read(record)
    assert not any(cited(run))
    assert "left out" in caplog.text
