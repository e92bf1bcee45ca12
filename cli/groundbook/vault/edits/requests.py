"""What a `wiki` command asks for. It is plain data, so that it can wait in the queue."""

import hashlib
from dataclasses import dataclass, field

from groundbook.errors import BadInput


@dataclass(frozen=True)
class EditRequest:
    kind: str
    notes: list[str]
    instruction: str | None = None
    text: str | None = None  # patch, replace: the blocks, or the new text
    # A new name, or what a model would otherwise choose: a folder, keywords, or headings.
    choices: list[str] = field(default_factory=list)
    join: bool = False
    into: str | None = None
    allow_shrink: bool = False
    allow_link_loss: bool = False
    text_from: str = "The patch"  # for messages
    # Of the request as it was given. It outlasts the placing of its notes, and tells a repeat.
    sha256: str = ""

    def __post_init__(self) -> None:
        if not self.sha256:
            given = ascii({name: value for name, value in vars(self).items() if value})
            object.__setattr__(self, "sha256", hashlib.sha256(given.encode()).hexdigest())
        said = (self.instruction or "").strip()
        if len(said.splitlines()) > 1:
            raise BadInput("An instruction is one line. For more, use wiki patch or wiki replace.")
        if not said and (self.kind == "rewrite" or self.needs_model):
            raise BadInput(f"wiki {self.kind} needs a one-line instruction. See its --help.")
        if not self.notes:
            raise BadInput(f"wiki {self.kind} needs a note.")
        if self.kind == "merge" and len(self.notes) < 2:
            raise BadInput("A merge takes two or more different notes.")

    @property
    def needs_model(self) -> bool:
        from groundbook.vault.notes import titles

        if self.kind == "rewrite":
            return not titles.is_asked(self.instruction or "")
        is_open = not (self.choices or self.join)
        return is_open and self.kind in ("reclassify", "rekeyword", "merge", "split")
