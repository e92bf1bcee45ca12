"""One chat request through the `openai` package, with its failures turned into Groundbook's."""

from typing import Any

import httpx2
import openai

from groundbook.errors import NotSetUp, OutOfReach
from groundbook.llm import failures
from groundbook.llm.endpoint import Endpoint
from groundbook.llm.errors import RateLimited, TimedOut, Unavailable

_CONNECT_SECONDS = 10.0
# What some endpoints reject, and the name that they want instead. Replies are validated anyway.
_DISPENSABLE = {
    "response_format": None,
    "temperature": None,
    "seed": None,
    "max_tokens": "max_completion_tokens",
}


class _NoReply(openai.OpenAIError):
    """The package lets its own errors through, where it would repeat a request that timed out."""


class _Http(httpx2.Client):
    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        try:
            response = super().send(request, **options)
            if response.is_error:
                response.read()
        except httpx2.ReadTimeout:
            raise _NoReply from None
        if response.is_error and failures.is_lasting(response.status_code, response.text):
            response.headers["x-should-retry"] = "false"  # which the package obeys
        return response


class _Client(openai.OpenAI):
    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        """The package's own would add OPENAI_ORG_ID, OPENAI_CUSTOM_HEADERS and their like."""
        json = "application/json"
        return {"Accept": json, "Content-Type": json, "User-Agent": "groundbook"}


class Transport:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._rejected: set[str] = set()
        try:
            self._client = _Client(
                base_url=endpoint.url,
                # Each of these, if left out, is taken from an OPENAI_* variable.
                api_key=endpoint.key or "none",
                admin_api_key="",
                default_query=endpoint.query,
                timeout=httpx2.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS),
                # Neither a redirect nor, for this machine, a proxy may take the text elsewhere.
                http_client=_Http(follow_redirects=False, trust_env=not endpoint.is_local),
            )
        except (httpx2.InvalidURL, ValueError, OSError, ImportError) as error:
            raise NotSetUp(
                f"No connection to {endpoint.url} can be set up ({type(error).__name__}). Check"
                " GROUNDBOOK_MODEL_URL, and the proxy and certificate variables."
            ) from None

    def close(self) -> None:
        self._client.close()

    def post(self, request: dict[str, object]) -> bytes:
        """The reply's body. No error keeps its cause, which holds the request and its key."""
        endpoint = self._endpoint
        authorization = f"Bearer {endpoint.key}" if endpoint.key else openai.Omit()
        while True:
            body = {
                sent_as: value
                for name, value in request.items()
                if (sent_as := _DISPENSABLE[name] if name in self._rejected else name)
            }
            try:
                reply: bytes = self._client.post(
                    "/chat/completions",
                    cast_to=bytes,
                    body=body,
                    options={"headers": {"Authorization": authorization}},
                )
            except openai.APIStatusError as error:
                status, said = error.status_code, error.response.text
                failure = failures.explain(endpoint, status, said)
                if isinstance(failure, RateLimited):
                    failure.seconds = failures.pause_in(error.response.headers)
                named = {name for name in _DISPENSABLE.keys() & body.keys() if name in said}
                if status not in (400, 422) or not named or type(failure) is not OutOfReach:
                    raise failure from None
                self._rejected |= named
            except _NoReply:
                raise TimedOut(
                    f"The model at {endpoint.url} gave no reply in {endpoint.timeout:g} seconds."
                    " Allow more with --model-timeout or GROUNDBOOK_MODEL_TIMEOUT."
                ) from None
            except (openai.OpenAIError, httpx2.HTTPError, UnicodeError) as error:
                reason = endpoint.redact(str(error.__cause__ or error)).rstrip(".")
                raise Unavailable(
                    f"Cannot reach the model at {endpoint.url}: {reason}. Check that its server"
                    " runs, and GROUNDBOOK_MODEL_URL."
                ) from None
            else:
                if hidden := failures.in_body(endpoint, reply):
                    raise hidden
                return reply
