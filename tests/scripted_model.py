"""An OpenAI-compatible server on loopback that replies from a script and records each request.

    def test_it(scripted_model, cli):
        scripted_model.say("Text.", {"a": "JSON"}, Reply("Cut", finish_reason="length"))
        cli("ask", "Why?")
        assert scripted_model.requests[0].data["question"] == "Why?"

The fixture points the GROUNDBOOK_MODEL* variables at it, for child processes too. An entry of the
script may be a function of the request; it runs in the request's own thread, so it can wait at a
barrier. `scripted_model.otherwise` replies once the script has run out.
"""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

NAME = "scripted"
KEY = "sk-scripted-0123456789"
_LONGEST_WAIT = 60  # Only so that a broken test ends.


@dataclass
class Request:
    path: str
    headers: dict  # by lower-case name
    body: dict

    @property
    def prompt(self):
        return self.body["messages"][0]["content"]

    @property
    def data(self):
        return json.loads(self.body["messages"][-1]["content"])


@dataclass
class Reply:
    """A chat completion. `message` adds fields to its message, such as `refusal`."""

    content: object
    finish_reason: str | None = "stop"
    message: dict = field(default_factory=dict)
    usage: dict | None = None


@dataclass
class Raw:
    """Any HTTP response. A body that is not bytes is sent as JSON."""

    status: int
    body: object = b""
    headers: dict = field(default_factory=dict)


def error(status, message, **fields):
    """An error as OpenAI words it. The header spares the test the client's pause before a retry."""
    return Raw(status, {"error": {"message": message, **fields}}, {"retry-after-ms": "1"})


class Pause:
    """An entry that holds its request until `release()`, and then gives `reply`."""

    def __init__(self, reply="Late."):
        self.reply, self._reached, self._released = reply, threading.Event(), threading.Event()

    def __call__(self, request):
        self._reached.set()
        self._released.wait(_LONGEST_WAIT)
        return self.reply

    def wait_until_reached(self):
        assert self._reached.wait(_LONGEST_WAIT), "The request never came."

    def release(self):
        self._released.set()


class ScriptedModel:
    def __init__(self):
        self.requests = []
        self.otherwise = None
        self.faults = []
        self._script = deque()
        self._pauses = []
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.model = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def say(self, *entries):
        self._script.extend(entries)
        self._pauses += [entry for entry in entries if isinstance(entry, Pause)]

    def close(self):
        for pause in self._pauses:
            pause.release()
        self._server.shutdown()
        self._server.server_close()

    def respond(self, request):
        with self._lock:
            self.requests.append(request)
            entry = self._script.popleft() if self._script else self.otherwise
        try:
            assert entry is not None, f"No reply is scripted for request {len(self.requests)}."
            while callable(entry):
                entry = entry(request)
        except Exception as fault:
            self.faults.append(fault)
            return error(400, "The script failed.")
        if isinstance(entry, Raw):
            return entry
        if not isinstance(entry, Reply):
            entry = Reply(entry if isinstance(entry, str) else json.dumps(entry))
        message = {"role": "assistant", "content": entry.content, **entry.message}
        choice = {"index": 0, "message": message, "finish_reason": entry.finish_reason}
        body = {"object": "chat.completion", "model": NAME, "choices": [choice]}
        return Raw(200, body | {"usage": entry.usage})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        raw = self.server.model.respond(Request(self.path, headers, body))
        content = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
        with suppress(ConnectionError):  # The client may have been killed meanwhile.
            self.send_response(raw.status)
            usual = {"Content-Type": "application/json", "Content-Length": len(content)}
            for name, value in (usual | raw.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        """The requests are recorded, and need no log."""


@pytest.fixture
def scripted_model(monkeypatch):
    model = ScriptedModel()
    monkeypatch.setenv("GROUNDBOOK_MODEL_URL", model.url)
    monkeypatch.setenv("GROUNDBOOK_MODEL", NAME)
    monkeypatch.setenv("GROUNDBOOK_MODEL_KEY", KEY)
    monkeypatch.setenv("GROUNDBOOK_MODEL_REQUESTS", "1")  # A script is played in order.
    yield model
    model.close()
    assert not model.faults
