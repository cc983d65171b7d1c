"""How dates, segments and trips are put into words, in receipts and everywhere else."""

from datetime import date, timedelta

from trip_designer.text import counted
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip


def short_date(day: date) -> str:
    """`Sun 10 Jan`."""
    return f"{day:%a} {day.day} {day:%b}"


def date_range(first: date, last: date) -> str:
    """`8-15 Jan`, or `28 Dec-3 Jan`."""
    end = f"{last.day} {last:%b}"
    if first == last:
        return end
    return (
        f"{first.day}-{end}"
        if (first.year, first.month) == (last.year, last.month)
        else f"{first.day} {first:%b}-{end}"
    )


def trip_day(trip: Trip, day: date) -> str:
    """`Day 3, Sun 10 Jan`; just the date outside the trip."""
    return f"Day {trip.day_number(day)}, {short_date(day)}" if trip.span.holds(day) else short_date(day)


def duration(length: timedelta) -> str:
    """`45 min`, `2 h`, `15 h 05`."""
    hours, minutes = divmod(int(length.total_seconds()) // 60, 60)
    if not hours:
        return f"{minutes} min"
    return f"{hours} h {minutes:02}" if minutes else f"{hours} h"


def times(segment: Segment) -> str:
    """A segment's place within its day: `19:30`, `22:45 to 06:50 +2 days (15 h 05)`, `all day`."""
    start = f"{segment.start.clock:%H:%M}"
    if segment.all_day:
        return "all day"
    if segment.kind != "transport":
        return f"{start} check-in, {counted(segment.nights, 'night')}" if segment.kind == "hotel" else start
    offset = f" {'+' if segment.nights > 0 else '-'}{counted(abs(segment.nights), 'day')}" if segment.nights else ""
    return f"{start} to {segment.end.clock:%H:%M}{offset} ({duration(segment.length)})"


def when(trip: Trip, segment: Segment) -> str:
    if segment.kind == "hotel":
        return f"{date_range(segment.start.day, segment.end.day)}, {counted(segment.nights, 'night')}"
    return f"{trip_day(trip, segment.start.day)}, {times(segment)}"


def cost(trip: Trip, segment: Segment) -> str:
    """`₹1,950`, or `€50 (₹4,500)`; empty with no cost."""
    total, converted = segment.total, trip.cost_of(segment)
    if converted and converted != total:
        return f"{total} ({converted})"
    return str(total or "")


def segment_line(trip: Trip, segment: Segment) -> str:
    """`Dinner: Day 3, Sun 10 Jan, 19:30, €90`."""
    parts = [when(trip, segment), cost(trip, segment), "booked" if segment.status == "booked" else ""]
    return f"{segment.name}: {', '.join(filter(None, parts))}"


def trip_dates(trip: Trip) -> str:
    """`8-15 Jan 2027 (8 days)`."""
    provisional = ", dates provisional" if trip.provisional else ""
    days = counted(trip.span.days, "day")
    return f"{date_range(trip.start_date, trip.end_date)} {trip.end_date.year} ({days}{provisional})"


def trip_line(trip: Trip) -> str:
    origin = f" from {trip.origin}" if trip.origin else ""
    budget = "" if trip.budget is None else f", budget {trip.money(trip.budget)}"
    place = trip.area.name if trip.area else trip.destination
    return f"{place}{origin}, {trip_dates(trip)}, {counted(trip.travelers, 'traveller')}{budget}"


def spending(trip: Trip) -> str:
    """`Spent €90 of €2,000; €1,910 left.`"""
    spent = " + ".join(map(str, [trip.spent, *trip.unconverted]))
    if trip.budget is None or (left := trip.left) is None:
        return f"Spent {spent}; no budget is set."
    return f"Spent {spent} of {trip.money(trip.budget)}; {trip.money(abs(left))} {'left' if left >= 0 else 'over'}."
