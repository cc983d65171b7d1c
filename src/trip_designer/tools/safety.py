"""retrieve_safety."""

import re
from datetime import date, timedelta
from typing import ClassVar

from pydantic import Field

from trip_designer.geo import distance_km
from trip_designer.passages.advisor import LONGEST_QUESTION, nothing_found
from trip_designer.passages.keywords import topics_in
from trip_designer.passages.passage import Advice, Passage
from trip_designer.passages.question import asks_about_visas, passport_in, place_asked_about
from trip_designer.phrases.months import MONTH_NAMES, months_in
from trip_designer.places.gazetteer import well_known
from trip_designer.places.location import Location
from trip_designer.preparation.entry import AS_OF, SOURCE, EntryRule, entry_rule, visa_page
from trip_designer.resources import any_of
from trip_designer.text import fold
from trip_designer.tools.arguments import Arguments, Day, Name
from trip_designer.tools.locating import destination_in_question, location_of
from trip_designer.tools.places import fallbacks
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Effect, Outcome, tool
from trip_designer.tools.weather import credit

_IN_TOWN_KM = 10
_DAYS_AHEAD = {"today|tonight|now": range(1), "tomorrow": range(1, 2), "this week(?:end)?": range(7)}
_NOT_THE_WEATHER = re.compile(rf"\b(?:{any_of('arguments.not_weather')})\b")


class RetrieveSafety(Arguments):
    synonyms: ClassVar = {"query": "question", "location": "destination", "near": "destination"}

    question: str | None = Field(None, max_length=20_000)
    destination: Name | None = None
    day: Day | None = None


@tool(writes=False, effects=Effect.QUOTES_OUTSIDE_TEXT)
def retrieve_safety(args: RetrieveSafety, context: Context) -> Outcome:
    """Quote sourced advice on safety, health, visas, mishaps, a month's weather, customs and getting around."""
    trip, question = context.open_trip, (args.question or "")[:LONGEST_QUESTION]
    day = day_said(args.day, context) if args.day is not None and trip else None
    named = _place_named(question, args.destination, context)
    location = destination_in_question(named, day, context, "destination")
    month = (day or (context.today if trip.span.holds(context.today) else trip.start_date)).month if trip else None
    advice = context.kit.advisor.retrieve(location, question, month)

    entry, facts, warnings = None, "", advice.warnings
    if asks_about_visas(question):
        stated = passport_in(question)
        passport = stated.code if stated else trip.brief.passport if trip else None
        entry, facts = _entry(passport, [location] if named or day else [location, *_route(context)])
        advice = advice.model_copy(update={"passages": [p for p in advice.passages if _bears_on_entry(p, passport)]})
    elif "weather" in topics_in(_NOT_THE_WEATHER.sub("", fold(question))):
        facts, more = _weather(question, location, month, context)
        warnings = [*warnings, *more]
    if facts:
        warnings = [warning for warning in warnings if warning != nothing_found(location, asked=True)]
    data = advice.model_dump(mode="json", exclude={"warnings"})
    return Outcome(
        trip,
        text=f"{facts}\n\n{_quoted(advice)}".strip() if question else briefing(advice),
        data=data | ({"entry": entry.model_dump(mode="json")} if entry else {}),
        passages=advice.passages,
        warnings=fallbacks(list(dict.fromkeys(warnings))),
    )


def briefing(advice: Advice) -> str:
    """The quotes, and the emergency numbers if those are not among them."""
    text = _quoted(advice)
    return text if not advice.emergency or advice.emergency in text else f"{text}\n\n{advice.emergency}".strip()


def _place_named(question: str, destination: str | None, context: Context) -> str | None:
    """A district or a sight of one of the trip's towns stands for that town, which is what advice is written on."""
    trip, kit = context.open_trip, context.kit
    towns = trip.areas if trip else []
    named = place_asked_about(question, destination, towns[0].point if towns else None, kit.gazetteer)
    if named is None or well_known(named):
        return named
    for town in towns:
        inside = kit.catalog.find(named, town.point) or kit.gazetteer.locate(named, town.point)
        if inside and distance_km(inside.point, town.point) < _IN_TOWN_KM:
            return town.name
    return named


def _route(context: Context) -> list[Location]:
    return [town for stop in context.trip.route if (town := location_of(stop.area, context))]


def _entry(passport: str | None, places: list[Location]) -> tuple[EntryRule | None, str]:
    """The rule for the first place, and the words for each country among them."""
    if passport is None:
        page = visa_page(None, places[0].country_code)
        return None, (
            f"That depends on your passport. Ask again with it, as in “Do I need a visa for {places[0].country} with "
            f"a Canadian passport?”, or [check the rules]({page})."
        )
    names = {place.country_code: place.country for place in places}
    rules = {code: entry_rule(passport, code) for code in names}
    lines = [
        f"{rule.sentence if rule else f'I have no entry rule for {names[code]} with that passport.'} "
        f"[Confirm it here]({visa_page(passport, code)})."
        for code, rule in rules.items()
    ]
    caution = f"This is an indication for a tourist visit, from {SOURCE} on {AS_OF}. Rules change, so confirm it."
    return rules[places[0].country_code], "\n\n".join([*lines, caution] if any(rules.values()) else lines)


def _bears_on_entry(passage: Passage, passport: str | None) -> bool:
    """GOV.UK's rules hold only for British passports."""
    is_theirs = passport == "GB" or passage.kind != "official"
    return is_theirs and "entry" in topics_in(f"{passage.heading} {passage.text}")


def _weather(question: str, location: Location, month: int | None, context: Context) -> tuple[str, list[str]]:
    """Figures for the days or the months asked about, else for the trip's month; and any warnings."""
    forecaster, today = context.kit.forecaster, context.today
    soon = next((days for words, days in _DAYS_AHEAD.items() if re.search(rf"\b(?:{words})\b", fold(question))), ())
    dates: list[date] = [today + timedelta(ahead) for ahead in soon]
    days, warnings = forecaster.days(location, dates, today)
    told = {f"{location.name}, {day.date:%A}": day for day in days if day.kind == "forecast"}
    lines = {when: (weather.summary, credit(weather)) for when, weather in told.items()}
    likely_month = dates[0].month if dates else month
    months = sorted(months_in(question)) or ([likely_month] if likely_month else [])
    for number in [] if lines else months:
        weather, more = forecaster.typical(location, number)
        warnings += more
        if weather.source:
            lines[f"{location.name} in {MONTH_NAMES[number - 1]}, typically"] = weather.summary, credit(weather)
    figures = "\n\n".join(f"**{when}:** {summary}." for when, (summary, _) in lines.items())
    sources = "; ".join(dict.fromkeys(source for _, source in lines.values()))
    return f"{figures} Source: {sources}." if lines else "", warnings


def _quoted(advice: Advice) -> str:
    """The alert and the passages as Markdown, each with its source and date."""
    alert = [f"**{advice.alert}**"] if advice.alert else []
    return "\n\n".join([*alert, *map(_cited, advice.passages)])


def _cited(passage: Passage) -> str:
    source, see_also = passage.source, ""
    if passage.url and passage.kind == "note":  # Our notes link to the official page, which is not where they are from.
        see_also = f". See the [official advice]({passage.url})"
    elif passage.url:
        source = f"[{source}]({passage.url})"
    return f"> {' '.join(passage.text.split())}\n>\n> — {', '.join(filter(None, (source, passage.date)))}{see_also}"
