"""What a discovery knows so far. It is plain data, so storing it resumes a discovery and copying it forks one."""

from datetime import date
from decimal import Decimal
from typing import Any, Literal

from pydantic import Field

from trip_designer.geo import Point
from trip_designer.trip.money import Money
from trip_designer.trip.value import Value

Topic = Literal["kind", "when", "length", "party", "budget", "origin", "area", "climate", "avoid", "extras"]
TravelStyle = Literal["luxury", "mid-range", "simple", "shoestring"]

_PLAIN_KINDS = ("mountains", "wildlife", "diving", "wine", "wellness", "history", "nature", "adventure", "culture")
KINDS = {kind: kind for kind in (*_PLAIN_KINDS, "food", "nightlife", "shopping", "romance")} | {
    "beach": "beaches",
    "city": "city life",
    "ski": "skiing",
    "aurora": "the northern lights",
    "relax": "rest",
    "family": "families",
}
"""The kinds of holiday, and how a reply names each."""
MOODS = frozenset({"relax", "romance", "family", "food", "shopping", "nightlife"})
"""These colour a holiday rather than say where it can be had."""


class Budget(Value):
    amount: Decimal
    currency: str | None = None
    per_person: bool = False
    per_day: bool = False


class Origin(Value):
    label: str
    country: str
    currency: str
    point: Point


class Wishes(Value):
    kinds: tuple[str, ...] = ()
    disliked_kinds: tuple[str, ...] = ()
    said_as: dict[str, str] = Field(default_factory=dict)
    """The traveller's own word for a kind. It goes into the brief, where "no museums" must not become "no culture"."""
    climate: Literal["warm", "cool"] | None = None
    months: tuple[int, ...] = ()
    start_date: date | None = None
    days: int | None = None
    travelers: int | None = None
    child_ages: tuple[int, ...] = ()
    budget: Budget | None = None
    style: TravelStyle | None = None
    origin: Origin | None = None
    areas: tuple[str, ...] = ()
    """Continents, parts of the world and countries to choose from."""
    excluded: tuple[str, ...] = ()
    """Those, or single destinations, to leave out."""
    border: Literal["domestic", "abroad"] | None = None
    within_km: int | None = None
    cheaper_than_usd: Decimal | None = None
    """A day for one person."""
    too_dear: tuple[str, ...] = ()
    """The labels of offers that drew a "cheaper"."""
    closer_than_km: int | None = None

    @property
    def day_count(self) -> int:
        """As for any new trip, three unless told."""
        return self.days or 3

    @property
    def head_count(self) -> int:
        return self.travelers or 1

    @property
    def currency(self) -> str:
        return (self.budget and self.budget.currency) or (self.origin and self.origin.currency) or "USD"

    @property
    def total_budget(self) -> Money | None:
        if not (budget := self.budget):
            return None
        times = (self.head_count if budget.per_person else 1) * (self.day_count if budget.per_day else 1)
        return Money.of(budget.amount * times, self.currency)


class ClarifyingQuestion(Value):
    topic: Topic
    text: str
    options: tuple[str, ...]


class Suggestion(Value):
    name: str
    country: str
    reason: str
    season: str
    estimated_cost: Money
    cost_basis: str = ""
    """What the cost assumes."""


class Offer(Value):
    """A suggestion, with what a refinement or a pick needs to know of it."""

    suggestion: Suggestion
    label: str
    point: Point
    months: tuple[int, ...]
    daily_usd: Decimal


class DiscoveryState(Value):
    phase: Literal["asking", "choosing", "needs_origin", "closed"] = "asking"
    said: tuple[str, ...]
    """The wish and each message since, for a model to read."""
    wishes: Wishes
    questions: tuple[ClarifyingQuestion, ...]
    asked: int = 0
    """How many of the questions are behind us."""
    resume_at: int = 0
    """How many were behind us before going back, so that one answer can be changed alone."""
    offers: tuple[Offer, ...] = ()
    earlier_offers: tuple[Offer, ...] = ()
    """Those shown before, which can still be picked by name."""
    passed_over: tuple[str, ...] = ()
    """The labels of destinations that the traveller saw and asked for others."""

    @property
    def question(self) -> ClarifyingQuestion | None:
        return self.questions[self.asked] if self.phase == "asking" else None

    @property
    def topic(self) -> Topic | None:
        """What the next message is expected to answer."""
        return self.question.topic if self.question else "origin" if self.phase == "needs_origin" else None


class DiscoveryTurn(Value):
    state: DiscoveryState
    stage: Literal["asking_clarifications", "destinations_ready"]
    reply: str
    options: list[str] = Field(default_factory=list)
    metadata: dict[str, Any] = Field(default_factory=dict)
    destinations: list[dict[str, Any]] = Field(default_factory=list)
    chosen: dict[str, Any] | None = None
    """The arguments of `create_trip`, once the traveller has picked."""
    brief: dict[str, Any] = Field(default_factory=dict)
    """And those of `update_brief`."""
