"""What a language model is shown of a long conversation."""

import json
from dataclasses import replace
from itertools import pairwise
from os.path import commonprefix

from tests.support.endpoint import calls, chunks, says
from tests.support.product import LISBON, with_model
from tests.support.readings import reads
from trip_designer.models.base import ContextTooSmallError
from trip_designer.tools.call import Call
from trip_designer.tools.executor import Caller


def edits(turns):
    for number in range(turns):
        yield calls(("add_activity", {"name": f"Stop {number}", "day": number % 8 + 1}))
        yield says("That suits the day well, and leaves time for the old town. " * 12)


def talk(product, turns):
    reads(product)
    product.create(LISBON)
    for number in range(turns):
        product.say(f"Wish number {number}: add a stop.")


def written(request):
    return json.dumps([request["tools"], request["messages"]])


def test_a_long_conversation_fits_keeps_old_words_and_repeats_its_prefix():
    with with_model(*edits(50), context_tokens=20_000) as product:
        talk(product, 50)
    requests = [written(request) for request in product.requests]
    assert max(map(len, requests)) < 20_000 * 3.5
    assert "[Abridged]" in requests[-1]
    assert all(f"Wish number {turn - 25}:" in requests[2 * turn] for turn in range(25, 50))
    repeated = sum(len(commonprefix(pair)) for pair in pairwise(requests))  # noqa: RUF071 (not paths)
    assert repeated / sum(map(len, requests[1:])) > 0.85
    for messages in (request["messages"] for request in product.requests):
        called = [call["id"] for message in messages for call in message.get("tool_calls", [])]
        assert called == [message["tool_call_id"] for message in messages if message["role"] == "tool"]


def test_a_long_trip_is_cut_to_what_the_message_is_about():
    with with_model(says("Hello.")) as product:
        product.create(end_date="2027-05-20")
        stops = [Call(name="add_activity", arguments={"name": f"Stop {n}", "day": n // 9 + 1}) for n in range(800)]
        product.services.executor.run(stops, product.trip_id, Caller())
        product.say("What about stop 717?")
    shown = product.requests[0]["messages"][-1]["content"]
    assert ("Stop 717" in shown, "are not listed" in shown, len(shown) < 16_000) == (True, True, True)


def test_a_context_that_turns_out_smaller_is_trimmed_to_and_remembered(monkeypatch):
    with with_model(*edits(32)) as product:
        talk(product, 30)
        model, refused = product.services.model, []
        respond = model.respond

        def strict(prompt, *rest):
            if sum(len(message.text) for message in prompt.messages) > 18_000:
                refused.append(prompt)
                raise ContextTooSmallError("Too long.", tokens=12_000)
            return respond(prompt, *rest)

        monkeypatch.setattr(model, "respond", strict)
        assert all(product.say("another stop")["changes"] for _ in range(2))
    assert len(refused) == 1


def test_a_providers_own_fields_come_back_in_later_turns_and_reach_no_client(monkeypatch):
    with with_model(*edits(2)) as product:
        model = product.services.model
        respond = model.respond
        monkeypatch.setattr(
            model, "respond", lambda *given: replace(respond(*given), extras={"reasoning_content": "Hmm"})
        )
        talk(product, 2)
        assert "Hmm" not in product.http.get(f"/api/conversations/{product.conversation_id}").text
    calling = [message for message in product.requests[-1]["messages"] if message.get("tool_calls")]
    assert [message["reasoning_content"] for message in calling] == ["Hmm", "Hmm"]


def test_an_id_that_a_server_gives_twice_is_replaced_once_and_for_all():
    def look():
        return chunks({"tool_calls": [{"index": 0, "id": "call_0", "function": {"name": "get_itinerary"}}]})

    with with_model(look(), says("Empty."), look(), says("Still."), says("Bye.")) as product:
        talk(product, 3)
    ids = [[m["tool_call_id"] for m in request["messages"] if m["role"] == "tool"] for request in product.requests]
    assert ids[-1] == ids[-2]
    assert len(set(ids[-1])) == 2
