"""Where the model is, from the settings."""

import ipaddress
import math
import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit

from groundbook.errors import NotSetUp
from groundbook.readers.text import clean
from groundbook.settings import Settings

DEFAULT_TIMEOUT = 600.0
DEFAULT_REQUESTS, _MOST_REQUESTS = 8, 64


@dataclass(frozen=True)
class Endpoint:
    url: str  # without its query, so that a message may show it
    model: str
    timeout: float
    requests: int  # side by side
    query: dict[str, str] = field(repr=False)
    key: str | None = field(repr=False)

    @classmethod
    def of(cls, settings: Settings) -> "Endpoint":
        if not settings.model_url:
            raise NotSetUp(
                "This needs a model, and no endpoint is set. Set GROUNDBOOK_MODEL_URL (such as"
                " http://localhost:8080/v1) and GROUNDBOOK_MODEL, and GROUNDBOOK_MODEL_KEY if it"
                " needs one. There is no default: no text is sent until you say where."
            )
        if not settings.model:
            raise NotSetUp("No model is named. Set GROUNDBOOK_MODEL or give --model.")
        if settings.model_key and not re.fullmatch(r"[!-~]+", settings.model_key):
            raise NotSetUp(
                "GROUNDBOOK_MODEL_KEY holds a space or a character beyond ASCII. Copy it again."
            )
        url, query = _address(settings.model_url)
        timeout = _seconds(settings.model_timeout)
        requests = _requests(settings.model_requests)
        return cls(url, clean(settings.model), timeout, requests, query, settings.model_key)

    @property
    def is_local(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            address = ipaddress.ip_address(host)
        except ValueError:
            return host.rpartition(".")[2] == "localhost"
        return address.is_loopback or address.is_unspecified

    def redact(self, text: str) -> str:
        """A server may echo what it was sent."""
        for secret in filter(None, (self.key, *self.query.values())):
            text = text.replace(secret, "***")
        return text


def _address(given: str) -> tuple[str, dict[str, str]]:
    # No message quotes what was given, which may be a key in the wrong variable.
    try:
        parts = urlsplit(given)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or not given.isprintable() or " " in given:
        raise NotSetUp(
            "GROUNDBOOK_MODEL_URL (--model-url) is not an http:// or https:// address. Write it"
            " like http://localhost:8080/v1."
        )
    if "@" in parts.netloc:
        raise NotSetUp(
            "GROUNDBOOK_MODEL_URL (--model-url) holds a user or a password. Leave them out, and"
            " give the key as GROUNDBOOK_MODEL_KEY."
        )
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return f"{parts.scheme}://{parts.netloc}{path}", dict(parse_qsl(parts.query))


def _seconds(given: str | None) -> float:
    try:
        seconds = DEFAULT_TIMEOUT if given is None else float(given)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 86_400:
        raise NotSetUp(
            f"GROUNDBOOK_MODEL_TIMEOUT (--model-timeout) is {given!r}. Give seconds, above 0 and"
            " up to 86400."
        )
    return seconds


def _requests(given: str | None) -> int:
    if given is None:
        return DEFAULT_REQUESTS
    if not (re.fullmatch("[0-9]{1,3}", given) and 1 <= int(given) <= _MOST_REQUESTS):
        raise NotSetUp(
            f"GROUNDBOOK_MODEL_REQUESTS (--model-requests) is {given!r}. Give a whole number from 1"
            f" to {_MOST_REQUESTS}."
        )
    return int(given)
