"""The MCP server as a process, driven by the SDK's own client."""

import asyncio
import os
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters
from mcp.types import Implementation
from tests.helpers import pick, write

CARD = {"pattern_key": "uncited", "title": "Bare sentences", "source_runs": ["r1"]} | {
    "proposed_patch": "Ask for markers.",
    "impact_scope": "The prompt.",
    "verify_method": "Check again.",
    "rollback_method": "Restore the prompt.",
}


class Agent:
    def __init__(self, client):
        self.client = client

    async def __call__(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    async def refused(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error
        return result.content[0].text


def converse(session, *options, **variables):
    server = StdioServerParameters(
        command=sys.executable,
        args=["-m", "groundbook", "mcp", *options],
        env=os.environ | variables,
    )

    async def main():
        async with Client(server, client_info=Implementation(name="desk", version="1")) as client:
            await session(Agent(client))

    asyncio.run(main())


def test_an_agent_reads_answers_and_repairs_and_nothing_is_waived(ledger, deck):
    deck("빵", "효모는 가스를 만든다.", "소금은 효모를 늦춘다.")
    asked = {"question": "효모는?", "answer": "가스를 만든다 [빵:1]. 소금이 늦춘다 [빵:2]."}

    async def session(agent):
        found, read = await asyncio.gather(
            agent("search", words="효모"), agent("read", slides=["빵:1"])
        )
        assert {hit["marker"] for hit in found["hits"]} == {"[빵:1]", "[빵:2]"}
        assert read["slides"][0]["text"] == "효모는 가스를 만든다."
        held = await agent("check_answer", **asked)
        assert pick(held["faults"], "position", "problems") == [(2, ["not_read"])]
        assert "Read the slide" in held["cures"]["not_read"]
        await agent("check_answer", question="Another?", answer="So [빵:1].")
        await agent("read", slides=["[빵:2]"])
        await agent("check_answer", **asked)
        assert "no current slide [빵:9]" in await agent.refused("read", slides=["빵:9"])

    converse(session, GROUNDBOOK_BY="human:editor", GROUNDBOOK_STRICT="0")

    current = ledger.show("run_metrics", is_current=True)
    assert sorted(pick(current, "question", "verdict", "reads", "agent")) == [
        ("Another?", "held", 0, "desk"),
        ("효모는?", "verified", 2, "desk"),
    ]


def test_it_judges_files_remembers_and_patches_as_its_agent_alone(ledger, deck):
    deck("rules", "Cite.")
    ledger.add("pointers", slot=1, title="Rule", text="Cite every sentence.", source="rules")
    ledger.add("lenses", lens_id="hook", name="Hook", question="Does it open well?")
    ledger.add("works", work_id="theirs", author="human:writer")
    ledger.add("works", work_id="own", author="agent:tutor")
    ledger.check(
        [{"run_id": name, "agent": name, "answer": "So [rules:1]."} for name in ("tutor", "other")]
    )
    doubt = {"claim_id": "1", "supported": False, "reason": "It does not say so."}
    body = "Dough rises for two hours, somewhere warm and under a damp cloth."
    note = write("notes/dough.md", f"{body}\n\nBake.\n")
    ledger.vault("notes").init()
    verdict = {"lens_id": "hook", "answer": "yes", "evidence": "The first line."}

    def blocks(old, new):
        return f"<<<<<<< SEARCH\n{old}\n=======\n{new}\n>>>>>>> REPLACE\n"

    async def session(agent):
        tools = (await agent.client.list_tools()).tools
        choices = {name for tool in tools for name in tool.input_schema["properties"]}
        assert "vote" in choices
        assert not choices & {"by", "judge", "call", "strict", "allow_shrink", "allow_link_loss"}

        assert "Cite every sentence." in (await agent("fetch_memory"))["memory"]
        given = await agent("give_verdict", work_id="theirs", judge="human:editor", **verdict)
        assert given["judge"] == "agent:tutor"
        assert "own" in await agent.refused("give_verdict", work_id="own", **verdict)
        assert (await agent("judge_sentence", run_id="other", **doubt))["judge"] == "agent:tutor"
        await agent.refused("judge_sentence", run_id="tutor", **doubt)
        assert (await agent("file_card", **CARD))["by"] == "agent:tutor"
        await agent.refused("file_card", **CARD | {"pattern_key": "other", "grade": "immediate"})
        await agent.refused("patch_note", note="dough.md", blocks=blocks(body, ""))
        await agent("patch_note", note="dough.md", blocks=blocks("Bake.", "Bake hot."))

    converse(session, "--by", "agent:tutor", "--vault", str(Path("notes").resolve()))

    assert note.read_text() == f"{body}\n\nBake hot.\n"
    assert pick(ledger.show("backlog"), "pattern_key", "grade") == [("uncited", "approval")]
    assert pick(ledger.show("final_verdicts"), "work_id", "judge_kind") == [("theirs", "agent")]


def test_in_a_persons_environment_it_still_writes_as_the_agent(ledger, deck):
    deck("rules", "Cite.")
    ledger.check({"run_id": "other", "agent": "other", "answer": "So [rules:1]."})

    async def session(agent):
        vote = {"run_id": "other", "claim_id": "1", "supported": True, "reason": "It says so."}
        assert (await agent("judge_sentence", **vote))["judge"] == "agent:desk"

    converse(session, GROUNDBOOK_BY="human:editor")  # The passphrase is in the environment too.

    assert pick(ledger.show("support"), "judge", "supported") == [("agent:desk", True)]


def test_it_will_not_start_as_a_human(cli):
    assert "always acts as an agent" in cli("mcp", "--by", "human:editor", status=2).stderr
