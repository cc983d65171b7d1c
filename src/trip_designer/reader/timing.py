"""A request's days, times and lengths as tool arguments. The tools read such phrases, so most pass as said."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from dateutil.relativedelta import relativedelta

from trip_designer.phrases.day_words import MONTH
from trip_designer.phrases.days import read_date, read_date_range, read_day_range
from trip_designer.phrases.errors import NoSuchDayError, PhraseError
from trip_designer.phrases.quantities import read_minutes, read_nights
from trip_designer.phrases.times import PartOfDay, read_time, read_time_range, split_day_and_time
from trip_designer.reader.interpreter import Interpreter
from trip_designer.reader.references import purchases_meant, topic_of
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import fold
from trip_designer.trip.route import Stay
from trip_designer.trip.segment import ACTIVITY_LENGTH, Segment, meal_in

DAY = timedelta(1)
_MORNING, _EVENING = time(8), time(20)
_NIGHT_ENDS = 4
_NEAR_ENOUGH = 4
"""Hours. A bare hour this close to the old time is in the same half of the day."""


class Timing(NamedTuple):
    day: str | date | None
    start: str | None
    end: str | None

    @property
    def minutes(self) -> int | None:
        if not (self.start and self.end):
            return None
        start, end = (datetime.combine(date.min, each) for each in read_time_range(f"{self.start} to {self.end}"))
        return (end - start).seconds // 60


def clock(moment: datetime | time) -> str:
    """With AM or PM, because a tool may read a bare `07:30` as the evening."""
    return f"{moment:%I:%M %p}"


def when(request: Request, reader: Interpreter, day: str | None, name: str, old: Segment | None = None) -> Timing:
    """The day, start and end, from the words or from the segment that they are counted from."""
    times, end = [_plain_time(each) for each in request.all("time")], request.one("endtime")
    end = end and _plain_time(end)
    if offset := meaning("offset", day, whole=True):
        day = str(_day_spoken_of(reader, old) + int(offset) * DAY)
    if day and all(halves := split_day_and_time(day)):
        day, times = halves[0], [*times, str(halves[1])]
    if day and reader.has_trip:
        with suppress(NoSuchDayError):
            reader.dates(day)  # What is no day at all is said so here, in plainer words than a tool's.
    parts = [each for each in times if _is_part_of_day(each)]
    exact = [each for each in times if each not in parts]
    if len(exact) == 2 and not end:  # "Dep 18:40, arr 19:35"
        end = exact.pop()
        reader.sure &= request.act == "add_transport"
    if len(exact) > 1:
        raise UnclearError(f"At which time: {' or '.join(exact)}?")
    start = next(iter(exact + parts), None)
    is_journey = old.kind == "transport" if old else request.act == "add_transport"
    if exact and end and not is_journey:  # A journey's ends may lie in two zones, so neither settles the other.
        with suppress(PhraseError):
            near = _usual_time(f"{' '.join(parts)} {name}") or (old.start.clock if old else None)
            start, end = map(clock, read_time_range(f"{start} to {end}", near))
    elif exact and not end:
        start = _in_its_half_of_the_day(exact[0], parts, day, name, old, request, reader)
    if request.has("anchor") and request.has("rel"):
        return _counted_from_anchor(request, reader, Timing(day, start, end), old)
    if day and exact and reader.has_trip and _is_after_midnight(exact[0], parts) and len(reader.dates(day)) == 1:
        reader.sure &= not is_journey  # A ticket for midnight on Saturday may well be for its first minute.
        return Timing(reader.dates(day)[0] + DAY, clock(_earliest(exact[0])), end)
    return Timing(day, start, end)


def _plain_time(said: str) -> str:
    return meaning("clock", said, whole=True) or said


def _is_after_midnight(phrase: str, parts: list[str]) -> bool:
    """ "Saturday midnight" and "Saturday night at 1" are early on Sunday."""
    is_at_night = "midnight" in phrase.lower() or any("night" in part.lower() for part in parts)
    return is_at_night and _earliest(phrase).hour < _NIGHT_ENDS


def _earliest(phrase: str) -> time:
    at = read_time(phrase, time(0))
    return at.start if isinstance(at, PartOfDay) else at


def arrival_day(request: Request, reader: Interpreter, departure: str | date | None) -> str | date | None:
    """ "The next morning" is counted from the day of departure."""
    said = request.one("endday")
    if departure and reader.has_trip and (offset := meaning("offset", said, whole=True)):
        return reader.dates(str(departure))[0] + int(offset) * DAY
    return said


def stays_named(text: str | None, reader: Interpreter) -> list[Stay]:
    """The stays of the route whose town the text names."""
    words = f" {fold(text or '')} "
    return [stay for stay in reader.trip.stays if f" {fold(stay.stop.town)} " in words] if reader.has_trip else []


def in_the_town_named(day: str | None, request: Request, reader: Interpreter) -> str | None:
    """Of two Tuesdays, "Tuesday in Rome" is the one that is spent there."""
    if not (day and (stays := stays_named(request.text, reader))):
        return day
    with suppress(PhraseError):
        days = reader.dates(day)
        there = [each for each in days if any(stay.first <= each <= stay.last for stay in stays)]
        if len(days) > len(there) == 1 and not split_day_and_time(day)[1]:
            return str(there[0])
    return day


def deadline(said: str | None, reader: Interpreter) -> str | date | None:
    """ "By the end of February" is its last day, and "by February" its first. "Payday" is no day."""
    if said is None or not reader.has_trip:
        return said
    today = reader.scene.today
    if month := re.fullmatch(rf"(?:the )?(?:(?P<edge>[a-z]+)(?: of)?[ -])?{MONTH}", said.lower()):
        first = read_date(f"1 {month['month']}", today.replace(day=1))
        return first + relativedelta(day={"end": 31, "late": 31, "mid": 15, "middle": 15}.get(month["edge"], 1))
    with suppress(PhraseError):
        reader.dates(said)
        return said
    with suppress(PhraseError):
        return read_date_range(said.removeprefix("the ").removeprefix("end of "), today).last
    reader.doubt()
    return None


def _day_spoken_of(reader: Interpreter, old: Segment | None) -> date:
    """What "the next day" is counted from."""
    if not old and (earlier := [day for call in reader.calls if (day := call.get("day"))]):
        return reader.dates(str(earlier[-1]))[0]
    topic = reader.scene.memory.topic
    if not old and topic and topic.kind != "saved" and topic.calls and (day := topic.calls[-1].get("day")):
        return reader.dates(str(day))[0]
    segment = old or topic_of(reader)[0]
    if not isinstance(segment, Segment):
        raise UnclearError("Which day do you mean?")
    return segment.start.day


def _is_part_of_day(phrase: str) -> bool:
    return isinstance(read_time(phrase), PartOfDay) or (not re.search(r"\d", phrase) and bool(meaning("half", phrase)))


def _usual_time(words: str) -> time | None:
    return {"morning": _MORNING, "evening": _EVENING}.get(meaning("half", words) or "")


def _in_its_half_of_the_day(
    phrase: str,
    parts: list[str],
    day: str | None,
    name: str,
    old: Segment | None,
    request: Request,
    reader: Interpreter,
) -> str:
    """The wording, the kind of thing, its old time or the day's other plans may settle a bare hour."""
    early, late = read_time(phrase, time(0)), read_time(phrase, time(23, 59))
    if early == late or isinstance(early, PartOfDay) or isinstance(late, PartOfDay):
        return phrase
    if parts:
        part = read_time(parts[0])
        return clock(early if (part.start if isinstance(part, PartOfDay) else part).hour < 12 else late)
    is_journey = old.kind == "transport" if old else request.act == "add_transport"
    if meal_in(name) or early.hour < 5:  # The tool knows when people eat, and that nobody sets out at 3 am.
        return phrase
    if old and min(abs(each.hour - old.start.clock.hour) for each in (early, late)) <= _NEAR_ENOUGH:
        return _near_its_old_time(phrase, old, reader)
    if not is_journey and (usual := _usual_time(name) or _usual_time(request.text)):
        return phrase if usual == _EVENING and early.hour < 7 else clock(early if usual == _MORNING else late)
    by_day = meaning("half", name) == "daytime" or (is_journey and ":" in phrase)
    if early.hour >= (9 if by_day else 10):
        return clock(early) if old else phrase
    if early.hour < 7 and not is_journey:
        return clock(late) if old else phrase
    if day and reader.has_trip and not is_journey and _is_taken(day, early, reader) > _is_taken(day, late, reader):
        return clock(late)
    reader.doubt()
    if is_journey and re.search(r"[:.]\d\d", phrase):  # Timetables use the 24-hour clock.
        return clock(early)
    return phrase if by_day or is_journey or old or early.hour > 8 else clock(late)


def _near_its_old_time(phrase: str, old: Segment, reader: Interpreter) -> str:
    """A tool takes `10:30` for the morning. For a bar that was at 20:35, the evening is likelier."""
    near = read_time(phrase, old.start.clock)
    if re.fullmatch(r"1[01]:\d\d", phrase) and isinstance(near, time) and near.hour > 12:
        reader.doubt()
        return clock(near)
    return phrase


def _is_taken(day: str, at: time, reader: Interpreter) -> bool:
    moments = [datetime.combine(each, at) for each in reader.dates(day)]
    return any(s.takes_a_slot and s.start.local <= each < s.end.local for s in reader.trip.segments for each in moments)


def _counted_from_anchor(request: Request, reader: Interpreter, said: Timing, old: Segment | None) -> Timing:
    """`after dinner`, `the day before the train`."""
    relation, anchor = fold(request.joined("rel") or ""), request.one("anchor")
    way = -1 if "before" in relation else 1 if re.search("after|following", relation) else 0
    by_days = re.search("day|morning|night|evening", relation)
    where = Request("")
    where.give("segday", *([str(said.day)] if said.day and not by_days else []))
    try:
        [other] = [p for p in purchases_meant(anchor, where, reader) if isinstance(p, Segment)]
    except (UnclearError, ValueError):
        if said.day and (meal := meal_in(anchor)) and way:  # Lunch need not be in the trip to be a time of day.
            return said._replace(start=said.start or _AROUND_MEALS[meal][way > 0])
        raise UnclearError(f"I can't tell when “{anchor}” is. Please give a day and a time.") from None
    if said.day and not by_days and other.start.day not in reader.dates(str(said.day)):
        return said._replace(start=said.start or _AROUND_MEALS.get(meal_in(anchor) or "", (None, None))[way > 0])
    if by_days or not way:
        return said._replace(day=other.start.day + way * DAY)
    length = timedelta(minutes=read_minutes(request.one("dur") or 0)) if request.has("dur") else None
    start = other.end.local if way > 0 else other.start.local - (length or (old.length if old else ACTIVITY_LENGTH))
    return said._replace(day=start.date(), start=said.start or clock(start))


_AROUND_MEALS = {
    "breakfast": ("6:30am", "9:30am"),
    "brunch": ("9:30am", "12:30pm"),
    "lunch": ("11am", "2pm"),
    "dinner": ("6pm", "9pm"),
}


def stay(request: Request, reader: Interpreter) -> dict[str, Any]:
    """A hotel's dates and times."""
    days = request.all("day")
    first: str | date | None = days[0] if days else None
    last: str | date | None = request.one("endday")
    if request.all("time") == ["night"] or len(days) > 1:  # "Friday and Saturday night"
        request.give("time")
        request.give("nights", *request.all("nights") or ([] if last else [str(len(days))]))
    nights: str | int | None = request.one("nights", "len")
    if stretch := request.one("stretch"):
        edge, _, length = stretch.removeprefix("the ").partition(" ")
        if re.search(r"\b(rest|remain)", stretch):
            first = _first_night_with_no_bed(reader)
        elif meaning("position", edge) in ("1", "-1") and re.search("night|day|week", length):
            nights = read_nights(length if " " in length else f"1 {length}")
            first = reader.trip.start_date if meaning("position", edge) == "1" else reader.trip.end_date - nights * DAY
        elif not re.search("whole|entire|full|all", stretch):
            first, nights = stretch.removesuffix(" night"), nights or (None if last else 1)
    if first and reader.has_trip:
        with suppress(PhraseError):
            first, last = read_day_range(
                f"{first} to {last}" if last else str(first), reader.scene.today, reader.trip.span
            )
    times = {"check_in_time": request.one("time"), "check_out_time": request.one("endtime")}
    return {"check_in": first, "check_out": last, "nights": nights} | times


def _first_night_with_no_bed(reader: Interpreter) -> str | date:
    if earlier := reader.made("add_hotel"):
        check_in = reader.dates(str(earlier[-1].get("check_in", 1)))[0]
        return earlier[-1].get("check_out") or check_in + read_nights(earlier[-1].get("nights", 1)) * DAY
    return max((s.end.day for s in reader.trip.segments if s.kind == "hotel"), default=reader.trip.start_date)


def delta(request: Request, unit: str = "day") -> timedelta:
    """Unsigned. `unit` is that of a bare number."""
    said = fold((request.joined("delta") or "1").replace(".", "point")).replace("point", ".")
    said = re.sub(r"\b(more|extra|less|fewer|additional|single|of the) ?", "", said.replace("another", "a")).strip()
    said = re.sub(r"^(?=(day|night|week|hour)$)", "1 ", re.sub(r"^half hour", "half an hour", said))
    said = {"a": "1", "an": "1", "": "1", "a couple": "2"}.get(said, said)
    if re.search(r"hour|min|hr|\d ?[hm]\b", said) or (unit == "minute" and not re.search("day|night|week", said)):
        return timedelta(minutes=read_minutes(said))
    return read_nights(said.replace("couple of nights", "couple of days")) * DAY
