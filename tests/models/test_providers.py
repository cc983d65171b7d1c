"""Each provider's endpoint, on loopback, refusing what its documentation or its issue threads say that it refuses."""

import json
import os
import select
import socket
import time
from socketserver import BaseRequestHandler, TCPServer, ThreadingMixIn
from threading import Thread

import httpx
import pytest

from tests.models.asking import Wish, prompt
from tests.support.endpoint import KEY, chunk, chunks, events, fails, says, serving
from tests.support.product import running
from trip_designer.models.base import AssistantMessage, ModelUnavailableError, ToolMessage, Usage, UserMessage
from trip_designer.models.load import load_model
from trip_designer.settings import Settings

DINNER = {"name": "add_activity", "arguments": '{"name": "Dinner", "day": "Day 3"}'}
CALL = {"tool_calls": [{"index": 0, "id": "call_1", "type": "function", "function": DINNER}]}
SSE = {"content-type": "text/event-stream"}
NO_REASONING = (
    "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions."
    " To use function tools, use /v1/responses or set reasoning_effort to 'none'."
)


def model_at(server, **settings):
    return load_model(Settings(**server.settings | settings))


def respond(model, *messages):
    return model.respond(prompt(*messages), Usage(""), print)


def call_then_answer(model):
    first = respond(model)
    said = AssistantMessage(first.text, first.calls, first.extras)
    assert [call.arguments["name"] for call in first.calls] == ["Dinner"]
    return respond(model, UserMessage("Dinner"), said, ToolMessage(first.calls[0].id, "Added")).text


def failure(answer, **settings):
    with serving(answer) as server, pytest.raises(ModelUnavailableError) as caught:
        respond(model_at(server, **settings))
    return caught.value.message, len(server.requests)


def test_openai_gets_no_reasoning_with_tools_once_it_has_asked_for_that():
    def openai(request):
        if "tools" in request.body and request.body.get("reasoning_effort") != "none":
            return fails(400, NO_REASONING, param="reasoning_effort")
        return says("Enjoy") if request.body["messages"][-1]["role"] == "tool" else chunks(CALL)

    with serving(openai) as server:
        model = model_at(server)
        assert call_then_answer(model) == "Enjoy"
        model.fill("Read it.", "A beach", Wish, Usage(""))
    assert [request.body.get("reasoning_effort") for request in server.requests] == [None, "none", "none", None]


THOUGHT = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2VjcmV0"}
COMPLETED = {"type": "response.completed", "response": {"usage": {"input_tokens": 70, "output_tokens": 7}}}


def responses_only(request):
    if request.path != "/v1/responses":
        return fails(404, "This model is only supported in v1/responses and not in v1/chat/completions.")
    if unknown := request.body.keys() - {"model", "input", "tools", "text", "store", "include", "stream"}:
        return fails(400, f"Unknown parameter: {unknown}")
    if "text" in request.body or request.body["input"][-1].get("type") == "function_call_output":
        text = '{"climate": "warm"}' if "text" in request.body else "Enjoy"
        return events({"type": "response.output_text.delta", "delta": text}, COMPLETED, done=False)
    items = [THOUGHT, {"type": "function_call", "id": "fc_1", "call_id": "call_1", **DINNER}]
    done = [{"type": "response.output_item.done", "output_index": n, "item": item} for n, item in enumerate(items)]
    return events({"type": "response.created", "response": {}}, *done, COMPLETED, done=False)


def test_a_model_that_needs_the_responses_api_gets_it_with_its_reasoning_back():
    with serving(responses_only) as server:
        model = model_at(server)
        assert call_then_answer(model) == "Enjoy"
        usage = Usage("")
        assert model.fill("Read it.", "A beach", Wish, usage) == Wish(climate="warm")
    assert usage == Usage("", 1, 70, 7)
    assert [request.path for request in server.requests] == ["/v1/chat/completions", *["/v1/responses"] * 3]
    second = server.requests[2].body
    thought, call, result = second["input"][2:]
    assert (thought, call["call_id"], result["call_id"], result["output"]) == (THOUGHT, "call_1", "call_1", "Added")
    assert (second["store"], second["tools"][0]["name"], second["tools"][0]["strict"]) == (False, "add_activity", False)


def test_a_model_that_always_reasons_goes_to_the_responses_api():
    def openai(request):
        if request.path == "/v1/responses":
            return responses_only(request)
        unsupported = "Unsupported value: 'reasoning_effort' does not support 'none' with this model."
        return fails(400, unsupported if "reasoning_effort" in request.body else NO_REASONING)

    with serving(openai) as server:
        assert call_then_answer(model_at(server)) == "Enjoy"


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"type": "response.failed", "response": {"error": {"message": "Overloaded"}}}, "Overloaded"),
        ({"type": "error", "message": "Overloaded"}, "Overloaded"),
        ({"type": "response.incomplete", "response": {}}, "length limit"),
        ({"type": "response.output_text.delta", "delta": "I have"}, "cut off"),
    ],
)
def test_a_response_that_does_not_complete_is_a_failure(event, cause):
    message, _ = failure(lambda asked: events(event, done=False) if "input" in asked.body else responses_only(asked))
    assert cause in message


def test_a_quota_that_is_used_up_is_not_retried():
    message, requests = failure(lambda _: fails(429, "You exceeded your current quota.", code="insufficient_quota"))
    assert ("billing" in message, "shortly" in message, requests) == (True, False, 1)


@pytest.mark.parametrize(("reason", "cause"), [("length", "length limit"), ("content_filter", "content filter")])
def test_a_cut_answer_says_so_and_none_of_its_calls_runs(reason, cause):
    assert cause in failure(lambda _: chunks(CALL, finish_reason=reason))[0]
    assert cause in failure(lambda _: chunks({"reasoning_content": "Hm"}, finish_reason=reason))[0]
    with serving(lambda _: chunks({"content": "Start at the"}, finish_reason=reason)) as server:
        text, notice = respond(model_at(server)).text.split("\n\n")
    assert (text, cause in notice) == ("Start at the", True)


def deepseek(request):
    messages = request.body["messages"]
    if not all(message.get("reasoning_content") for message in messages if message["role"] == "assistant"):
        return fails(400, "The `reasoning_content` in the thinking mode must be passed back to the API.")
    answer = {"content": "Enjoy"} if messages[-1]["role"] == "tool" else CALL
    return chunks({"reasoning_content": "Let me", "content": None}, {"reasoning_content": " see"}, answer)


def test_deepseek_gets_its_reasoning_back_in_later_turns_too():
    with serving(deepseek) as server, running(**server.settings) as product:
        product.create()
        assert product.say("Add dinner on day 3")["reply"].endswith("Enjoy")
        assert "Let me" not in json.dumps(product.say("And another dinner on day 3"))
    said = [message for message in server.requests[2].body["messages"] if message["role"] == "assistant"]
    assert [message["reasoning_content"] for message in said] == ["Let me see"] * 2


def test_deepseek_accepts_a_turn_that_the_app_answered():
    with serving(deepseek) as server:
        assert respond(model_at(server), UserMessage("Yes"), AssistantMessage("Saved"), UserMessage("Dinner")).calls


def test_a_server_that_gives_reasoning_and_will_not_take_it_back():
    def strict(request):
        if any("reasoning_content" in message for message in request.body["messages"]):
            return fails(400, "'messages.2': property 'reasoning_content' is unsupported")
        return says("Enjoy") if len(request.body["messages"]) > 2 else deepseek(request)

    with serving(strict) as server:
        assert call_then_answer(model_at(server)) == "Enjoy"


def test_openrouter_gets_each_block_of_reasoning_back_whole():
    text = {"type": "reasoning.text", "format": "anthropic-claude-v1", "index": 0}
    sealed = {"type": "reasoning.encrypted", "data": "c2VjcmV0", "id": "call_1", "index": 0}
    fragments = [text | {"text": "Let me", "signature": ""}, text | {"text": " see"}, text | {"signature": "s"}, sealed]

    def openrouter(request):
        if request.body["messages"][-1]["role"] != "tool":
            return chunks(*({"reasoning_details": [fragment]} for fragment in fragments), CALL)
        if request.body["messages"][2].get("reasoning_details") != [
            text | {"text": "Let me see", "signature": "s"},
            sealed,
        ]:
            return fails(400, "Invalid `signature` in `thinking` block")
        return says("Enjoy")

    with serving(openrouter) as server:
        assert call_then_answer(model_at(server)) == "Enjoy"


@pytest.mark.parametrize("raw", [f"Bad schema for {KEY}", json.dumps({"error": {"message": f"Bad schema for {KEY}"}})])
def test_openrouter_gives_the_cause_in_its_metadata(raw):
    message, _ = failure(lambda _: fails(400, "Provider returned error", metadata={"raw": raw}))
    assert "Bad schema for [hidden]" in message


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_azure_gets_its_query_after_the_path_and_its_key_in_its_own_header(ending):
    def azure(request):
        if request.path != "/openai/deployments/mine/chat/completions?api-version=2024-10-21":
            return fails(404, "Resource not found")
        if request.headers["api-key"] != KEY:
            return fails(401)
        return events({"choices": [], "id": "", "object": "", "prompt_filter_results": []}, chunk({"content": "Hi"}))

    with serving(azure) as server:
        url = f"{server.url}/openai/deployments/mine{ending}?api-version=2024-10-21"
        assert respond(model_at(server, openai_base_url=url)).text == "Hi"


def test_azure_serves_responses_at_the_resource_and_a_model_without_reasoning_is_not_asked_for_any():
    def azure(request):
        if request.path.startswith("/openai/deployments/mine/chat/completions"):
            return fails(400, "This model is only supported in v1/responses and not in v1/chat/completions.")
        if request.path != "/openai/v1/responses" or request.headers["api-key"] != KEY:
            return fails(404, "Resource not found")
        if "include" in request.body:
            return fails(400, "Encrypted content is not supported with this model.", param="include")
        return events(
            {"type": "response.output_text.delta", "delta": "Hi"}, {"type": "response.completed", "response": {}}
        )

    with serving(azure) as server:
        url = f"{server.url}/openai/deployments/mine?api-version=2024-10-21"
        assert respond(model_at(server, openai_base_url=url)).text == "Hi"


class Socks5(BaseRequestHandler):
    """Sends every connection to the test's own endpoint."""

    def handle(self):
        client = self.request
        client.recv(99)
        client.sendall(b"\x05\x00")
        self.server.asked_for = client.recv(300)
        client.sendall(b"\x05\x00\x00\x01" + bytes(6))
        with socket.create_connection(self.server.target) as endpoint:
            while data := (ready := select.select([client, endpoint], [], [])[0][0]).recv(65536):
                (endpoint if ready is client else client).sendall(data)


class Proxy(ThreadingMixIn, TCPServer):
    daemon_threads = True


@pytest.fixture
def set_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return lambda url: monkeypatch.setenv("ALL_PROXY", url)


def test_a_socks_proxy_carries_the_call(set_proxy):
    with serving(lambda _: says("Hi")) as server, Proxy(("127.0.0.1", 0), Socks5) as proxy:
        proxy.target = ("127.0.0.1", httpx.URL(server.url).port)
        Thread(target=proxy.handle_request, daemon=True).start()
        set_proxy(f"socks5://127.0.0.1:{proxy.server_address[1]}")
        assert respond(model_at(server)).text == "Hi"
    assert proxy.asked_for.endswith(proxy.target[1].to_bytes(2, "big"))


def test_a_proxy_that_cannot_be_used_is_named(set_proxy):
    set_proxy("socks://ann:hunter22@127.0.0.1:1")
    message, _ = failure(says)
    assert ("ALL_PROXY" in message, "hunter22" in message) == (True, False)
    with Proxy(("127.0.0.1", 0), lambda client, *_: client.recv(99) and client.sendall(b"Not SOCKS")) as proxy:
        Thread(target=proxy.handle_request, daemon=True).start()
        set_proxy(f"socks5://127.0.0.1:{proxy.server_address[1]}")
        assert "the proxy" in failure(says)[0]


@pytest.mark.parametrize(
    ("status", "headers", "filler"), [(200, SSE, b": wait\n\n"), (200, {}, b"\n"), (503, {}, b" ")]
)
def test_an_endpoint_that_only_keeps_the_line_open_meets_the_deadline(status, headers, filler):
    def forever():
        while True:
            yield filler
            time.sleep(0.01)

    message, requests = failure(lambda _: httpx.Response(status, headers=headers, content=forever()), model_timeout=0.1)
    assert ("timed out" in message, requests <= 1) == (True, True)


def test_empty_events_are_passed_over_and_the_connection_serves_the_next_call():
    noise = b"retry: 30\n\n: OPENROUTER PROCESSING\n\nevent: ping\ndata:\n\n"
    with serving(lambda _: httpx.Response(200, headers=SSE, content=noise + says("Hi").content)) as server:
        model = model_at(server)
        assert [respond(model).text, respond(model, UserMessage("Half \ud83d")).text] == ["Hi", "Hi"]
    assert server.requests[0].port == server.requests[1].port
