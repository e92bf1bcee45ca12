"""Asking a model: the prompt is a file, all else is data, and there are no tools."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self, TypeVar

from groundbook.errors import NotSetUp, install_extra
from groundbook.llm import replies
from groundbook.llm.endpoint import Endpoint
from groundbook.llm.spending import Spent
from groundbook.llm.usage import Meter
from groundbook.readers.text import read_text
from groundbook.settings import Settings
from groundbook.writers.json_values import json_text

T = TypeVar("T")
PROMPTS = Path(__file__).parent / "prompts"
_EXAMPLE = re.compile(r"^## Example (message|reply)$", re.MULTILINE)
_ROLES = {"message": "user", "reply": "assistant"}


@dataclass(frozen=True)
class Sampling:
    """For independent votes, raise `temperature` and give each its own `seed`."""

    temperature: float = 0.0
    seed: int | None = None
    max_tokens: int | None = None


_GREEDY = Sampling()


class Model:
    """Each request stands alone: it holds one prompt and its data, and nothing of an earlier one.

    `prompt` is the name of a file in llm/prompts/, without `.md`, or a path. It is the system
    message, as written. `data` is the user message, as JSON, so that no document can pose as a
    part of the prompt. Sections `## Example message` and `## Example reply` at the file's end are
    sent as earlier turns, which a small model follows far better than instructions.

    Making one raises `BadInput` if no model is configured, and sends nothing. A request raises
    `OutOfReach`, which is a `BadReply` if the model was reached.
    """

    def __init__(self, settings: Settings) -> None:
        endpoint = Endpoint.of(settings)
        try:
            from groundbook.llm.transport import Transport
        except ImportError as error:
            raise NotSetUp(
                f"The model client needs the package {error.name}. {install_extra('model')}"
            ) from None
        self.name = endpoint.model
        self.actor = f"agent:{' '.join(endpoint.model.split())}"
        self._transport = Transport(endpoint)
        self._meter = Meter()
        self.width = endpoint.requests  # how many may run side by side
        self.spent = Spent()

    def close(self) -> None:
        """Close its connections, as the end of a `with` block does."""
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def text(
        self, prompt: str | Path, data: Mapping[str, object], sampling: Sampling = _GREEDY
    ) -> str:
        """The whole reply, never blank, and neither trimmed nor normalised."""
        return self._complete(_messages(prompt), data, sampling)

    def structured(
        self,
        prompt: str | Path,
        data: Mapping[str, object],
        shape: type[T],
        sampling: Sampling = _GREEDY,
    ) -> T:
        """The reply as a `shape`: a msgspec Struct, a dataclass or a TypedDict."""
        schema = replies.schema_of(shape)
        wanted = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
        text = self._complete(_messages(prompt, shape), data, sampling, response_format=wanted)
        return replies.structure_of(text, shape)

    def message(
        self, prompt: str | Path, data: Mapping[str, object], shape: type | None = None
    ) -> str:
        """All the text that such a request would hold."""
        return "".join(turn["content"] for turn in _messages(prompt, shape)) + json_text(dict(data))

    def _complete(
        self,
        opening: list[dict[str, str]],
        data: Mapping[str, object],
        sampling: Sampling,
        **more: object,
    ) -> str:
        sendable = json_text(dict(data)).encode(errors="replace").decode()
        messages = [*opening, {"role": "user", "content": sendable}]
        options = {name: value for name, value in asdict(sampling).items() if value is not None}
        request = {"model": self.name, "messages": messages, **options, **more}
        body = self._transport.post(request)
        prefix = "".join(message["content"] for message in opening)
        self.spent.add(prefix + sendable, body)
        self._meter.require_whole(prefix, sendable, body)
        return replies.text_of(body)


def _read(prompt: str | Path) -> str:
    return read_text(prompt if isinstance(prompt, Path) else PROMPTS / f"{prompt}.md")


def _messages(prompt: str | Path, shape: type | None = None) -> list[dict[str, str]]:
    instructions, *examples = _EXAMPLE.split(_read(prompt))
    if shape:  # The schema is in the prompt too, since many servers pass over response_format.
        instructions += f"\n{_read('structured')}{json_text(replies.schema_of(shape))}"
    return [{"role": "system", "content": instructions}] + [
        {"role": _ROLES[side], "content": text.strip()}
        for side, text in zip(examples[::2], examples[1::2], strict=True)
    ]
