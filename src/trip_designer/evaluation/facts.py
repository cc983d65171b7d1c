"""A stored trip as flat facts, under the names that scenarios use."""

from collections.abc import Sequence
from datetime import date

from trip_designer.agent.records import TurnResult
from trip_designer.evaluation.patterns import ANY, NONE, equals, has_key_words
from trip_designer.text import fold
from trip_designer.trip.brief import Brief
from trip_designer.trip.views import ExpenseView, ListItemView, SegmentView, TripView

Facts = dict[str, str | None]
PartView = SegmentView | ExpenseView | ListItemView

_DATE, _TIME, _NUMBER = r"\d{4}-\d\d-\d\d", r"[012]?\d:[0-5]\d", r"-?\d+(\.\d+)?"
FORMS = {
    "a date such as 2027-01-10": (_DATE, {"date", "start_date", "end_date", "due"}),
    "a time such as 19:30": (_TIME, {"time", "end_time", "day_start"}),
    "a plain number": (
        _NUMBER,
        {"day", "days", "nights", "minutes", "cost", "converted_cost", "budget", "spent", "travelers", "offered"}
        | {"places", "passages", "destinations", "question_number", "total_questions"},
    ),
    "true or false": ("true|false", {"all_day", "suggested", "located", "provisional", "done", "step_free"}),
}

SEGMENT_FIELDS = (
    *("name", "kind", "day", "date", "time", "end_date", "end_time", "minutes", "nights", "all_day", "timezone"),
    *("cost", "currency", "converted_cost", "status", "confirmation", "notes", "category", "location", "located"),
    *("mode", "origin", "destination", "suggested", "offered", "paid_by", "split_between", "done", "due"),
)
"""Of an expense or a list item too: its `kind` is `expense`, or the name of its list."""
BRIEF_FIELDS = tuple(Brief.model_fields)
TRIP_FIELDS = (
    *("title", "destination", "origin", "start_date", "end_date", "days", "provisional", "timezone"),
    *("travelers", "budget", "currency", "spent", "offered", "route", "settle_up"),
)
ANSWER_FIELDS = ("stage", "places", "passages", "destinations", "question_number", "total_questions")

_FREE_TEXT = {"name", "title", "destination", "origin", "location", "notes", "category", "confirmation"}
_FREE_TEXT |= {"paid_by", "split_between", "names", "interests", "avoid", "diet"}
_IN_ORDER = {"route", "settle_up", "child_ages"}


def fits(facts: Facts, field: str, pattern: str) -> bool:
    if field in _IN_ORDER and pattern not in (ANY, NONE):
        return fold(facts[field] or "") in map(fold, pattern.split("|"))
    return (has_key_words if field in _FREE_TEXT else equals)(facts[field], pattern)


def parts_of(trip: TripView) -> list[PartView]:
    return [*trip.segments, *trip.expenses, *trip.lists]


def part_facts(part: PartView, turns: Sequence[TurnResult] = ()) -> Facts:
    if isinstance(part, ListItemView):
        return _as_text(SEGMENT_FIELDS, part, name=part.text, kind=part.list, located=part.lat is not None)
    cost, converted = part.cost, part.converted_cost
    money = {
        "cost": cost and cost.amount,
        "currency": cost and cost.currency,
        "converted_cost": converted and converted.amount,
    }
    if isinstance(part, ExpenseView):
        return _as_text(SEGMENT_FIELDS, part, kind="expense", **money)
    return _as_text(
        SEGMENT_FIELDS,
        part,
        date=part.start[:10],
        time=part.start[11:16],
        end_date=part.end[:10],
        end_time=part.end[11:16],
        minutes=part.duration_minutes,
        timezone=part.start_timezone,
        located=part.lat is not None,
        offered=_position(part.name, [turn.places for turn in turns]),
        **money,
    )


def trip_facts(trip: TripView, turns: Sequence[TurnResult] = ()) -> Facts:
    offered = _position(trip.destination, [turn.destinations for turn in turns])
    return _as_text(
        TRIP_FIELDS,
        trip,
        days=(trip.end_date - trip.start_date).days + 1,
        offered=offered,
        route=[f"{stay.town} {stay.nights}" for stay in trip.route],
        settle_up=[f"{debt.debtor} owes {debt.to} {debt.amount.normalize():f}" for debt in trip.settle_up],
    )


def brief_facts(brief: Brief) -> Facts:
    return _as_text(BRIEF_FIELDS, brief, day_start=brief.model_dump(mode="json")["day_start"])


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
    def text(value: object) -> str:
        if isinstance(value, list | tuple):
            return ", ".join(map(str, value))
        return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)

    return {field: text(derived.get(field, getattr(source, field, None))) or None for field in fields}


def _position(name: str, listings: Sequence[Sequence[dict[str, object]]]) -> int | None:
    """Where a name stood in the last list that the traveller was shown."""
    shown = next(filter(None, reversed(listings)), ())
    return next((n for n, item in enumerate(shown, 1) if fold(str(item["name"])) in fold(name)), None)
