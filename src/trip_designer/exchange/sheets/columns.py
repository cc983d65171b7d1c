"""What people call an itinerary's columns, and the words that they fill them with."""

from trip_designer.exchange.recognising import mode_named
from trip_designer.text import fold
from trip_designer.trip.segment import Kind, Status

PARTS_OF_THE_DAY = ("morning", "afternoon", "evening")
MEALS = ("breakfast", "lunch", "dinner")
YES = {"true", "yes", "y", "x", "1"}
ALL_DAY = {"all day", "whole day", "full day"}

_SYNONYMS = {
    "name": "title, activity, activities, activity name, event, event name, subject, summary, what, item, plan, "
    "plans, itinerary, things to do, attraction, sight, titel, aktivität, programm, nom, activité, nombre, actividad, "
    "description, place, details, route",
    "hotel": "hotel name, accommodation, accomodation, lodging, stay, staying, sleep, sleeping, overnight, "
    "unterkunft, hébergement, alojamiento",
    "flight": "flight number, flight no",
    **dict.fromkeys([*PARTS_OF_THE_DAY, *MEALS], ""),
    "date": "dates, start date, departure date, when, date time, date and time, datum, fecha, data, check in date",
    "day": "trip day, day number, day no, tag, jour, día",
    "time": "start time, departure time, dep time, check in time, at, hour, uhrzeit, zeit, heure, hora",
    "start": "starts, start datetime, starts at, begin, begins, departure, "
    "departs, depart, dep, gate departure scheduled, "
    "scheduled departure, beginn",
    "end": "ends, end datetime, ends at, finish, until, arrival, arrives, arrive, arr, gate arrival scheduled, "
    "scheduled arrival, ende",
    "check in": "",
    "check out": "",
    "end date": "arrival date, arrival day, end day, check out date",
    "end time": "arrival time, arr time, finish time, check out time",
    "duration": "duration minutes, duration min, duration mins, duration hours, length, minutes, hours, dauer, durée",
    "nights": "number of nights",
    "all day": "all day event",
    "kind": "type, segment type, typ, art, tipo",
    "category": "categories, tags, kategorie, catégorie, categoría",
    "mode": "transport mode",
    "transport": "transportation, travel, by, getting there",
    "from": "origin, departure city, departure airport, von",
    "to": "destination, arrival city, arrival airport, nach, bis",
    "location": "where, address, venue, place, city, town, ort, lieu, lugar",
    "cost": "price, amount, total, total cost, total price, estimated cost, est cost, fare, fee, budget, preis, "
    "kosten, betrag, prix, coût, precio, costo",
    "cost per night": "price per night, nightly rate",
    "cost per person": "price per person",
    "currency": "ccy, cur, währung, devise, moneda",
    "exchange rate": "",
    "trip currency": "",
    "converted cost": "",  # Follows from the cost and the rate, so it is known but not read.
    "status": "booked, booking status, state",
    "cancelled": "canceled",
    "airline": "carrier",
    "seat": "seat number",
    "url": "link, website, google maps url",
    "confirmation": "confirmation number, confirmation code, confirmation no, booking reference, booking ref, "
    "booking number, reference, ref, pnr",
    "notes": "note, comments, comment, remarks, notizen, bemerkung, notas, description, details",
    "time zone": "start time zone, zone, tz",
    "end time zone": "arrival time zone",
    "latitude": "lat",
    "longitude": "lon, lng, long",
}
COLUMNS = {name: words.split(", ") if words else [] for name, words in _SYNONYMS.items()}

_KINDS: dict[Kind, set[str]] = {
    "activity": {"activity", "event", "meal", "food", "restaurant", "sight", "sightseeing", "tour", "meeting"},
    "hotel": {"hotel", "lodging", "accommodation", "stay", "hostel", "airbnb", "unterkunft"},
    "transport": {"transport", "transportation", "travel", "transit", "journey", "rental car", "car hire"},
}
_BOOKED = {"booked", "confirmed", "reserved", "paid", "ticketed", "yes", "y", "true", "x", "1", "gebucht"}


def kind_named(cell: str) -> Kind | None:
    word = fold(cell)
    if kind := next((kind for kind, words in _KINDS.items() if word in words), None):
        return kind
    return "transport" if " " not in word and mode_named(word) else None


def status_named(cell: str, *, has_confirmation: bool) -> Status:
    return "booked" if fold(cell) in _BOOKED or (has_confirmation and not cell) else "planned"
