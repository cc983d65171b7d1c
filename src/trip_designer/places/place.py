"""A sight, a place to eat, a hotel or an area to stay in."""

from datetime import date
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from trip_designer.geo import Point
from trip_designer.phrases.hours import OpeningHours
from trip_designer.places.tags import implied_tags
from trip_designer.trip.money import Money

CostLevel = Literal["free", "low", "medium", "high"]

SIGHT_KINDS = ("see", "do")
USUAL_VISIT_MINUTES = 90
OWN_FILE = "Your file"
"""How the `source` of an imported place begins."""
_USUAL_USD = {
    "see": {"free": 0, "low": 4, "medium": 15, "high": 40},
    "eat": {"low": 10, "medium": 30, "high": 70},
    "sleep": {"low": 50, "medium": 140, "high": 300},
}


class Place(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    kind: Literal["see", "do", "eat", "sleep"] = "see"
    category: str
    lat: float = Field(ge=-90, le=90)
    lon: float = Field(ge=-180, le=180)
    description: str = ""
    cost_level: CostLevel | None = None
    price: str | None = Field(None, description="One adult's entry, where the source is clear: `12.50 EUR`.")
    rough_price: str | None = Field(
        None, description="About what one adult's entry or meal costs, or a night's double room. Only for estimates."
    )
    tags: tuple[str, ...] = Field((), description="Such as `indoor`, `kids`, `adults`, `steps` and `book_ahead`.")
    minutes: int | None = Field(None, description="The length of a typical visit.")
    renown: float = Field(0.3, ge=0, le=1)
    hours: OpeningHours | None = None
    season: tuple[int, ...] | None = Field(None, description="Its months, if it is shut or not worth going in others.")
    source: str
    licence: str
    url: str | None = None
    as_of: date

    @model_validator(mode="before")
    @classmethod
    def _with_implied_tags(cls, fields: Any) -> Any:
        if not isinstance(fields, dict) or "tags" in fields:
            return fields
        words = f"{fields.get('name')}. {fields.get('description', '')}"
        return fields | {"tags": implied_tags(str(fields.get("category")), words)}

    def in_season_on(self, day: date) -> bool:
        return not self.season or day.month in self.season

    @property
    def rough_cost(self) -> Money | None:
        """Its price, its rough price, or what is usual at its cost level."""
        if written := self.price or self.rough_price:
            amount, currency = written.split()
            return Money.of(Decimal(amount), currency)
        usual = _USUAL_USD.get(self.kind, _USUAL_USD["see"]).get(self.cost_level or "")
        return None if usual is None else Money.of(usual, "USD")

    @property
    def is_shut(self) -> bool:
        """On every day of the week, as when a guide says that it has closed."""
        return self.hours is not None and all(spans == () for spans in self.hours.week)

    @property
    def is_sight(self) -> bool:
        return self.kind in SIGHT_KINDS

    @property
    def is_restaurant(self) -> bool:
        """A place to eat that serves more than snacks."""
        return self.kind == "eat" and "snack" not in self.tags

    @property
    def point(self) -> Point:
        return Point(self.lat, self.lon)
