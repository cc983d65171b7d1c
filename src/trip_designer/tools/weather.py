"""get_weather."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby

from trip_designer.places.location import Location
from trip_designer.places.public_holidays import holidays_on
from trip_designer.preparation.weather import DayWeather, Weather
from trip_designer.text import listed
from trip_designer.tools.arguments import Arguments, Day
from trip_designer.tools.call import Call, Option
from trip_designer.tools.locating import location_of
from trip_designer.tools.places import fallbacks
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Outcome, tool
from trip_designer.trip import wording
from trip_designer.trip.segment import Area
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts

_MOST_OFFERS = 3


class GetWeather(Arguments):
    day: Day | None = None


@tool(writes=False)
def get_weather(args: GetWeather, context: Context) -> Outcome:
    """The weather and public holidays of each trip day, or of one: a forecast within 16 days, else what is typical."""
    trip = context.trip
    days, warnings = weather_on(trip.dates if args.day is None else [day_said(args.day, context)], context)
    wet = [day.date for day in days if day.wet and day.date >= context.today and _may_go_indoors(trip, day.date)]
    return Outcome(
        trip,
        text=_told(trip, days) if days else f"I don't know where {trip.destination} is, so I have no weather.",
        data={"weather": [day.model_dump(mode="json") for day in days]},
        warnings=fallbacks(warnings),
        options=[_indoors(trip, day) for day in wet[:_MOST_OFFERS]],
    )


def weather_on(dates: Iterable[date], context: Context) -> tuple[list[DayWeather], list[str]]:
    """Each day in its own town, and any warnings."""
    answers = [context.kit.forecaster.days(town, days, context.today) for town, days in _by_town(dates, context)]
    weather = sorted((day for days, _ in answers for day in days), key=lambda day: day.date)
    return weather, list(dict.fromkeys(warning for _, warnings in answers for warning in warnings))


def holiday_notes(dates: Iterable[date], context: Context) -> list[str]:
    """For a plan of those days. Calls no service."""
    notes = [
        f"{wording.trip_day(context.trip, day)} ({listed(names)})"
        for town, days in _by_town(dates, context)
        for day in days
        if (names := holidays_on(day, town))
    ]
    are = "is a public holiday" if len(notes) == 1 else "are public holidays"
    return [f"{listed(notes)} {are}, so check opening hours."] if notes else []


def credit(weather: Weather) -> str:
    source = f"[{weather.source}]({weather.url})" if weather.url else weather.source
    return f"{source}, {weather.as_of}"


def _by_town(dates: Iterable[date], context: Context) -> Iterator[tuple[Location, list[date]]]:
    whereabouts, days = Whereabouts(context.trip), defaultdict[Area | None, list[date]](list)
    for day in dates:
        days[whereabouts.area_on(day)].append(day)
    return ((town, days[area]) for area in days if area and (town := location_of(area, context)))


def _may_go_indoors(trip: Trip, day: date) -> bool:
    """Not when its plan is under roofs already."""
    sights = [s for s in trip.starting_on(day) if s.kind == "activity" and s.category != "meal"]
    return trip.span.holds(day) and not (sights and all("indoor" in sight.tags for sight in sights))


def _indoors(trip: Trip, day: date) -> Option:
    call = Call(name="plan_days", arguments={"day": str(day), "indoor": True})
    return Option(label=f"Plan Day {trip.day_number(day)} indoors", calls=[call])


def _told(trip: Trip, days: Sequence[DayWeather]) -> str:
    """A line for each run of days that have the same weather."""
    runs = [list(run) for _, run in groupby(days, key=lambda day: (day.town, day.kind, day.summary))]
    lines = [_line(trip, run) for run in runs]
    holidays = [f"{wording.short_date(day.date)} ({listed(day.holidays)})" for day in days if day.holidays]
    sources = dict.fromkeys(credit(day) for day in days if day.source)
    paragraphs = [
        lines[0] if len(lines) == 1 else "\n".join(f"- {line}" for line in lines),
        holidays and f"Public holiday{'s' if len(holidays) > 1 else ''}: {listed(holidays)}.",
        sources and f"Source: {'; '.join(sources)}.",
    ]
    return "\n\n".join(paragraph for paragraph in paragraphs if isinstance(paragraph, str))


def _line(trip: Trip, run: Sequence[DayWeather]) -> str:
    first = run[0]
    when = wording.date_range(first.date, run[-1].date) if len(run) > 1 else wording.trip_day(trip, first.date)
    usual = f"Typical for {first.date:%B}: " if first.kind == "typical" and first.source else ""
    return f"**{first.town}, {when}.** {usual}{first.summary}."
