"""A scripted OpenAI endpoint. Each step answers one HTTP request, so a retry takes a step too.

with scripted(calls(("add_activity", {"name": "Dinner"})), says("Enjoy!")) as endpoint:
    model = load_model(Settings(**endpoint.settings))
"""

import itertools
import json
import re
from collections import deque
from contextlib import contextmanager

import httpcore2
import httpx
import respx
from respx.mocks import HTTPCoreMocker

HOST = "model.test"
KEY = "sk-scripted-0123456789abcdef"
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
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def chunks(*deltas, finish_reason="stop"):
    """A finished stream of raw deltas, such as `{"content": "Hi"}` or `{"tool_calls": [...]}`."""
    return events(*map(chunk, deltas), chunk({}, finish_reason), {"choices": [], "usage": USAGE})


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


def fails(status, message=""):
    """429 and 5xx are retried twice, at once: script three to exhaust the retries."""
    return httpx.Response(status, headers={"retry-after": "0"}, json={"error": {"message": message}})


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
