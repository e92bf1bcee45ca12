"""From the body of a reply to its text or its structure, or to an error."""

import re
from typing import Annotated, Any, TypeVar

import msgspec

from groundbook.llm.errors import Declined, Malformed, NoCompletion, Truncated
from groundbook.readers.answers.reasoning import without_reasoning

T = TypeVar("T")
_COMPLETE = ("stop", "eos", "eos_token", "end_turn", "stop_sequence")
_CUT_OFF = ("length", "max_tokens", "model_length")
_FENCED = re.compile(r"\s*```(?:json)?\s(.*)```\s*", re.DOTALL | re.IGNORECASE)
_CURE = "Try again, or use another model."


class _Part(msgspec.Struct):
    type: str
    text: str = ""


class _Message(msgspec.Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    tool_calls: list[Any] | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: Annotated[list[_Choice], msgspec.Meta(min_length=1)]


def text_of(body: bytes) -> str:
    try:
        choice = msgspec.json.decode(body, type=_Completion).choices[0]
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise NoCompletion(
            "The model's reply is no chat completion. Check that GROUNDBOOK_MODEL_URL is an"
            " OpenAI-compatible endpoint; it usually ends in /v1."
        ) from None
    message, reason = choice.message, choice.finish_reason
    if message.refusal or reason in ("content_filter", "refusal"):
        raise Declined("The model refused to reply. Reword the request, or use another model.")
    if reason in _CUT_OFF:
        raise Truncated(
            "The model's reply was cut off at its length limit, and is not used. Ask for less at"
            " once, or use a model with a longer context."
        )
    if message.tool_calls:
        raise Malformed(f"The model called a tool, though it was given none. {_CURE}")
    if reason not in _COMPLETE:
        raise Malformed(f"The model's server does not say that the reply is complete. {_CURE}")
    content = message.content or ""
    if isinstance(content, list):
        content = "".join(part.text for part in content if part.type == "text")
    if not (text := without_reasoning(content)).strip():
        raise Malformed(f"The model's reply is empty. {_CURE}")
    return text


def structure_of(text: str, shape: type[T]) -> T:
    fenced = _FENCED.fullmatch(text)
    try:
        return msgspec.json.decode(fenced[1] if fenced else text, type=shape)
    except msgspec.ValidationError as error:
        # The library's message may quote a value, and so the user's text. Its path cannot.
        missing = re.match(r"Object missing required field `(\w+)`", str(error))
        path = re.search(r" - at `(\$[\w.\[\]]*)`\Z", str(error))
        fault = f"lacks the field {missing[1]}" if missing else "has a value that does not fit"
        raise Malformed(
            f"The model's reply {fault} at {path[1] if path else '$'}. {_CURE}"
        ) from None
    except (msgspec.DecodeError, RecursionError):
        raise Malformed(f"The model's reply is not the JSON that was asked for. {_CURE}") from None


def schema_of(shape: type) -> dict[str, Any]:
    """A JSON schema with the object itself at its root, where endpoints want it."""
    schema = msgspec.json.schema(shape)
    if "$ref" in schema:
        schema |= schema["$defs"][schema.pop("$ref").rpartition("/")[2]]
    return schema
