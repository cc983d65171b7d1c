"""What the rules of the grammar work with, and what they give back."""

import re
from collections import defaultdict
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from trip_designer.agent.reader.language.words import Parts, Words
from trip_designer.agent.reading import Scene
from trip_designer.phrases.days import read_day
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.tools.lookup import words_for
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

Arguments = dict[str, Any]


@dataclass(frozen=True)
class Step:
    """A tool call."""

    tool: str
    arguments: Arguments


Steps = list[Step | str]
"""Calls to make and things to say."""


def step(tool: str, /, **arguments: Any) -> Step:
    return Step(tool, given(**arguments))


def given(**arguments: Any) -> Arguments:
    return {name: value for name, value in arguments.items() if value not in (None, "")}


class UnsureError(Exception):
    """Ends the reading with a question, and nothing changes.

    With a `joint`, a short answer completes the request: it is read again as request, joint, answer.
    """

    def __init__(self, question: str, joint: str | None = None) -> None:
        super().__init__(question)
        self.joint = joint


class NotUnderstoodError(UnsureError):
    """The words fit no rule, though their parts may."""


def not_understood(words: Words) -> UnsureError:
    return NotUnderstoodError(
        f"I didn't follow “{words.said[:80]}”, so nothing was changed. Could you put it more plainly, "
        "like “Add dinner on Day 3 at 8pm” or “Move the museum to Friday”?"
    )


@dataclass
class Context:
    """The scene, and what has been read of the message so far."""

    scene: Scene
    gazetteer: Gazetteer
    focus: str | None
    """The id of the segment that "it" stands for."""
    steps: Steps = field(default_factory=list)
    day: str | None = None
    """What "that day" stands for, if an earlier clause named one."""
    remark: Words = field(default_factory=Words)
    """The last clause that asked for nothing, where an "it" may find its meaning."""
    corrects: bool = False
    """The clause being read follows "no, wait" or "I mean"."""
    revises: bool = False
    """It says "instead" or "now"."""

    @cached_property
    def segments_by_word(self) -> dict[str, list[Segment]]:
        index = defaultdict(list)
        for segment in self.trip.segments:
            for word in {*words_for(segment), segment.id}:
                index[word].append(segment)
        return dict(index)

    @property
    def today(self) -> date:
        return self.scene.today

    @property
    def says_instead(self) -> bool:
        return bool(re.search(r"(?i)\binstead\b|\brather\b", self.scene.message))

    @property
    def says_also(self) -> bool:
        return bool(re.search(r"(?i)^and\b|\b(?:too|also|as well)\b", self.scene.message))

    @property
    def trip(self) -> Trip:
        return self.require_trip()

    def require_trip(self) -> Trip:
        if self.scene.trip is None:
            question = "There is no trip yet. Where are you going? Try “Plan a trip to Lisbon, 8-15 January”."
            raise UnsureError(question, joint=". Go to")
        return self.scene.trip

    @property
    def latest(self) -> Step | None:
        """The call that the clause before this one asked for."""
        return self.steps[-1] if self.steps and isinstance(self.steps[-1], Step) else None

    @property
    def previous(self) -> Step | None:
        """The latest call of this message, else of the last turn."""
        calls = self.scene.history[-1].tool_calls if self.scene.history else []
        earlier = [Step(call.name, call.arguments) for call in calls if isinstance(call.arguments, dict)]
        return self.latest or next(reversed(earlier), None)

    def date_of(self, day: str) -> date:
        return read_day(day, self.today, self.trip.span)

    def trial(self) -> "Context":
        """A copy in which to try a reading that may be dropped."""
        copied = copy(self)
        copied.steps = list(self.steps)
        return copied

    def adopt(self, trial: "Context") -> None:
        self.steps, self.focus, self.day, self.remark = trial.steps, trial.focus, trial.day, trial.remark

    def amend(self, changes: Arguments) -> Steps:
        """Changes the latest call, which has not run yet."""
        assert self.latest
        self.steps[-1] = Step(self.latest.tool, given(**self.latest.arguments | changes))
        return []


Rule = Callable[[Parts, Context], Steps | None]


class Grammar:
    """Rules, each with the shapes of clause that it may read. One that returns `None` passes to the next."""

    def __init__(self) -> None:
        self._rules: list[tuple[str, Rule]] = []

    def rule(self, *patterns: str) -> Callable[[Rule], Rule]:
        def register(rule: Rule) -> Rule:
            self._rules += [(pattern, rule) for pattern in patterns]
            return rule

        return register

    def holding(self, cue: str) -> Callable[[Rule], Rule]:
        """A rule for any clause that holds the cue, wherever it stands."""
        return self.rule(f"(.* )?({cue})( .*)?")

    def read(self, words: Words, context: Context) -> Steps | None:
        for pattern, rule in self._rules:
            if (parts := words.match(pattern)) and (steps := rule(parts, context)) is not None:
                return steps
        return None
