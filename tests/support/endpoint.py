"""A scripted OpenAI endpoint. Each step answers one HTTP request, so a retry takes a step too.

with scripted(calls(("add_activity", {"name": "Dinner"})), says("Enjoy!")) as endpoint:
    model = load_model(Settings(**endpoint.settings))
"""

import itertools
import json
import re
from collections import deque
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import httpcore2
import httpx
import respx
from respx.mocks import HTTPCoreMocker

HOST = "model.test"
KEY = "sk-scripted-0123456789abcdef"
ENVELOPE = {"id": "answer", "object": "chat.completion.chunk", "created": 1, "model": "scripted"}
USAGE = {"prompt_tokens": 100, "completion_tokens": 10}

_call_numbers = itertools.count(1)


class HTTPCore2Mocker(HTTPCoreMocker):
    """respx patches httpcore, but openai sends through httpcore2."""

    name = "scripted-httpcore2"
    targets = ("httpcore2._sync.connection_pool.ConnectionPool",)
    target_methods = ("handle_request",)

    @classmethod
    def from_sync_httpx_response(cls, httpx_response, target, **kwargs):
        return httpcore2.Response(
            httpx_response.status_code, headers=httpx_response.headers.raw, content=httpx_response.stream
        )


def events(*payloads, done=True):
    """A stream of exactly these server-sent events."""
    lines = [json.dumps(payload, ensure_ascii=False) for payload in payloads] + ["[DONE]"] * done
    body = "".join(f"data: {line}\n\n" for line in lines)
    return httpx.Response(200, headers={"content-type": "text/event-stream"}, content=body.encode())


def chunk(delta, finish_reason=None):
    return {**ENVELOPE, "choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def chunks(*deltas, finish_reason="stop"):
    """A finished stream of raw deltas, such as `{"content": "Hi"}` or `{"tool_calls": [...]}`."""
    return events(*map(chunk, deltas), chunk({}, finish_reason), {**ENVELOPE, "choices": [], "usage": USAGE})


def _words(text):
    return [{"content": word} for word in re.findall(r"\s*\S+|\s+", text)]


def says(text):
    return chunks(*_words(text))


def calls(*named_arguments, text=""):
    """Tool calls as `(name, arguments)`; arguments given as a string are sent as they are."""
    deltas = _words(text)
    for index, (name, arguments) in enumerate(named_arguments):
        written = arguments if isinstance(arguments, str) else json.dumps(arguments)
        opening = {"id": f"call_{next(_call_numbers)}", "type": "function", "function": {"name": name}}
        pieces = [{"function": {"arguments": written[at : at + 16]}} for at in range(0, len(written), 16)]
        deltas += [{"tool_calls": [{"index": index, **piece}]} for piece in (opening, *pieces)]
    return chunks(*deltas, finish_reason="tool_calls")


def answers_json(value):
    """For `fill`, or for json mode: `{"calls": [{"name": ..., "arguments": {...}}], "reply": "..."}`."""
    return says(json.dumps(value))


def fails(status, message="", **fields):
    """429 and 5xx are retried twice, at once: script three to exhaust the retries."""
    return httpx.Response(status, headers={"retry-after-ms": "1"}, json={"error": {"message": message, **fields}})


def cut_off(text):
    return events(*map(chunk, _words(text)), done=False)


class ScriptedEndpoint:
    def __init__(self, steps):
        self.steps = deque(steps)
        self.requests = []
        self.settings = {"model": "scripted", "openai_base_url": f"http://{HOST}/v1", "openai_api_key": KEY}

    def answer(self, request):
        self.requests.append(json.loads(request.content))
        return self.steps.popleft() if self.steps else fails(400, "The script has no step left.")


@contextmanager
def scripted(*steps):
    """Fails unless the model is called exactly once a step. Requests to other hosts pass through."""
    endpoint = ScriptedEndpoint(steps)
    with respx.mock(using=HTTPCore2Mocker.name, assert_all_called=False) as router:
        router.route(host=HOST).mock(side_effect=endpoint.answer)
        router.route().pass_through()
        yield endpoint
    made = len(endpoint.requests)
    assert made == len(steps), f"the script has {len(steps)} steps, but the model was called {made} times"


@contextmanager
def serving(answer):
    """A real server on loopback, for what depends on the request or the socket. `answer(request)` gives a step."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            request = SimpleNamespace(path=self.path, headers=self.headers, body=body, port=self.client_address[1])
            requests.append(request)
            response = answer(request)
            self.send_response_only(response.status_code)
            for name, value in {**response.headers, "transfer-encoding": "chunked"}.items():
                if name != "content-length":
                    self.send_header(name, value)
            self.end_headers()
            with suppress(ConnectionError):
                for piece in itertools.chain(response.stream, [b""]):
                    self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        settings = {"model": "served", "openai_base_url": f"{url}/v1", "openai_api_key": KEY}
        try:
            yield SimpleNamespace(url=url, requests=requests, settings=settings)
        finally:
            server.shutdown()
