"""How dates, segments and trips are put into words, in receipts and everywhere else."""

from datetime import date, timedelta

from trip_designer.text import counted, listed
from trip_designer.trip.brief import Brief
from trip_designer.trip.expense import Expense, Purchase
from trip_designer.trip.lists import ListItem, ListName
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Part, Trip

LIST_TITLES: dict[ListName, str] = {"ideas": "Ideas", "packing": "Packing list", "todo": "To-do list"}


def short_date(day: date) -> str:
    """`Sun 10 Jan`."""
    return f"{day:%a} {day.day} {day:%b}"


def date_range(first: date, last: date, *, year: bool = False) -> str:
    """`8-15 Jan`, `28 Mar-3 Apr` or, across years, `28 Dec 2027-3 Jan 2028`."""
    if first.year != last.year:
        return f"{first.day} {first:%b %Y}-{last.day} {last:%b %Y}"
    end = f"{last.day} {last:%b %Y}" if year else f"{last.day} {last:%b}"
    if first == last:
        return end
    return f"{first.day}-{end}" if first.month == last.month else f"{first.day} {first:%b}-{end}"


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


def cost(trip: Trip, purchase: Purchase) -> str:
    """`₹1,950`, or `€50 (₹4,500)`; empty with no cost."""
    total, converted = purchase.total, trip.cost_of(purchase)
    if converted and converted != total:
        return f"{total} ({converted})"
    return str(total or "")


def basis(purchase: Purchase) -> str:
    """`€25 each`, `€150 a night`; empty for a fixed price."""
    if (cost := purchase.cost) is None or not (cost.people or cost.per_night):
        return ""
    return f"{cost.price}{' each' if cost.people else ''}{' a night' if cost.per_night else ''}"


def details(trip: Trip, part: Part) -> dict[str, str]:
    """Each detail that is set, in words, by its label."""

    def words(value: str | date | tuple[str, ...]) -> str:
        return value if isinstance(value, str) else trip_day(trip, value) if isinstance(value, date) else listed(value)

    return {label: words(value) for name, label in part.details().items() if (value := getattr(part, name))}


def facts(trip: Trip, part: Part) -> str:
    """All that is saved about it, but for its name and a segment's day."""
    told = []
    if isinstance(part, Segment):
        ends = {"activity": "" if part.all_day else f" to {part.end.clock:%H:%M}", "transport": ""}
        told.append(times(part) + ends.get(part.kind, f", check-out {short_date(part.end.day)} {part.end.clock:%H:%M}"))
    if isinstance(part, ListItem):
        told.append("done" if part.done else "")
    else:
        told.append(cost(trip, part) + (f" ({basis(part)})" if basis(part) else ""))
    if isinstance(part, Segment):
        told.append("booked" if part.status == "booked" else "suggested" if part.suggested else "")
    unsaid = {label: words for label, words in details(trip, part).items() if not _in_name(part, label, words)}
    if isinstance(part, Expense) and part.repayment:
        told.append("a repayment")
    extras = [f"{label} {' '.join(words.split())}" for label, words in unsaid.items()]
    return "; ".join(filter(None, [", ".join(filter(None, told)), *extras]))


def _in_name(part: Part, label: str, words: str) -> bool:
    """`Train from Rome to Naples` needs no `by train; from Rome; to Naples`."""
    return f" {label} {words} ".casefold() in f" by {part.name} ".casefold()


def payers(purchase: Purchase) -> str:
    """`paid by Tom, split between Ana and Tom`."""
    paid, split = purchase.paid_by, listed(purchase.split_between)
    if paid and split and not purchase.is_spending:
        return f"paid back by {paid} to {split}"
    return ", ".join(filter(None, [paid and f"paid by {paid}", split and f"split between {split}"]))


def segment_line(trip: Trip, segment: Segment) -> str:
    """`Dinner: Day 3, Sun 10 Jan, 19:30, €90`."""
    parts = [when(trip, segment), cost(trip, segment), payers(segment), "booked" if segment.status == "booked" else ""]
    return f"{segment.name}: {', '.join(filter(None, parts))}"


def line(trip: Trip, part: Part) -> str:
    """The same for any part: `Insurance: €60, paid by Tom`, `Sunscreen (packing list)`."""
    if isinstance(part, Segment):
        return segment_line(trip, part)
    if isinstance(part, ListItem):
        due = f", due {short_date(part.due)}" if part.due else ""
        return f"{part.text} ({LIST_TITLES[part.list].lower()}{due})"
    told = [trip_day(trip, part.day) if part.day else "", cost(trip, part), payers(part)]
    return f"{part.name}: {', '.join(filter(None, told))}"


def route(trip: Trip) -> str:
    """`Tokyo 5 nights, Hakone 2, Kyoto 4`."""
    nights = [counted(stop.nights, "night") if not place else stop.nights for place, stop in enumerate(trip.route)]
    return ", ".join(f"{stop.town} {count}" for stop, count in zip(trip.route, nights, strict=True))


def brief(brief: Brief) -> dict[str, str]:
    """Each part of the brief that is filled in, in words, by its label."""
    told = {
        "names": ", ".join(brief.names),
        "children aged": ", ".join(map(str, brief.child_ages)),
        "interests": ", ".join(brief.interests),
        "avoid": ", ".join(brief.avoid),
        "diet": ", ".join(brief.diet),
        "access": "step-free" if brief.step_free else "",
        "pace": brief.pace or "",
        "days start at": "" if brief.day_start is None else f"{brief.day_start:%H:%M}",
        "passport": brief.passport or "",
        "notes": " / ".join(brief.notes),
    }
    return {label: words for label, words in told.items() if words}


def trip_dates(trip: Trip) -> str:
    """`8-15 Jan 2027 (8 days)`."""
    provisional = ", dates provisional" if trip.provisional else ""
    days = counted(trip.span.days, "day")
    return f"{date_range(trip.start_date, trip.end_date, year=True)} ({days}{provisional})"


def trip_line(trip: Trip) -> str:
    origin = f" from {trip.origin}" if trip.origin else ""
    budget = "" if trip.budget is None else f", budget {trip.money(trip.budget)}"
    place = trip.area.name if trip.area and not trip.route else trip.destination
    return f"{place}{origin}, {trip_dates(trip)}, {counted(trip.travelers, 'traveller')}{budget}"


def spending(trip: Trip) -> str:
    """`Spent €90 of €2,000; €1,910 left.`"""
    spent = " + ".join(map(str, [trip.spent, *trip.unconverted]))
    if trip.budget is None or (left := trip.left) is None:
        return f"Spent {spent}; no budget is set."
    return f"Spent {spent} of {trip.money(trip.budget)}; {trip.money(abs(left))} {'left' if left >= 0 else 'over'}."
