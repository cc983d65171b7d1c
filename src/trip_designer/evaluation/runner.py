"""Plays one scenario against one target."""

import time
import traceback

from pydantic import BaseModel

from trip_designer.agent.records import ChatRequest, TurnResult
from trip_designer.errors import UserError
from trip_designer.evaluation.audit import broken_rules, unsaved_claims
from trip_designer.evaluation.comparison import Difference
from trip_designer.evaluation.grading import Verdict, grade, passes_by_doing_nothing
from trip_designer.evaluation.scenario import Say, Scenario
from trip_designer.evaluation.targets import BUILTIN, Target
from trip_designer.trip.views import TripView

_MOST_REPEATS_OF_A_MESSAGE = 10


class Exchange(BaseModel):
    message: str
    turn: TurnResult
    seconds: float


class Run(BaseModel):
    """One attempt at one scenario."""

    model: str
    scenario: str
    attempt: int
    source: str
    fingerprint: str
    tags: list[str]
    verdict: Verdict = "not attempted"
    passes_by_doing_nothing: bool = False
    differences: list[Difference] = []
    broken_rules: list[str] = []
    unsaved_claims: list[str] = []
    error: str | None = None
    error_code: str | None = None
    starting_trip: list[str] = []
    transcript: list[Exchange] = []

    @property
    def passed(self) -> bool:
        return self.verdict in ("right", "clicked") and not self.faults

    @property
    def failed(self) -> bool:
        return not self.passed and self.verdict != "not attempted"

    @property
    def faults(self) -> list[str]:
        return [
            *filter(None, [self.error]),
            *map(str, self.differences),
            *(f"broken rule: {rule}" for rule in self.broken_rules),
            *(f"unsaved claim: {claim}" for claim in self.unsaved_claims),
        ]

    @property
    def seconds(self) -> float:
        return sum(exchange.seconds for exchange in self.transcript)


def play(scenario: Scenario, target: Target, attempt: int = 1) -> Run:
    run = Run(
        model=target.name,
        scenario=scenario.name,
        attempt=attempt,
        source=scenario.source,
        fingerprint=scenario.fingerprint,
        tags=scenario.tags,
    )
    if scenario.needs_model and target.name == BUILTIN:
        return run
    try:
        with target.fresh(scenario.today):
            _Playthrough(scenario, target, run).play()
    except UserError as error:
        run.verdict, run.error_code, run.error = "error", error.code, f"{scenario.source}: {error.message}"
    except Exception:  # A bug that one scenario meets must not end a long run.
        run.verdict, run.error = "error", traceback.format_exc()
    return run


def starting_trip(scenario: Scenario, target: Target) -> TripView | None:
    if scenario.trip is None:
        return None
    calls = [("create_trip", scenario.trip), *(item for call in scenario.setup for item in call.items())]
    trip_id = ""
    for tool, arguments in calls:
        try:
            trip_id = target.call(tool, arguments, trip_id or None)
        except UserError as error:
            raise UserError(error.code, f"the starting trip's {tool} failed. {error.message}") from None
    return target.trip(trip_id)


class _Playthrough:
    def __init__(self, scenario: Scenario, target: Target, run: Run) -> None:
        self._scenario, self._target, self._run = scenario, target, run
        self._before = starting_trip(scenario, target)
        self._trips = {self._before.id: self._before} if self._before else {}
        self._turns: list[TurnResult] = []
        self._clicks: list[TurnResult] = []

    def play(self) -> None:
        run, scenario, before = self._run, self._scenario, self._before
        run.passes_by_doing_nothing = passes_by_doing_nothing(scenario, before)
        run.starting_trip = _in_words(before) if before else []
        for say in scenario.say:
            self._say(say)
        after = [self._target.trip(trip_id) for trip_id in self._trips]
        run.verdict, run.differences = grade(scenario, before, after, self._turns)
        if self._clicks and run.verdict == "right":
            run.verdict = "clicked"
        elif self._clicks and run.verdict == "wrong" and self._clicks[-1] is self._last_to_save():
            run.verdict = "misread"

    def _last_to_save(self) -> TurnResult | None:
        return next((turn for turn in reversed(self._turns) if turn.changes), None)

    def _say(self, say: Say) -> None:
        if say.during is None:
            self._send(say.message)
            return
        for _ in range(_MOST_REPEATS_OF_A_MESSAGE):
            if self._turns and self._turns[-1].stage == say.during:
                self._send(say.message)

    def _send(self, message: str) -> None:
        """A proposal is accepted at once, with a click on its first option."""
        turn = self._exchange(message)
        if turn.proposal and turn.options:
            self._clicks.append(self._exchange(turn.options[0], turn.question_id))

    def _exchange(self, message: str, question_id: str | None = None) -> TurnResult:
        last = self._turns[-1] if self._turns else None
        request = ChatRequest(
            message=message,
            question_id=question_id,
            today=self._scenario.today,
            conversation_id=last.conversation_id if last else None,
            trip_id=last.trip_id if last else next(iter(self._trips), None),
        )
        started = time.perf_counter()
        turn = self._target.chat(request)
        self._run.transcript.append(Exchange(message=message, turn=turn, seconds=time.perf_counter() - started))
        self._turns.append(turn)
        self._audit(turn)
        return turn

    def _audit(self, turn: TurnResult) -> None:
        saved = False
        if turn.trip_id:
            earlier, trip = self._trips.get(turn.trip_id), self._target.trip(turn.trip_id)
            self._trips[trip.id], saved = trip, trip != earlier
            self._run.broken_rules += [
                rule for rule in broken_rules(earlier, trip) if rule not in self._run.broken_rules
            ]
        self._run.unsaved_claims += unsaved_claims(turn, saved)


def _in_words(trip: TripView) -> list[str]:
    budget = "" if trip.budget is None else f", budget {trip.budget} {trip.currency}"
    heading = f"{trip.destination}, {trip.start_date} to {trip.end_date}, party of {trip.travelers}{budget}"
    return [heading, *(f"{segment.name}: {segment.when}" for segment in trip.segments)]
