"""The tools. Each docstring is what the agent is told, and each parameter what it may choose.

So no tool takes an actor, or a way round a gate or a guard.
"""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any, Literal

from mcp.server.mcpserver import Context
from pydantic import Field

from groundbook import project
from groundbook.errors import BadInput
from groundbook.ledger import Ledger, Record
from groundbook.ledger.types import Recorder
from groundbook.writers.json_values import json_text

Call = Context[Any, Any]
Vote = Annotated[int, Field(ge=1, description="Which of your independent votes this is.")]
_OF_A_RUN: tuple[str, ...] = (
    "run_id",
    "verdict",
    "problems",
    "sentences",
    "supported_sentences",
    "rs",
    "eu",
)
_OF_A_RUN += ("support_basis", "doubtful_sentences", "caveats", "holds", "notes")


class Tools:
    """One client's session. `agent` is None if it goes by the name that the client gives."""

    def __init__(self, ledger: Ledger, agent: str | None, cohort: str | None) -> None:
        self._ledger, self._agent, self._cohort = ledger, agent, cohort
        self._lock = threading.Lock()
        self._since_last_check = ledger.run()
        self._held: dict[str, Recorder] = {}  # by question

    def search(
        self,
        words: str,
        layer: str | None = None,
        limit: Annotated[int, Field(ge=1, le=100)] = 10,
    ) -> Record:
        """Find slides by words or a question, best first. A hit is an excerpt: read it to cite."""
        with self._lock:
            return {"hits": self._since_last_check.search(words, layer=layer, limit=limit)}

    def read(self, slides: Annotated[list[str], Field(min_length=1)]) -> Record:
        """The text of slides such as "deck:12" or "deck:3-5". Only what is read may be cited."""
        with self._lock:
            return {"slides": self._since_last_check.read(*slides)}

    def check_answer(self, call: Call, question: str, answer: str) -> Record:
        """Record an answer, and learn whether it is verified or held, and how to mend it.

        Each statement needs a marker such as [deck:12] of a slide that says so, and that you read
        since your last check. A fault's support_excerpt is what its slide says, and its suggestion
        a slide that suits better. To repair a held answer, check again with the same question: its
        reads still count.
        """
        with self._lock:
            run = self._held.get(question) or self._ledger.run(
                question, agent=self._name(call), cohort=self._cohort, strict=True
            )
            run.include(self._since_last_check)
            checked = run.answer(answer)
            self._since_last_check = self._ledger.run()
            self._held[question] = run
            if checked["verdict"] == "verified":
                del self._held[question]
        codes = project.seed("codes")
        remarks = ("problems", "warnings", "is_in_doubt")
        faulty = [row for row in checked["details"] if any(row[name] for name in remarks)]
        return {name: checked[name] for name in _OF_A_RUN} | {
            "faults": _plain(faulty),
            "cures": {code: codes[code]["cure"] for code in checked["problems"]},
        }

    def give_verdict(
        self,
        call: Call,
        work_id: str,
        lens_id: str,
        answer: Literal["yes", "no", "abstain"],
        evidence: str,
        location: str | None = None,
        vote: Vote = 1,
    ) -> Record:
        """Answer a lens's question about a work, with the evidence for it. Not of your own work."""
        verdict = {"work_id": work_id, "lens_id": lens_id, "answer": answer, "vote": vote}
        with self._acting(call) as ledger:
            return _stored(
                ledger.add("lens-verdicts", **verdict, evidence=evidence, location=location)
            )

    def judge_sentence(
        self,
        call: Call,
        run_id: str,
        claim_id: str,
        reason: str,
        supported: bool | None = None,
        needs_citation: bool | None = None,
        vote: Vote = 1,
    ) -> Record:
        """Say whether a sentence's slides really say so, or whether it needs a citation at all.

        claim_id is the sentence's position, unless it has an id. Not of your own answers.
        """
        found = {"supported": supported, "needs_citation": needs_citation, "reason": reason}
        with self._acting(call) as ledger:
            return _stored(
                ledger.add("support", run_id=run_id, claim_id=claim_id, vote=vote, **found)
            )

    def file_card(
        self,
        call: Call,
        pattern_key: str,
        title: str,
        source_runs: list[str],
        proposed_patch: str,
        impact_scope: str,
        verify_method: str,
        rollback_method: str,
        grade: Literal["immediate", "approval", "forbidden"] | None = None,
        action: Literal["record", "tidy", "report", "change"] | None = None,
        touches_rules: bool | None = None,
        quotes: list[str] | None = None,
    ) -> Record:
        """Propose a change for a problem that recurs. A known pattern_key folds into its card.

        By default it awaits a human's approval. Set touches_rules if it changes a rule or a gate.
        """
        with self._acting(call) as ledger:
            card = ledger.add(
                "cards",
                pattern_key=pattern_key,
                title=title,
                source_runs=source_runs,
                proposed_patch=proposed_patch,
                impact_scope=impact_scope,
                verify_method=verify_method,
                rollback_method=rollback_method,
                grade=grade,
                action=action,
                touches_rules=touches_rules,
                quotes=quotes,
            )
        return _stored(card)

    def fetch_memory(self) -> Record:
        """Your standing memory: a few pointers, and past mistakes. Fetch it before you start."""
        with Ledger(self._ledger.settings) as ledger:
            return {"memory": ledger.memory()}

    def patch_note(self, call: Call, note: str, blocks: str) -> Record:
        """Edit a note of the vault, by its path there. The edit is guarded and can be undone.

        `blocks` holds one or more of these, each of whose old text stands in the note exactly once:
        <<<<<<< SEARCH
        old text
        =======
        new text
        >>>>>>> REPLACE
        """
        with self._acting(call) as ledger:
            return _stored(ledger.vault().patch(note, blocks))

    def _name(self, call: Call) -> str:
        client = call.session.client_params
        if name := self._agent or (client and " ".join(client.client_info.name.split())):
            return name
        raise BadInput("This client gives no name. Start the server with --by agent:NAME.")

    @contextmanager
    def _acting(self, call: Call) -> Iterator[Ledger]:
        """A connection of its own, since calls run in threads."""
        with Ledger(replace(self._ledger.settings, by=f"agent:{self._name(call)}")) as ledger:
            yield ledger


def _plain(value: object) -> Any:
    return json.loads(json_text(value))


def _stored(row: Record) -> Record:
    return dict(_plain(row))
