"""What goes back into a model's input."""

from groundbook.database.session import Record
from groundbook.database.thresholds import limit
from groundbook.ledger.connection import Connection


class LearningCalls(Connection):
    def memory(self) -> str:
        """The agent's standing memory, as text for a prompt."""
        from groundbook.learning.memory import entries, prompt

        return prompt(entries(self.database))

    def memory_entries(self) -> list[Record]:
        """The same memory as rows: its pointers, then its mistakes."""
        from groundbook.learning.memory import entries

        return entries(self.database)

    def packet(self, run_id: str, *, budget: int | None = None) -> Record:
        """A run's evidence for a model: `text` within `budget` characters, and what is `cut`."""
        from groundbook.learning.packet import packet

        if budget is None:
            budget = limit(self.database, "packet_chars")
        return packet(self.audit(run_id), budget)

    def audit(self, run_id: str) -> Record:
        """All that the ledger holds of a run: each sentence, step, hash, time and actor."""
        from groundbook.learning.trail import trail

        return trail(self.database, run_id)
