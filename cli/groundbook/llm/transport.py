"""One chat request over HTTP, with its failures turned into Groundbook's."""

import time
from functools import cache

import httpx2

from groundbook.errors import NotSetUp, OutOfReach
from groundbook.llm import failures
from groundbook.llm.endpoint import Endpoint
from groundbook.llm.errors import TimedOut, Unavailable

_CONNECT_SECONDS = 10.0
_PAUSES = (0.5, 1.0)  # before each repeat, unless the server asks for another
# What some endpoints reject, and the name that they want instead. Replies are validated anyway.
_DISPENSABLE = {
    "response_format": None,
    "temperature": None,
    "seed": None,
    "max_tokens": "max_completion_tokens",
}
_certificates = cache(httpx2.create_ssl_context)  # Reading them takes longer than a short request.


class Transport:
    """Not the `openai` package, which repeats what timed out and sends OPENAI_* variables along."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._rejected: set[str] = set()
        key = {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
        try:
            self._client = httpx2.Client(
                base_url=endpoint.url,
                params=endpoint.query,
                headers={"Accept": "application/json", "User-Agent": "groundbook", **key},
                timeout=httpx2.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS),
                verify=_certificates(trust_env=not endpoint.is_local),
                # Neither a redirect nor, for this machine, a proxy may take the text elsewhere.
                follow_redirects=False,
                trust_env=not endpoint.is_local,
            )
        except (httpx2.InvalidURL, ValueError, OSError, ImportError) as error:
            raise NotSetUp(
                f"No connection to {endpoint.url} can be set up ({type(error).__name__}). Check"
                " GROUNDBOOK_MODEL_URL, and the proxy and certificate variables."
            ) from None

    def close(self) -> None:
        self._client.close()

    def post(self, request: dict[str, object]) -> bytes:
        """The reply's body. A server that is down or busy gets two more tries."""
        for pause in _PAUSES:
            try:
                reply = self._send(request)
                break
            except Unavailable as failure:
                seconds = pause if failure.seconds is None else failure.seconds
                if seconds > failures.LONGEST_PAUSE:
                    raise
            time.sleep(seconds)
        else:
            reply = self._send(request)
        if hidden := failures.in_body(self._endpoint, reply):
            raise hidden
        return reply

    def _send(self, request: dict[str, object]) -> bytes:
        """No error keeps its cause, which holds the request and its key."""
        endpoint = self._endpoint
        body = {
            sent_as: value
            for name, value in request.items()
            if (sent_as := _DISPENSABLE[name] if name in self._rejected else name)
        }
        try:
            response = self._client.post("/chat/completions", json=body)
        except httpx2.ReadTimeout:
            raise TimedOut(
                f"The model at {endpoint.url} gave no reply in {endpoint.timeout:g} seconds."
                " Allow more with --model-timeout or GROUNDBOOK_MODEL_TIMEOUT."
            ) from None
        except (httpx2.HTTPError, UnicodeError) as error:
            reason = endpoint.redact(str(error)).rstrip(".")
            raise Unavailable(
                f"Cannot reach the model at {endpoint.url}: {reason}. Check that its server runs,"
                " and GROUNDBOOK_MODEL_URL."
            ) from None
        if response.is_success:
            return response.content
        failure = failures.explain(endpoint, response.status_code, response.text)
        if isinstance(failure, Unavailable):
            failure.seconds = failures.pause_in(response.headers)
        named = {name for name in _DISPENSABLE.keys() & body.keys() if name in response.text}
        if response.status_code not in (400, 422) or not named or type(failure) is not OutOfReach:
            raise failure
        self._rejected |= named
        return self._send(request)
