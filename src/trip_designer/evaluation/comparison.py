"""Compares the trip that a conversation left with the one that was wanted. Ids play no part: any route passes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from trip_designer.agent.records import TurnResult
from trip_designer.errors import UserError
from trip_designer.evaluation.facts import Facts, brief_facts, fits, part_facts, parts_of, trip_facts
from trip_designer.evaluation.patterns import ANY, NONE, has_key_words
from trip_designer.evaluation.scenario import Expectation, Wanted
from trip_designer.text import counted, fold
from trip_designer.trip.brief import Brief
from trip_designer.trip.views import SegmentView, TripView

_END = {"end_date", "end_time", "minutes", "nights"}
_KEPT: dict[str, set[str]] = {
    # A field that must stay as it was, and the other fields whose mention lets it change.
    **{name: set() for name in ("name", "kind", "status", "confirmation", "notes", "origin", "destination")},
    **{name: set() for name in ("cost", "mode", "all_day", "travelers", "budget", "start_date")},
    **{name: set() for name in ("paid_by", "split_between", "done", "due", *Brief.model_fields)},
    "route": {"start_date", "end_date", "days", "destination"},
    "date": {"day"},
    "time": {"all_day"},
    "minutes": _END | {"all_day"},
    "end_date": _END | {"days", "route"},
    "end_time": set(),
    "currency": set(),
    "location": {"name"},
    "category": {"name"},
    "title": {"destination"},
    "timezone": {"destination", "origin", "location", "day", "date"},
}
_NEW_SEGMENT: Facts = {"cost": None, "confirmation": None, "paid_by": None}
_SEGMENT_KINDS = ("activity", "hotel", "transport")
_NEW_TRIP: Facts = {"origin": None, "budget": None, "travelers": "1"}
_LEFT_OUT = (None, "planned", "false")


class Difference(BaseModel):
    kind: Literal["unwanted", "missing", "reply"]
    """A change that nobody asked for; a wanted change that was not made; a fault of the reply."""
    subject: str
    expected: str
    found: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.subject}: expected {self.expected}, found {self.found}"


@dataclass(frozen=True)
class _Goal:
    """One thing as it should end up."""

    label: str
    before: Facts
    wanted: Wanted = field(default_factory=dict)
    role: Literal["kept", "added", "optional", "removed"] = "kept"

    def differences(self, facts: Facts) -> list[Difference]:
        found = [
            self._difference("missing" if self._untouched(name, facts) else "unwanted", name, pattern, facts)
            for name, pattern in self.wanted.items()
            if not fits(facts, name, pattern)
        ]
        found += [
            self._difference("unwanted", name, value or NONE, facts)
            for name, value in self.before.items()
            if facts[name] != value and self._must_keep(name)
        ]
        if self.role == "added" and _names_another_day(facts):
            found.append(self._difference("unwanted", "name", "no other day in it", facts))
        if self.before is _NEW_SEGMENT and "kind" not in self.wanted and facts["kind"] not in _SEGMENT_KINDS:
            found.append(self._difference("unwanted", "kind", "a segment", facts))
        if self.role == "removed":
            found.append(Difference(kind="missing", subject=self.label, expected="it removed", found="it still there"))
        return found

    def when_absent(self) -> list[Difference]:
        if self.role == "kept":
            return [Difference(kind="unwanted", subject=self.label, expected="it kept", found="it removed")]
        wanted = ", ".join(f"{name} {pattern}" for name, pattern in self.wanted.items())
        missing = Difference(kind="missing", subject=self.label, expected=wanted or "one", found="nothing")
        return [missing] if self.role == "added" else []

    def _untouched(self, name: str, facts: Facts) -> bool:
        if name in ("spent", "settle_up", "offered"):
            return name != "offered"
        return facts[name] == self.before[name] if name in self.before else facts[name] in _LEFT_OUT

    def _must_keep(self, name: str) -> bool:
        # A stay keeps its check-out; anything else keeps its length, and its end follows its start.
        follows = {None: (), "hotel": ("minutes",)}.get(self.before.get("kind"), ("end_date", "end_time"))
        if name not in _KEPT or name in follows or (name == "currency" and self.before[name] is None):
            return False
        return self.wanted.keys().isdisjoint({name, *_KEPT[name]})

    def _difference(self, kind: Literal["missing", "unwanted"], name: str, expected: str, facts: Facts) -> Difference:
        return Difference(kind=kind, subject=f"{self.label}, {name}", expected=expected, found=facts[name] or NONE)


def compare_trips(
    expect: Expectation, before: TripView | None, after: Sequence[TripView], turns: Sequence[TurnResult]
) -> list[Difference]:
    """`after` holds the starting trip, if any, and every trip that the conversation made."""
    made = [trip for trip in after if before is None or trip.id != before.id]
    found: list[Difference] = []
    if before:
        edits = expect if expect.created is None else Expectation()
        edited = next(trip for trip in after if trip.id == before.id)
        found += _Goal("The trip", trip_facts(before), edits.trip).differences(trip_facts(edited))
        found += _compare_parts(edits, [part_facts(part) for part in parts_of(before)], edited, turns)
        found += _compare_briefs(edits, before.brief, edited.brief)
    if expect.created is not None:
        goal = _Goal("The new trip", _NEW_TRIP, expect.created, "added")
        new = made.pop() if made else None
        found += goal.differences(trip_facts(new, turns)) if new else goal.when_absent()
        found += [*_compare_parts(expect, [], new, turns), *_compare_briefs(expect, Brief(), new.brief)] if new else []
    return found + [_extra("A new trip", f"{trip.destination}, {trip.start_date} to {trip.end_date}") for trip in made]


def _compare_briefs(expect: Expectation, before: Brief, after: Brief) -> list[Difference]:
    """Noting a wish beside another change is harmless, so it counts only if the brief, or nothing, is wanted."""
    other_changes = expect.created is not None or expect.trip or expect.added or expect.changed or expect.removed
    if other_changes and not expect.brief:
        return []
    return _Goal("The brief", brief_facts(before), expect.brief).differences(brief_facts(after))


def _compare_parts(
    expect: Expectation, before: Sequence[Facts], trip: TripView, turns: Sequence[TurnResult]
) -> Iterator[Difference]:
    goals, after = [*_goals_for_old(expect, before), *_goals_for_new(expect, trip.currency)], parts_of(trip)
    facts = [part_facts(part, turns) for part in after]
    pairs = _pair_up(goals, facts)
    for index, goal in enumerate(goals):
        yield from goal.differences(facts[pairs[index]]) if index in pairs else goal.when_absent()
    for index, part in enumerate(after):
        if index not in pairs.values():
            yield _extra(
                str(facts[index]["name"]), part.when if isinstance(part, SegmentView) else str(facts[index]["kind"])
            )


def _goals_for_old(expect: Expectation, parts: Sequence[Facts]) -> Iterator[_Goal]:
    changed = {_the_one(words, parts): wanted for words, wanted in expect.changed.items()}
    removed = {_the_one(words, parts) for words in expect.removed}
    for index, facts in enumerate(parts):
        yield _Goal(str(facts["name"]), facts, changed.get(index, {}), "removed" if index in removed else "kept")


def _goals_for_new(expect: Expectation, currency: str) -> Iterator[_Goal]:
    for added in expect.added:
        wanted = dict(added)
        if wanted.get("cost", ANY) not in (ANY, NONE):
            wanted.setdefault("currency", currency)
        fewest, _, most = wanted.pop("count", "1").partition("..")
        label = f"New {wanted.get('name') or wanted.get('kind') or 'segment'}"
        for n in range(int(most or fewest)):
            yield _Goal(label, _NEW_SEGMENT, wanted, "added" if n < int(fewest) else "optional")


def _the_one(words: str, parts: Sequence[Facts]) -> int:
    ids = [index for index, facts in enumerate(parts) if has_key_words(facts["name"], words)]
    if len(ids) != 1:
        raise UserError("invalid_scenario", f"{words!r} names {counted(len(ids), 'starting segment')}, not one.")
    return ids[0]


def _pair_up(goals: Sequence[_Goal], segments: Sequence[Facts]) -> dict[int, int]:
    """Which segment stands for which goal, by the reading most favourable to the model."""
    if not (goals and segments):
        return {}
    from scipy.optimize import linear_sum_assignment

    likeness = [[_likeness(goal, facts) for facts in segments] for goal in goals]
    rows, columns = linear_sum_assignment(likeness, maximize=True)
    return {int(row): int(column) for row, column in zip(rows, columns, strict=True) if likeness[row][column]}


def _likeness(goal: _Goal, facts: Facts) -> float:
    """Harmless pairs outweigh faulty ones, which are kept only to give a readable diff."""
    differences = goal.differences(facts)
    if all(difference.kind == "missing" for difference in differences):
        return {"kept": 4000, "added": 3000, "removed": 2000, "optional": 1000}[goal.role] - len(differences)
    named = facts["name"] == goal.before.get("name") or (
        "name" in goal.wanted and fits(facts, "name", goal.wanted["name"])
    )
    return 1 / len(differences) if named or len(differences) == 1 else 0


def _names_another_day(facts: Facts) -> bool:
    """Key words alone would pass `Kayaking on day 3, no wait`: a name that swallowed half the message."""
    return any(day != facts["day"] for day in re.findall(r"\bday (\d+)", fold(facts.get("name") or "")))


def _extra(subject: str, found: str) -> Difference:
    return Difference(kind="unwanted", subject=subject, expected="nothing", found=found)
