import socket
import traceback

import httpx
import httpx2
import pytest

from tests.models.asking import ask, prompt
from tests.support.endpoint import KEY, chunk, cut_off, events, fails, says, scripted
from trip_designer.models.base import ModelUnavailableError, Usage
from trip_designer.models.load import load_model
from trip_designer.settings import Settings


def failure(*steps, **settings):
    with pytest.raises(ModelUnavailableError) as caught:
        ask(*steps, **settings)
    return caught.value


def test_overload_is_retried_twice():
    assert ask(fails(429), fails(503), says("Hi")).reply.text == "Hi"


def test_retries_back_off(monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    failure(*[httpx.Response(500)] * 3)
    assert len(waits) == 2
    assert 0 < waits[0] < waits[1]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([fails(401, f"Incorrect API key provided: {KEY}")], "rejected the API key"),
        ([fails(400, "API key not valid")], "rejected the API key"),
        ([fails(404)], "does not know the model 'scripted'"),
        ([fails(400, "gemma does not support tools")], "TRIP_DESIGNER_TOOL_MODE=json"),
        ([fails(429)] * 3, "rate limiting"),
        ([fails(500, f"no worker for {KEY}")] * 3, "server error (HTTP 500: no worker for [hidden])"),
        ([cut_off("I have add")], "cut off"),
        ([events(chunk({"content": "I"}), {"error": {"message": f"Overloaded {KEY}"}})], "Overloaded"),
        ([httpx.Response(200, html="<h1>Welcome</h1>")], "chat format"),
        ([httpx.Response(200, json={"status": "ok"})], "chat format"),
        ([events({"choices": [7]})], "chat format"),
    ],
)
def test_a_failure_names_its_cause_and_never_the_key(steps, cause):
    error = failure(*steps)
    assert cause in error.message
    assert KEY not in "".join(traceback.format_exception(error))


def test_credentials_in_the_url_and_masked_keys_stay_hidden(caplog):
    caplog.set_level("INFO")
    echo = fails(403, "denied for hunter22, key abc****wxyz")
    message = failure(echo, openai_base_url="http://ann:hunter22@model.test/v1").message
    assert "model.test" in message
    assert not any(secret in message + caplog.text for secret in ("hunter22", "ann:", "wxyz"))


@pytest.mark.parametrize(("listening", "cause"), [(False, "could not be reached"), (True, "timed out")])
def test_a_dead_or_silent_endpoint_is_named(listening, cause):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if listening:
            server.listen()
        url = f"http://127.0.0.1:{server.getsockname()[1]}/v1"
        assert cause in failure(openai_base_url=url, model_timeout=0.2).message


@pytest.mark.parametrize(("name", "value"), [("openai_base_url", "http://:8080/v1"), ("openai_api_key", "k…y")])
def test_a_setting_that_cannot_be_sent_is_named(name, value):
    assert name.upper() in failure(**{name: value}).message


def test_a_refused_parameter_is_dropped_for_good():
    with scripted(fails(400, "Unknown field: stream_options"), says("A"), says("B")) as endpoint:
        model = load_model(Settings(**endpoint.settings))
        assert [model.respond(prompt(), Usage(""), print).text for _ in "AB"] == ["A", "B"]
    assert ["stream_options" in request for request in endpoint.requests] == [True, False, False]


@pytest.mark.parametrize("steps", [[], [says("A"), says("B")]])
def test_the_script_fails_on_an_extra_call_or_a_step_left_over(steps):
    with pytest.raises(AssertionError, match="called 1 times"), scripted(*steps) as endpoint:
        httpx2.post(f"{endpoint.settings['openai_base_url']}/chat/completions", json={})
