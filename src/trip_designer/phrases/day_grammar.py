"""Every way to name one day: a pattern for the whole phrase, and the function that dates it."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache

from dateutil.relativedelta import relativedelta

from trip_designer.phrases.calendars import Calendar, on_or_after, only, spoken
from trip_designer.phrases.day_words import (
    DAY,
    GAP,
    MONTH,
    MONTHS,
    OF_TRIP,
    PERIODS,
    STEP,
    STEPS,
    TH,
    TRIP_DAY,
    WEEKDAY,
    YEAR,
    length_in,
    month_in,
    plain,
    weekday_in,
)
from trip_designer.phrases.errors import AmbiguousDayError, NoSuchDayError, PhraseError
from trip_designer.phrases.named_days import NAMED_DAYS
from trip_designer.phrases.words import Phrase, tidy

_NEAR_DAYS = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}

Rule = Callable[[re.Match[str], Calendar], date | None]
_RULES: list[tuple[re.Pattern[str], Rule]] = []


def find_day(text: str, calendar: Calendar) -> date | None:
    """The date that a plain phrase names, or None if it is no day phrase."""
    try:
        for match, rule in _matches(text):
            if day := rule(match, calendar):
                return day
    except PhraseError:
        raise
    except (ValueError, OverflowError):
        raise PhraseError("The calendar has no such date. Check the day, the month and the year.") from None
    return None


def names_a_day(phrase: Phrase, calendar: Calendar) -> bool:
    """Whether the phrase is worded as a day, even one that is ambiguous or does not exist."""
    try:
        return find_day(plain(tidy(phrase)), calendar) is not None
    except PhraseError:
        return True


@lru_cache(maxsize=4096)
def _matches(text: str) -> list[tuple[re.Match[str], Rule]]:
    return [(match, rule) for pattern, rule in _RULES if (match := pattern.fullmatch(text))]


def _rule(*patterns: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        _RULES.extend((re.compile(pattern), rule) for pattern in patterns)
        return rule

    return register


def _in_year(match: re.Match[str], calendar: Calendar, build: Callable[[int], date]) -> date:
    said = match.groupdict()
    if said.get("step"):
        return build(calendar.today.year + STEPS[said["step"]])
    if not said["year"]:
        return calendar.yearly(build)
    digits = said["year"].replace(" ", "")
    century = 0 if len(digits) == 4 else 2000 if int(digits) < 70 else 1900
    return build(century + int(digits))


@_rule(
    rf"(?:(?:trip )?(?:day|d|night)(?: no| number)?[ -])?(?P<number>\d{{1,3}}){OF_TRIP}",
    rf"(?:my |our )?(?:very )?(?P<number>\d{{1,3}}){TH} {TRIP_DAY}{OF_TRIP}",
    "(?:arrival day|day of arrival|day (?:i|we) (?:arrive|land)|start of trip)(?P<number>)",
)
def _trip_day(match: re.Match[str], calendar: Calendar) -> date | None:
    return calendar.trip and calendar.trip.first + timedelta(int(match["number"] or 1) - 1)


@_rule(
    rf"(?:my |our )?(?:very )?(?:(?P<number>\d\d?){TH} (?:to |from )?)?(?:last|final) {TRIP_DAY}{OF_TRIP}",
    rf"(?:my |our )?(?P<number>penultimate|next to last|last but 1) {TRIP_DAY}{OF_TRIP}",
    "(?:departure day|day of departure|end of trip)(?P<number>)",
)
def _trip_day_from_the_end(match: re.Match[str], calendar: Calendar) -> date | None:
    number = match["number"] or "1"
    return calendar.trip and calendar.trip.last - timedelta(int(number) - 1 if number.isdigit() else 1)


@_rule(rf"(?:(?P<number>[1-9]){TH}|last|final) {WEEKDAY}{OF_TRIP}")
def _trip_weekday(match: re.Match[str], calendar: Calendar) -> date | None:
    if not calendar.trip:
        return None
    dates = calendar.trip_weekdays(weekday_in(match))
    if match["number"]:
        if int(match["number"]) > len(dates):
            raise NoSuchDayError(f"Your trip's last {dates[-1]:%A} is {spoken(dates[-1])}.")
        return dates[int(match["number"]) - 1]
    just_gone = [day for day in dates if day < calendar.today and match[0].startswith("last")][-1:]
    return only([*just_gone, dates[-1]])


@_rule(rf"(?:later |earlier )?(?P<day>{'|'.join(_NEAR_DAYS)})")
def _near_day(match: re.Match[str], calendar: Calendar) -> date:
    return calendar.today + timedelta(_NEAR_DAYS[match["day"]])


@_rule(
    rf"{DAY}(?: day)?(?: of)?{GAP}{MONTH}{YEAR}",
    rf"{MONTH}{GAP}{DAY}{YEAR}",
    rf"(?P<year>\d{{4}}){GAP}{MONTH}{GAP}{DAY}",
    rf"(?P<year>\d{{4}}){GAP}(?P<month>\d\d?){GAP}(?P<day>\d\d?)",
    r"(?P<year>20\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
)
def _calendar_date(match: re.Match[str], calendar: Calendar) -> date | None:
    if re.fullmatch(r"[a-z.]+ \w+ ?- ?\d\d", match[0]):
        return None  # `Jan 8-15` is a range, not a day in 2015.
    return _in_year(match, calendar, lambda year: date(year, month_in(match), int(match["day"])))


@_rule(
    r"(?P<a>\d\d?)/(?P<b>\d\d?)(?: (?P<year>\d{4}))?",
    r"(?P<a>\d\d?)(?P<gap>[./-])(?P<b>\d\d?)(?P=gap)(?P<year>\d{4}|\d\d)",
)
def _date_in_either_order(match: re.Match[str], calendar: Calendar) -> date:
    def dated(month: int, day: int) -> date:
        return _in_year(match, calendar, lambda year: date(year, month, day))

    low, high = sorted((int(match["a"]), int(match["b"])))
    readings = [dated(low, high), *([dated(high, low)] if high <= 12 else [])]
    inside = [day for day in readings if calendar.trip and calendar.trip.holds(day)]
    return only(inside or readings, "That could be day/month or month/day.")


@_rule(rf"(?P<day>\d\d?){TH}(?: of month)?")
def _day_of_month(match: re.Match[str], calendar: Calendar) -> date:
    return calendar.monthly(int(match["day"]))


@_rule(rf"{DAY}(?: day)?(?: of)? {STEP} month", rf"{STEP} month(?: on)? {DAY}")
def _day_of_a_month_from_now(match: re.Match[str], calendar: Calendar) -> date:
    return calendar.in_month(STEPS[match["step"]], int(match["day"]))


@_rule(rf"(?:that )?{WEEKDAY}{OF_TRIP}")
def _bare_weekday(match: re.Match[str], calendar: Calendar) -> date:
    return calendar.weekly(weekday_in(match))


@_rule(rf"(?:this|(?:this )?(?P<coming>(?:up)?coming)) {WEEKDAY}", rf"(?:this )?{WEEKDAY} (?P<coming>coming)")
def _coming_weekday(match: re.Match[str], calendar: Calendar) -> date:
    return on_or_after(calendar.today + timedelta(1 if match["coming"] else 0), weekday_in(match))


@_rule(rf"(?:this )?past {WEEKDAY}")
def _past_weekday(match: re.Match[str], calendar: Calendar) -> date:
    return on_or_after(calendar.today - timedelta(7), weekday_in(match))


@_rule(
    rf"(?P<step>next|last|previous) {WEEKDAY}",
    rf"{WEEKDAY}(?: of| in)? {STEP} week",
    rf"{STEP} weeks?(?: on| -)? {WEEKDAY}",
)
def _weekday_of_a_week_from_now(match: re.Match[str], calendar: Calendar) -> date:
    return calendar.in_week(STEPS[match["step"]], weekday_in(match))


@_rule(rf"(?:(?P<number>[1-4]){TH}|last) {WEEKDAY} (?:of|in) {MONTH}{YEAR}")
def _weekday_of_a_month(match: re.Match[str], calendar: Calendar) -> date:
    week = relativedelta(weeks=int(match["number"]) - 1) if match["number"] else relativedelta(months=1, days=-7)
    return _in_year(match, calendar, lambda year: on_or_after(date(year, month_in(match), 1) + week, weekday_in(match)))


@_rule(rf"(?:this |(?P<which>next|last|previous) )?(?P<name>{'|'.join(NAMED_DAYS)})(?: day)?{YEAR}")
def _named_day(match: re.Match[str], calendar: Calendar) -> date:
    in_year = next(rule for name, rule in NAMED_DAYS.items() if re.fullmatch(name, match["name"]))
    if match["which"]:
        calendar = Calendar(calendar.today, calendar.today + timedelta(int(match["which"] == "next")))
    day = _in_year(match, calendar, in_year)
    return in_year(day.year - 1) if match["which"] in ("last", "previous") else day


@_rule(rf"(?:this|(?:this )?coming|next) (?P<date>{MONTH} \d.*|\d.* (?:{'|'.join(MONTHS)}).*|\d\d?/\d\d?)")
def _coming_date(match: re.Match[str], calendar: Calendar) -> date | None:
    return find_day(match["date"], Calendar(calendar.today, calendar.today))


@_rule(rf"{WEEKDAY} (?P<rest>in \w+ weeks?(?: time)?|\w+ weeks? from (?:now|today))")
def _weekday_of_a_counted_week(match: re.Match[str], calendar: Calendar) -> date | None:
    day = find_day(match["rest"], calendar)
    return day and day + timedelta(weekday_in(match) - day.weekday())


@_rule(rf"in {PERIODS}(?: time| from now)?", rf"{PERIODS} (?:from now|(?P<back>ago))")
def _counted_from_today(match: re.Match[str], calendar: Calendar) -> date:
    return calendar.today + length_in(match) * (-1 if match.groupdict().get("back") else 1)


@_rule(
    rf"(?:{PERIODS}|day|night) before (?:(?:my |our )?(?:trip|holiday|vacation)(?: starts)?|(?:i|we) (?:go|set off))"
)
def _counted_from_the_trip(match: re.Match[str], calendar: Calendar) -> date | None:
    return calendar.trip and calendar.trip.first - (length_in(match) if match["periods"] else relativedelta(days=1))


@_rule(
    rf"(?:in )?(?:{PERIODS}|day|night) (?:after|from|(?P<back>before)) (?P<base>.+)",
    rf"{PERIODS} (?P<base>today|tomorrow)(?P<back>)",
    rf"(?P<periods>a week|a fortnight) on (?P<base>{WEEKDAY})(?P<back>)",
)
def _counted_from_a_day(match: re.Match[str], calendar: Calendar) -> date | None:
    shift = (length_in(match) if match["periods"] else relativedelta(days=1)) * (-1 if match["back"] else 1)
    try:
        base = find_day(match["base"], calendar)
    except AmbiguousDayError as doubt:
        return only(day + shift for day in doubt.readings)
    return base and base + shift


@_rule(
    rf"{WEEKDAY}(?: -)?[ -](?P<rest>.+)",
    rf"(?P<rest>.+?)(?: on| -)? {WEEKDAY}",
)
def _date_with_its_weekday(match: re.Match[str], calendar: Calendar) -> date | None:
    rest = match["rest"]
    if rest.isdigit() and match[0].endswith(rest):
        rest += "th"
    elif rest.isdigit() or re.search(rf"\b{WEEKDAY}\b", rest):
        return None
    readings = day_readings(rest, calendar)
    if fitting := [day for day in readings if day.weekday() == weekday_in(match)]:
        return only(fitting)
    if not readings:
        return None
    day = readings[0]
    nearest = on_or_after(day - timedelta(3), weekday_in(match))
    return only([*readings, nearest], f"{day.day} {day:%B} {day.year} is a {day:%A}, not a {nearest:%A}.")


@_rule(
    rf"(?P<one>day \d{{1,3}}|today|tomorrow|(?:this|next) {WEEKDAY})(?: -)?[ -](?P<other>(?!\d+$|day \d).+)",
    r"(?P<other>(?!\d+ day|day \d).+?)(?: -)? (?P<one>day \d{1,3})",
)
def _day_said_twice(match: re.Match[str], calendar: Calendar) -> date | None:
    one, other = day_readings(match["one"], calendar), day_readings(match["other"], calendar)
    if not (one and other):
        return None
    return only(set(one) & set(other) or one + other, "Those are two different days.")


def day_readings(text: str, calendar: Calendar) -> tuple[date, ...]:
    """Every date that a plain phrase can name."""
    try:
        day = find_day(text, calendar)
    except AmbiguousDayError as doubt:
        return doubt.readings
    return (day,) if day else ()
