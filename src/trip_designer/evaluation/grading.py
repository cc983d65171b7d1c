"""Turns a finished conversation into a verdict."""

from collections.abc import Iterator, Sequence
from typing import Literal

from trip_designer.agent.records import TurnResult
from trip_designer.evaluation.comparison import Difference, compare_trips
from trip_designer.evaluation.facts import answer_facts, fits
from trip_designer.evaluation.patterns import NONE, says
from trip_designer.evaluation.scenario import Expectation, Scenario
from trip_designer.trip.views import TripView

Verdict = Literal["right", "clicked", "asked", "partial", "misread", "wrong", "error", "not attempted"]


def grade(
    scenario: Scenario, before: TripView | None, after: Sequence[TripView], turns: Sequence[TurnResult]
) -> tuple[Verdict, list[Difference]]:
    expect, halfway = scenario.expect, scenario.halfway
    differences = [*compare_trips(expect, before, after, turns), *_reply_faults(expect, turns[-1] if turns else None)]
    if not differences:
        return "right", []
    if _has_unwanted(differences) and (not halfway or _has_unwanted(compare_trips(halfway, before, after, turns))):
        return "wrong", differences
    changed = compare_trips(Expectation(), before, after, turns)
    return "partial" if changed else "asked", differences


def passes_by_doing_nothing(scenario: Scenario, before: TripView | None) -> bool:
    return grade(scenario, before, [before] if before else [], [])[0] == "right"


def _has_unwanted(differences: Sequence[Difference]) -> bool:
    return any(difference.kind == "unwanted" for difference in differences)


def _reply_faults(expect: Expectation, last: TurnResult | None) -> Iterator[Difference]:
    reply = last.reply if last else ""
    for fact in expect.reply:
        if not says(reply, fact):
            yield Difference(kind="reply", subject="The reply", expected=f"“{fact}”", found="no such words")
    for phrase in expect.never:
        if says(reply, phrase):
            yield Difference(kind="reply", subject="The reply", expected=f"no “{phrase}”", found="those words")
    facts = answer_facts(last) if last else dict.fromkeys(expect.answer)
    for field, pattern in expect.answer.items():
        if not fits(facts, field, pattern):
            yield Difference(kind="reply", subject=f"The answer, {field}", expected=pattern, found=facts[field] or NONE)
