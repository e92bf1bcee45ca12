"""The interface to the configured chat model, for a program's own prompts."""

from groundbook.llm import (
    BadReply,
    Declined,
    Malformed,
    Model,
    Sampling,
    TimedOut,
    TooLong,
    Truncated,
)

__all__ = [
    "BadReply",
    "Declined",
    "Malformed",
    "Model",
    "Sampling",
    "TimedOut",
    "TooLong",
    "Truncated",
]
