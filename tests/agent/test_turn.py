import pytest

from tests.support.endpoint import KEY, calls, chunks, cut_off, fails, says
from tests.support.product import LISBON, running, with_model

DINNER = ("add_activity", {"name": "Dinner", "day": "Day 3"})


def test_a_change_streams_before_the_second_model_call_and_the_tokens_are_the_reply():
    with with_model(calls(DINNER), says("I've added dinner. Enjoy it! Book ahead.")) as product:
        product.create()
        events = product.stream("dinner on day 3")
    assert [name for name, _ in events] == ["change", "plan", "token", "token", "token", "token", "done"]
    done = events[-1][1]
    assert done["reply"] == "Added Dinner: Day 3, Fri 12 Feb, 19:30\n\nI've added dinner. Enjoy it! Book ahead."
    assert "".join(data["text"] for name, data in events if name == "token") == done["reply"]
    assert done["usage"]["model_calls"] == 2


def test_a_refused_call_that_the_model_calls_done_is_reported_as_not_done():
    with with_model(calls(("add_activity", {"name": "Zoo", "day": "Day 9"}), text="Done!")) as product:
        product.create()
        reply = product.say("zoo on day 9")["reply"]
    assert "Done" not in reply
    assert "Nothing was changed" in reply


def test_the_same_call_twice_in_a_batch_adds_once():
    with with_model(calls(DINNER, DINNER), says("")) as product:
        product.create()
        product.say("dinner on day 3")
        assert len(product.schedule()) == 1


def test_a_model_may_read_first_and_write_one_call_a_round():
    lunch = ("add_activity", {"name": "Lunch", "day": 2})
    with with_model(calls(("get_itinerary", {"day": 3})), calls(lunch), calls(DINNER), says("")) as product:
        product.create()
        turn = product.say("lunch day 2, dinner day 3")
        assert turn["reply"] == "Added Lunch: Day 2, Thu 11 Feb, 12:30\nAdded Dinner: Day 3, Fri 12 Feb, 19:30"
        assert "Friday 12 Feb" in product.requests[1]["messages"][-1]["content"]
        product.call("undo")
        assert product.schedule() == []


def test_a_malformed_call_goes_back_to_be_corrected():
    broken = {"index": 0, "id": "a", "function": {"name": "add_activity", "arguments": '{"name": "Din'}}
    with with_model(chunks({"tool_calls": [broken]}), calls(DINNER), says("")) as product:
        product.create()
        turn = product.say("dinner on day 3")
    assert [call["ok"] for call in turn["tool_calls"]] == [False, True]
    assert turn["reply"] == "Added Dinner: Day 3, Fri 12 Feb, 19:30"


def test_a_fault_that_is_never_corrected_is_told():
    with with_model(calls(DINNER, ("add_activity", {"name": "Spa", "day": "someday"})), says("All done!")) as product:
        product.create()
        assert "Not done (Spa)" in product.say("dinner day 3, spa someday")["reply"]


def test_a_turn_stops_at_its_limits():
    with with_model(*(calls(("get_itinerary", {})) for _ in range(8)), calls(*[DINNER] * 101)) as product:
        product.create()
        assert "8 model calls" in product.say("look")["reply"]
        assert "100 tool calls" in product.say("eat")["reply"]
        assert product.schedule() == []


@pytest.mark.parametrize("failure", [lambda: fails(401, f"Incorrect API key: {KEY}"), lambda: cut_off("Enjoy the")])
def test_a_failed_endpoint_names_what_was_saved_and_the_conversation_goes_on(failure, caplog):
    with with_model(calls(DINNER), failure(), says("Hello again.")) as product:
        product.create()
        response = product.post_chat("dinner on day 3")
        error = response.json()["error"]
        assert (response.status_code, error["code"], len(error["changes"])) == (502, "model_unavailable", 1)
        assert "Already saved: Added Dinner" in error["message"]
        assert KEY not in response.text + caplog.text
        product.conversation_id = error["conversation_id"]
        assert product.say("hello")["reply"] == "Hello again."


def test_a_stream_closes_with_the_error():
    with with_model(calls(DINNER), cut_off("Enjoy")) as product:
        product.create()
        name, data = product.stream("dinner on day 3")[-1]
    assert (name, data["error"]["code"]) == ("error", "model_unavailable")


def test_another_process_resumes_a_conversation_and_its_open_question():
    with with_model(calls(("add_activity", {"name": "Hike", "day": "Day 10"}))) as first:
        first.create(LISBON)
        first.say("hike on day 10")
    with running() as second:
        stored = second.http.get(f"/api/conversations/{first.conversation_id}").json()
        assert stored["turns"][0]["tool_calls"][0]["error"]["code"] == "outside_trip"
        second.conversation_id = first.conversation_id
        second.say(stored["options"][0])
        assert second.schedule() == [("Hike", "2027-01-15T09:00")]
