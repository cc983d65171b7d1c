"""A stored trip as flat facts, under the names that scenarios use."""

from collections.abc import Sequence
from datetime import date

from trip_designer.agent.records import TurnResult
from trip_designer.evaluation.patterns import equals, has_key_words
from trip_designer.text import fold
from trip_designer.trip.views import SegmentView, TripView

Facts = dict[str, str | None]

_DATE, _TIME, _NUMBER = r"\d{4}-\d\d-\d\d", r"[012]?\d:[0-5]\d", r"\d+(\.\d+)?"
FORMS = {
    "a date such as 2027-01-10": (_DATE, {"date", "start_date", "end_date"}),
    "a time such as 19:30": (_TIME, {"time", "end_time"}),
    "a plain number": (
        _NUMBER,
        {"day", "days", "nights", "minutes", "cost", "converted_cost", "budget", "spent", "travelers", "offered"}
        | {"places", "passages", "destinations", "question_number", "total_questions"},
    ),
    "true or false": ("true|false", {"all_day", "suggested", "located", "provisional"}),
}

SEGMENT_FIELDS = (
    *("name", "kind", "day", "date", "time", "end_date", "end_time", "minutes", "nights", "all_day", "timezone"),
    *("cost", "currency", "converted_cost", "status", "confirmation", "notes", "category", "location", "located"),
    *("mode", "origin", "destination", "suggested", "offered"),
)
TRIP_FIELDS = (
    *("title", "destination", "origin", "start_date", "end_date", "days", "provisional", "timezone"),
    *("travelers", "budget", "currency", "spent", "offered"),
)
ANSWER_FIELDS = ("stage", "places", "passages", "destinations", "question_number", "total_questions")

_FREE_TEXT = {"name", "title", "destination", "origin", "location", "notes", "category", "confirmation"}


def fits(facts: Facts, field: str, pattern: str) -> bool:
    return (has_key_words if field in _FREE_TEXT else equals)(facts[field], pattern)


def segment_facts(segment: SegmentView, turns: Sequence[TurnResult] = ()) -> Facts:
    cost, converted = segment.cost, segment.converted_cost
    return _as_text(
        SEGMENT_FIELDS,
        segment,
        date=segment.start[:10],
        time=segment.start[11:16],
        end_date=segment.end[:10],
        end_time=segment.end[11:16],
        minutes=segment.duration_minutes,
        timezone=segment.start_timezone,
        cost=cost and cost.amount,
        currency=cost and cost.currency,
        converted_cost=converted and converted.amount,
        located=segment.lat is not None,
        offered=_position(segment.name, [turn.places for turn in turns]),
    )


def trip_facts(trip: TripView, turns: Sequence[TurnResult] = ()) -> Facts:
    offered = _position(trip.destination, [turn.destinations for turn in turns])
    return _as_text(TRIP_FIELDS, trip, days=(trip.end_date - trip.start_date).days + 1, offered=offered)


def answer_facts(turn: TurnResult) -> Facts:
    return _as_text(
        ANSWER_FIELDS,
        turn,
        **{listing: len(getattr(turn, listing)) for listing in ("places", "passages", "destinations")},
        **{counter: turn.metadata.get(counter) for counter in ("question_number", "total_questions")},
    )


def dates_of(segment: SegmentView) -> tuple[date, date]:
    return date.fromisoformat(segment.start[:10]), date.fromisoformat(segment.end[:10])


def _as_text(fields: Sequence[str], source: object, **derived: object) -> Facts:
    values = {field: derived[field] if field in derived else getattr(source, field) for field in fields}
    return {
        field: None if value in (None, "") else str(value).lower() if isinstance(value, bool) else str(value)
        for field, value in values.items()
    }


def _position(name: str, listings: Sequence[Sequence[dict[str, object]]]) -> int | None:
    """Where a name stood in the last list that the traveller was shown."""
    shown = next(filter(None, reversed(listings)), ())
    return next((n for n, item in enumerate(shown, 1) if fold(str(item["name"])) in fold(name)), None)
