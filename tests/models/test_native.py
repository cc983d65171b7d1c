import re

import httpx
import pytest

from tests.models.asking import TOOLS, ask, prompt
from tests.support.endpoint import calls, chunk, chunks, events, says
from trip_designer.models.base import AssistantMessage, ToolCall, ToolMessage, Usage, UserMessage

DINNER = ("add_activity", {"name": "Dinner"})
LUNCH = ("add_activity", {"name": "Lunch"})
PRINTED = '{"name": "add_activity", "arguments": {"name": "Dinner"}}'


def piece(arguments, name="add_activity", **fields):
    return {"tool_calls": [{"function": {"name": name, "arguments": arguments}, **fields}]}


def letter_by_letter(text):
    return chunks(*({"content": letter} for letter in text))


def test_prose_streams_and_calls_are_assembled():
    outcome = ask(calls(DINNER, LUNCH, text="One moment, please."))
    assert outcome.streamed == ["One", " moment,", " please."]
    assert outcome.calls == [DINNER, LUNCH]
    assert outcome.usage == Usage("scripted", 1, 100, 10)


@pytest.mark.parametrize(
    ("sent", "read"),
    [
        ({"day": 3}, {"day": 3}),
        ("", {}),
        (None, {}),
        ('"{\\"day\\": 3}"', {"day": 3}),
        ('{"na', '{"na'),
        ("[1]", "[1]"),
    ],
)
def test_arguments_are_an_object_or_the_text_to_correct(sent, read):
    assert ask(chunks(piece(sent, index=0, id="a"))).calls == [("add_activity", read)]


@pytest.mark.parametrize("index", [{}, {"index": 0}])
@pytest.mark.parametrize("ids", [("a", "b"), ("", ""), ("same", "same")])
def test_calls_are_told_apart_whatever_their_indexes_and_ids(index, ids):
    first, second = ids
    step = chunks(
        piece('{"name":', id=first, **index),
        piece('"Dinner"}', name=None, **index),
        piece('{"name":"Lunch"}', id=second, **index),
    )
    outcome = ask(step)
    assert outcome.calls == [DINNER, LUNCH]
    assert len({call.id for call in outcome.reply.calls}) == 2


def test_interleaved_calls_follow_their_indexes_even_when_names_repeat():
    halves = [(0, '{"name":'), (1, '{"name":'), (0, '"Dinner"}'), (1, '"Lunch"}')]
    assert ask(chunks(*(piece(text, index=index) for index, text in halves))).calls == [DINNER, LUNCH]


def test_a_missing_id_becomes_nine_letters_or_digits():
    assert re.fullmatch("[A-Za-z0-9]{9}", ask(chunks(piece("{}", id=""))).reply.calls[0].id)


def test_extra_content_goes_back_unchanged():
    extra = {"google": {"thought_signature": "c2ln"}}
    made = ask(chunks(piece("{}", id="a", extra_content=extra))).reply.calls
    history = prompt(UserMessage("Hi"), AssistantMessage(calls=made), ToolMessage("a", "Added"))
    assert ask(says("Ok"), asked=history).requests[0]["messages"][2]["tool_calls"][0]["extra_content"] == extra


@pytest.mark.parametrize("cut", [says, letter_by_letter])
@pytest.mark.parametrize(
    "printed",
    [
        PRINTED,
        f"[{PRINTED}]",
        f"```json\n{PRINTED}\n```",
        f"<tool_call>\n{PRINTED}\n</tool_call>",
        f"[TOOL_CALLS][{PRINTED}]",
        f'{{"tool_calls": [{{"type": "function", "function": {PRINTED}}}]}}',
        '<|python_tag|>{"name": "add_activity", "parameters": {"name": "Dinner"}}',
        '<function=add_activity>{"name": "Dinner"}</function>',
        'add_activity({"name": "Dinner"})',
    ],
)
def test_a_printed_call_is_run_and_never_shown(printed, cut):
    outcome = ask(cut(f"Sure.\n{printed}"))
    assert (outcome.reply.text, outcome.calls) == ("Sure.", [DINNER])


@pytest.mark.parametrize("printed", [PRINTED[:-9], PRINTED.replace("add_activity", "book"), f"{PRINTED} Shall I?"])
def test_a_doubtful_printed_call_is_neither_run_nor_shown(printed):
    outcome = ask(says(printed))
    assert outcome.reply.text in ("", "Shall I?")
    assert outcome.calls == []


@pytest.mark.parametrize(
    "text", ["Under <5 km, see [the map](x_y) {or not}.", 'Code:\n```\n{"door": 12}\n```\nKeep it.', "京都\u2028です"]
)
def test_ordinary_text_is_untouched(text):
    assert ask(letter_by_letter(text)).reply.text == text


@pytest.mark.parametrize("cut", [says, letter_by_letter])
@pytest.mark.parametrize("text", [f"<think>Maybe {PRINTED}</think>\n\nHello.", "Hello. <think>and then"])
def test_thinking_is_hidden(text, cut):
    outcome = ask(cut(text))
    assert (outcome.reply.text, outcome.calls) == ("Hello.", [])


def test_a_plain_json_answer_to_a_stream_request_is_read():
    message = {"content": "Ok", "tool_calls": piece("", "undo")["tool_calls"] * 2}
    outcome = ask(httpx.Response(200, json={"choices": [{"message": message}]}))
    assert (outcome.reply.text, outcome.calls) == ("Ok", [("undo", {})] * 2)


def test_a_finish_reason_is_enough_without_done_or_usage():
    outcome = ask(events(chunk({"content": "Hi"}, "stop"), done=False))
    assert (outcome.reply.text, outcome.usage) == ("Hi", Usage("scripted", 1, 0, 0))


def test_instructions_come_first_and_the_situation_joins_the_last_message():
    history = prompt(UserMessage("Hi"), AssistantMessage("Hello"), UserMessage("Add dinner"))
    request = ask(says("Ok"), asked=history).requests[0]
    contents = [message["content"] for message in request["messages"]]
    assert contents == ["You plan trips.", "Hi", "Hello", "Today is 1 Dec.\n\nTraveller: Add dinner"]
    assert request["tools"] == list(TOOLS)


def test_an_untidy_history_is_sent_in_a_form_that_strict_servers_accept():
    history = prompt(
        ToolMessage("gone", "orphan"),
        UserMessage("One"),
        AssistantMessage(),
        UserMessage("Two"),
        AssistantMessage(calls=(ToolCall("undo", '{"cut'), ToolCall("undo", {}))),
        ToolMessage("", "Malformed"),
        UserMessage("Three"),
    )
    messages = ask(says("Ok"), asked=history).requests[0]["messages"]
    assert " ".join(message["role"] for message in messages) == "system user assistant tool tool assistant user"
    sent = messages[2]["tool_calls"]
    assert [call["function"]["arguments"] for call in sent] == ["{}", "{}"]
    results = {message["tool_call_id"]: message["content"] for message in messages[3:5]}
    assert [results[call["id"]] for call in sent] == ["Malformed", "Not run."]
