"""The client for any OpenAI-compatible endpoint. Importing it does not import `httpx2`.

with Model(settings) as model:
    text = model.text("ask", {"question": question, "slides": slides})
    vote = model.structured("vote", {"scene": scene}, Vote, Sampling(temperature=0.8, seed=2))
"""

from groundbook.llm.client import Model, Sampling
from groundbook.llm.errors import BadReply, Declined, Malformed, TimedOut, TooLong, Truncated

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
