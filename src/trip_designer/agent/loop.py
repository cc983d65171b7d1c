"""The loop: ask the brain, run its calls, show it the results, until it has nothing more to do."""

from trip_designer.agent.batch import run_batch
from trip_designer.agent.brain import Brain
from trip_designer.agent.claims import ProseCheck
from trip_designer.agent.prompting import result_text
from trip_designer.agent.turn import Attempt, Turn
from trip_designer.errors import UserError
from trip_designer.models.base import AssistantMessage, Message, Reply, ToolMessage
from trip_designer.tools.refusals import Call
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Outcome

MAX_MODEL_CALLS = 8
MAX_TOOL_CALLS = 100


def run_loop(turn: Turn, brain: Brain) -> None:
    so_far: list[Message] = []
    for _ in range(MAX_MODEL_CALLS):
        reply = _ask(turn, brain, so_far)
        if not reply.calls:
            return
        if len(turn.attempts) + len(reply.calls) > MAX_TOOL_CALLS:
            turn.reply.block("remark", f"I stopped: one message can make at most {MAX_TOOL_CALLS} tool calls.")
            return

        attempts = run_batch(turn, [Call(name=call.name, arguments=call.arguments) for call in reply.calls])
        if turn.awaits_answer or (reply.complete and _needs_no_follow_up(attempts, brain)):
            return
        so_far.append(AssistantMessage(reply.text, reply.calls))
        so_far += [ToolMessage(call.id, _result(attempt)) for call, attempt in zip(reply.calls, attempts, strict=True)]
    turn.reply.block(
        "remark", f"I stopped at the limit of {MAX_MODEL_CALLS} model calls. Ask again for anything missing."
    )


def _ask(turn: Turn, brain: Brain, so_far: list[Message]) -> Reply:
    check = ProseCheck(turn.trip, turn.reply.prose)
    reply = brain.respond(turn.scene, so_far, turn.usage, check.feed)
    check.finish()
    turn.reply.end_prose()
    if not reply.calls:
        turn.withheld_claims += check.withheld
    if not brain.is_language_model:
        turn.reply.block("remark", reply.text)
    return reply


def _needs_no_follow_up(attempts: list[Attempt], brain: Brain) -> bool:
    """A language model gets to correct its faults, and to act on an itinerary that it only looked at."""
    all_ran = all(isinstance(attempt.result, Outcome) for attempt in attempts)
    only_looked = all(attempt.call.name == "get_itinerary" for attempt in attempts)
    return not brain.is_language_model or (all_ran and not only_looked)


def _result(attempt: Attempt) -> str:
    if isinstance(attempt.result, UserError):
        return f"Not saved ({attempt.result.code}). {attempt.result.message}"
    return result_text(TOOLS[attempt.call.name], attempt.result)
