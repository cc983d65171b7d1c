import pytest

from tests.models.asking import ask
from tests.support.endpoint import events, fails
from trip_designer.models.base import ContextTooSmallError
from trip_designer.models.complaints import Complaint

TOO_LONG = [
    ("This model's maximum context length is 8192 tokens. However, your messages resulted in 9545 tokens.", 8192),
    ("'max_tokens' is too large: 600. This model's maximum context length is 8,192 tokens", 8192),
    ("Your input exceeds the context window of this model.", None),
    ("Input tokens exceed the configured limit of 8192 tokens. Your messages resulted in 9545 tokens.", 8192),
    ("prompt is too long: 9545 tokens > 8192 maximum", 8192),
    ("The input token count (9545) exceeds the maximum number of tokens allowed (8192).", 8192),
    ("This model's maximum prompt length is 8192 but the request contains 9545 tokens.", 8192),
    ("Prompt contains 9545 tokens, too large for model with 8192 maximum context length", 8192),
    ("request (9545 tokens) exceeds the available context size (8192 tokens), try increasing it", 8192),
    ({"message": "the request exceeds the available context size", "n_prompt_tokens": 9545, "n_ctx": 8192}, 8192),
    ("Requested tokens (9545) exceed context window of 8192", 8192),
    ("Trying to keep the first 9545 tokens, but the model is loaded with context length of only 8192 tokens", 8192),
    ("The input (9545 tokens) is longer than the model's context length (8192 tokens).", 8192),
    ("The decoder prompt (length 9545) is longer than the maximum model length of 8192.", 8192),
    ("`inputs` tokens + `max_new_tokens` must be <= 8192. Given: 9545 `inputs` tokens", 8192),
    ("Please reduce the length of the messages or completion. Current length is 9545 while limit is 8192", 8192),
    ("prompt token count of 9545 exceeds the limit of 8192", 8192),
    ("Your request exceeded model token limit: 8192", 8192),
    ("Request too large for model on tokens per minute (TPM): Limit 8192, Requested 9545", 8192),
    ("Input is too long for requested model.", None),
    ({"message": "Bad request", "code": "context_length_exceeded"}, None),
    ({"message": "Provider returned error", "metadata": {"raw": '{"message": "prompt is too long"}'}}, None),
]


@pytest.mark.parametrize(("body", "tokens"), TOO_LONG)
def test_the_ways_of_saying_that_the_context_is_smaller(body, tokens):
    complaint = Complaint(400, body)
    assert (complaint.is_too_long, complaint.context_tokens, complaint.lacks_tools) == (True, tokens, False)


@pytest.mark.parametrize(
    "step", [*(fails(s, TOO_LONG[1][0]) for s in (400, 429, 500)), events({"error": TOO_LONG[0][0]})]
)
def test_it_reaches_the_agent_at_once_however_it_is_sent(step):
    with pytest.raises(ContextTooSmallError) as caught:
        ask(step, tool_mode="json")
    assert caught.value.tokens == 8192


@pytest.mark.parametrize(
    "body",
    [
        "No endpoints found that support tool use. To learn more about provider routing, visit the docs",
        "registry.ollama.ai/library/gemma3:4b does not support tools",
        "tools param requires --jinja flag",
        '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set',
        "`tool calling` is not supported with this model",
        "Function calling is not enabled for models/gemma-3-27b-it",
        "This model doesn't support tool use.",
        "Unsupported parameter: 'tools'",
        "Unrecognized request argument supplied: tools",
    ],
)
def test_the_ways_of_saying_that_tools_are_not_taken(body):
    assert Complaint(400, body).lacks_tools


@pytest.mark.parametrize(
    "body",
    [
        "context deadline exceeded",
        "Rate limit reached on tokens per min (TPM): Limit 30000, Used 28000, Requested 5000",
        "Too many tokens, please wait before trying again.",
        "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions.",
        "Invalid schema for function 'undo': 'format' is not supported",
        "Unknown parameter: 'tools[0].function.title'",
    ],
)
def test_other_complaints_are_neither(body):
    assert not Complaint(400, body).is_lasting
