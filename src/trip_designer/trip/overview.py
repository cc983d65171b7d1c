"""What a trip holds besides its days, in lines of plain text, for every listing of the whole trip."""

from datetime import date

from trip_designer.text import counted
from trip_designer.trip import wording
from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import ListItem
from trip_designer.trip.settling import settle_up
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts


def sections(trip: Trip, *, ids: bool = False) -> dict[str, list[str]]:
    """Lines under their titles. What the trip does not use has no section."""

    def entry(part: ListItem | Expense) -> str:
        return ": ".join(filter(None, [part.name, wording.facts(trip, part)])) + (f" [{part.id}]" if ids else "")

    found = {
        "Route": [
            f"{stop.town}: {wording.date_range(first, last)}, {counted(stop.nights, 'night')}"
            for stop, first, last in trip.stays
        ],
        "Brief": [f"{label.capitalize()}: {words}" for label, words in wording.brief(trip.brief).items()],
        **{title: [entry(i) for i in trip.lists if i.list == name] for name, title in wording.LIST_TITLES.items()},
        "Expenses": [entry(expense) for expense in trip.expenses],
        "Settling up": [f"{debtor} owes {to} {trip.money(amount)}" for debtor, to, amount in settle_up(trip)],
    }
    return {title: lines for title, lines in found.items() if lines}


def towns_by_day(trip: Trip) -> dict[date, str]:
    """`Kyoto`, or `Kyoto → Osaka` on the day of a change; empty with no route."""
    whereabouts = Whereabouts(trip)
    days = trip.dates if trip.route else []
    return {day: " → ".join(area.town for area in whereabouts.areas_on(day)) for day in days}
