"""The reader as a brain: a message, read alone or as the answer to the last turn."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from trip_designer.agent.memory import ANSWER
from trip_designer.agent.reader.answers import chosen_option
from trip_designer.agent.reader.claims import claims_a_change
from trip_designer.agent.reader.editing.references import focus_on
from trip_designer.agent.reader.grammar import Context, Step, Steps, UnsureError, step
from trip_designer.agent.reader.language.clauses import clauses_of
from trip_designer.agent.reader.language.slots import tagged
from trip_designer.agent.reader.language.spelling import tokenise
from trip_designer.agent.reader.language.vocabulary import COMMAND, MEAL, POINTER, SENTENCE_WORD, SLOT, TRIP
from trip_designer.agent.reader.language.words import Words
from trip_designer.agent.reader.mentions import mentions_in
from trip_designer.agent.reader.message import LONGEST_MESSAGE, read_message
from trip_designer.agent.reading import Reading, Said, Scene
from trip_designer.discovery import is_wish
from trip_designer.phrases.errors import PhraseError
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.text import fold
from trip_designer.tools.refusals import Call

_LONGEST_ANSWER = 100
_UNDECIDED = (
    "(decide|pick|choose|suggest|recommend|find|which|what)( (on|me|us|an?|some))* (country|countries|where)"
    "|destinations?|(idea|know|sure|decide) where|where (to|should (i|we)) (go|travel)"
    "|where is (good|nice|best|warm|cheap)|surprise me"
)
_A_LOCAL_WISH = f"go for (an? )?(?!{TRIP}|break|week)\\w+( \\?)?$|{MEAL}|tonight"
_LOOKS = ("get_itinerary", "recommend_places", "retrieve_safety")
_NEED_NO_TRIP = ("create_trip", "recommend_places", "retrieve_safety")


class PatternReader:
    notice = None

    def __init__(self, gazetteer: Gazetteer) -> None:
        self._gazetteer = gazetteer

    def read(self, scene: Scene) -> Reading:
        question = scene.memory.question
        if question and question.options and (chosen := chosen_option(scene.message, question)):
            number = (
                {"declined": 0, "unclear": None}[chosen]
                if isinstance(chosen, str)
                else question.options.index(chosen) + 1
            )
            return Reading([Call(name=ANSWER, arguments={"option": number})])
        try:
            steps = self._retried(scene) or self._read(replace(scene, message=self._completed(scene)))
        except UnsureError as doubt:
            steps = [str(doubt)]
        if all(isinstance(each, str) or each.tool in _LOOKS for each in steps) and _seeks_a_destination(scene):
            steps = [step("discover_destinations", wish=scene.message)]
        calls = [Call(name=each.tool, arguments=each.arguments) for each in steps if isinstance(each, Step)]
        return Reading(calls, sure=bool(calls), text="\n\n".join(each for each in steps if isinstance(each, str)))

    def claims_change(self, sentence: str) -> bool:
        return claims_a_change(sentence, None) and not {"earlier", "already"} & set(fold(sentence).split())

    def values(self, scene: Scene) -> list[Said]:
        kinds: dict[str, Any] = {"minutes": "length", "party": "count"}
        mentions = mentions_in(scene.message[:LONGEST_MESSAGE], scene)
        return [Said(kinds.get(each.kind, each.kind), each.text) for each in mentions if each.kind != "number"]

    def warm_up(self) -> None:
        pass

    def _read(self, scene: Scene, unfinished: Sequence[Step] = ()) -> Steps:
        context = Context(scene, self._gazetteer, scene.memory.focus, list(unfinished))
        if scene.history and not scene.history[-1].tool_calls:
            focus_on(tokenise(scene.history[-1].message[:LONGEST_MESSAGE]), context)
        try:
            steps = read_message(scene.message, context)
        except PhraseError as error:
            raise UnsureError(f"{error} Nothing was changed.") from None
        except OverflowError:
            raise UnsureError("That is too far from the trip's dates. Nothing was changed.") from None
        first = next((each for each in steps if isinstance(each, Step)), None)
        if first and first.tool not in _NEED_NO_TRIP:
            context.require_trip()
        return steps

    def _completed(self, scene: Scene) -> str:
        """The message or, if it answers the reader's last question, the request that it completes."""
        answer = _short_answer(scene)
        if not answer or answer.starts(f"{COMMAND}|{SENTENCE_WORD}(?<!next)") or not scene.history:
            return scene.message
        last = scene.history[-1]
        if last.tool_calls or "?" not in last.reply:
            return scene.message
        earlier = replace(scene, message=last.message, history=scene.history[:-1])
        request = self._completed(earlier)
        try:
            self._read(replace(earlier, message=request))
        except UnsureError as doubt:
            if doubt.joint is not None:
                said = (
                    f"Day {answer.said}"
                    if doubt.joint == "on" and answer.fits("<n>")
                    else answer.trimmed("to|on|by").said
                )
                return f"{request.rstrip('.?! ')} {doubt.joint} {said}"
        return scene.message

    def _retried(self, scene: Scene) -> Steps | None:
        """`Day 7 then`, after a refusal, is the refused call with that one change."""
        calls = scene.history[-1].tool_calls if scene.history else []
        refused = [Step(c.name, c.arguments) for c in calls if not c.ok and isinstance(c.arguments, dict)]
        answer = _short_answer(scene) if len(refused) == 1 else None
        if answer and answer.fits("((the|one|on) )*<day>( one)?") and _matched_several(scene):
            [call], [day] = refused, answer.find("<day>")
            return [Step(call.tool, call.arguments | {"segment": f"{call.arguments['segment']} on {day.whole.said}"})]
        if answer and answer.has(f"{SLOT}|<n>"):
            with suppress(UnsureError):
                steps = self._read(replace(scene, message=answer.said), refused)
                if len(steps) == 1 and steps != refused:
                    return steps
        return None


def _matched_several(scene: Scene) -> bool:
    """Whether the open question is which segment was meant."""
    options = scene.memory.question.options if scene.memory.question else []
    arguments = [call.arguments for option in options for call in option.calls if isinstance(call.arguments, dict)]
    return len({each.get("segment") for each in arguments}) > 1


def _seeks_a_destination(scene: Scene) -> bool:
    words = tokenise(scene.message[:LONGEST_MESSAGE])
    is_undecided = not scene.trip and words.has(_UNDECIDED)
    return is_undecided or (is_wish(scene.message) and not (scene.trip and words.has(_A_LOCAL_WISH)))


def _short_answer(scene: Scene) -> Words | None:
    if len(scene.message) > _LONGEST_ANSWER or not scene.history:
        return None
    clauses = clauses_of(tagged(tokenise(scene.message), scene.today, scene.trip.span if scene.trip else None))
    if len(clauses) != 1 or clauses[0].mood != "request":
        return None
    return clauses[0].words.trimmed(f"{POINTER} is( called)?|(do|try|use|go with)(?= <)", "is fine|works|is good")
