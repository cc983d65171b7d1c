"""A request's cost, payer and booking, as tool arguments."""

import re
from decimal import Decimal
from typing import Any

from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.currencies import find_currency
from trip_designer.places.rates import dated_rate
from trip_designer.reader.interpreter import Interpreter
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import fold
from trip_designer.trip.money import Money
from trip_designer.trip.settling import party

SPEAKER = "Me"
_SHARED_CURRENCY_NAME = re.compile(r"(?i)\b(pesos?|kron\w+|kr|crowns?|rupees?|dirhams?|francs?|colones|som)\b")


def booking(request: Request, reader: Interpreter) -> dict[str, Any]:
    is_booked = request.cue("booked") or request.has("conf")
    status = "planned" if request.cue("unbooked") else "booked" if is_booked else None
    details = {"status": status, "confirmation": request.one("conf"), "notes": request.joined("note")}
    return money(request, reader) | details


def money(request: Request, reader: Interpreter) -> dict[str, Any]:
    cost = _for_every_day(_in_local_money(request.one("cost"), reader), reader)
    payer, sharers = _payer_and_sharers(request, reader)
    per_person = True if request.cue("each") or (cost and meaning("basis", request.untagged_text) == "each") else None
    return {
        "cost": cost,
        "currency": request.one("currency"),
        "per_person": per_person,
        "paid_by": payer,
        "split_between": sharers,
    }


def _payer_and_sharers(request: Request, reader: Interpreter) -> tuple[str | None, list[str]]:
    """No sharers means everyone."""
    if len(payers := request.all("payer")) > 1:  # "Only Maya and Priya, and Priya paid"
        reader.doubt()
        request.give("split", *request.all("split") or payers)
    payer = next(reversed(payers), None)
    counts = [said for said in request.all("split") if _is_a_count(said)]  # "Between the other 3" names nobody.
    sharers = [said for said in request.all("split") if said not in counts]
    if meaning("person", payer, whole=True) == "pronoun":  # "Dev got us a flat, he paid upfront"
        reader.doubt()
        payer, sharers = _last_named(request.text, reader), []
    if left_out := _left_out(party(reader.trip) if counts and reader.has_trip else [*sharers, *payers], reader):
        reader.doubt()
        sharers = [name for name in party(reader.trip) if name not in left_out]
        payer = None if payer and _person(payer, reader) in left_out else payer
    if request.has("cost") and not sharers and meaning("some", request.text):
        reader.doubt()  # A price "for the other three" is not for the whole party.
    if meaning("person", payer, whole=True) == "speaker" and not (sharers or _keeps_accounts(reader)):
        payer = None  # "I paid €70" only gives the price.
    payer = _person(payer, reader) if payer and meaning("person", payer) != "everyone" else None
    names = [_person(name, reader) for name in sharers if meaning("person", name) != "everyone"]
    names = [payer if payer and meaning("person", name, whole=True) == "payer" else name for name in names]
    if payer and len(names) == 1 and re.search(r"\b(with|between)\b", request.text):
        names = [payer if payer not in names else SPEAKER, *names]  # "Split with Ana" leaves the other one unsaid.
    if names == [payer] and not meaning("only", request.text):  # "I put it on my card" says who paid, twice.
        names = sharers = []
    return payer, names if len(names) == len(sharers) or len(names) > 1 else []


def _is_a_count(said: str) -> bool:
    return said.isdigit() or bool(meaning("some", said, whole=True))


def _last_named(text: str, reader: Interpreter) -> str | None:
    known = {fold(name): name for name in reader.trip.brief.names} if reader.has_trip else {}
    return next((known[word] for word in reversed(fold(text).split()) if word in known), None)


def _left_out(people: list[str], reader: Interpreter) -> list[str]:
    """Those who "shouldn't be paying" or whom a cost is for "everyone but"."""
    if not reader.has_trip:
        return []
    text = fold(reader.scene.message)
    is_out = (name for name in people if meaning("left_out", re.sub(rf"\b{re.escape(fold(name))}s?\b", "x", text)))
    return [name for name in (_person(said, reader) for said in is_out) if name in party(reader.trip)]


def _in_local_money(cost: str | None, reader: Interpreter) -> str | None:
    """Pesos, kroner and rupees are those of the place, whatever the trip is kept in. Dollars may be one's own."""
    trip, word = reader.scene.trip, _SHARED_CURRENCY_NAME.search(cost or "")
    if not (cost and word and trip and trip.area):
        return cost
    places = [
        place
        for area in (trip.area, *(s.area for s in trip.route))
        for place in reader.kit.gazetteer.destinations(area.name)
    ]
    homes = (trip.currency, *(place.currency for place in places))
    code = next((home for home in homes if find_currency(word[0].lower(), word[0], home) == home), None)
    is_alone = code and re.search(rf"\d ?{word[0]}", cost)  # "Danish kroner" needs no help.
    return cost.replace(word[0], f" {code}") if is_alone else cost


def _for_every_day(cost: str | None, reader: Interpreter) -> str | None:
    """ "$45 a day" is proposed for each day of the trip."""
    if not (cost and reader.has_trip and (daily := re.fullmatch(r"(.+?)(?: a| per| ?/) ?day", cost))):
        return cost
    reader.doubt()
    amount = read_amount(daily[1], reader.trip.currency)
    total = f"{amount.value * reader.trip.span.days} {amount.currency or reader.trip.currency}"
    return f"{total} each" if amount.per_person else total


def repayment(request: Request, reader: Interpreter) -> dict[str, Any] | None:
    """ "Jonno sent Marcus 100" moves money between two travellers, and buys nothing."""
    if not (payee := request.first("person")) or not (request.has("refund") or not request.has("name", "seg")):
        return None
    request.mark_used("refund", "name", "seg", "day")
    payer = request.one("payer") or SPEAKER
    return {"cost": request.one("cost"), "paid_by": _person(payer, reader), "repaid_to": _person(payee, reader)}


def on_the_same_basis(new: str | None, old: object) -> str | None:
    """After "£190 a night", "170, not 190" is for a night too."""
    if not (new and old) or re.search(r"(?i)total|all|whole", new):
        return new
    was, now = read_amount(str(old), "EUR"), read_amount(new, "EUR")
    if now.per_night or now.per_person:
        return new
    currency = read_amount(str(old)).currency if now.currency is None and "$" not in str(old) else None
    bases = ("per person" if was.per_person else None, "a night" if was.per_night else None)
    return " ".join(filter(None, (new, currency, *bases)))


def _keeps_accounts(reader: Interpreter) -> bool:
    trip = reader.scene.trip
    return trip is not None and bool(trip.brief.names or any(purchase.paid_by for purchase in trip.purchases))


def _person(said: str, reader: Interpreter) -> str:
    if meaning("person", said, whole=True) != "speaker":
        name = re.sub(r"^(?i:my|our) |['’]s$", "", said)
        return name.title() if name.islower() else name
    if own := reader.speaker:
        return own
    trip = reader.scene.trip
    if trip is None or len(trip.brief.names) < trip.travelers or SPEAKER in trip.brief.names:
        return SPEAKER
    # Everyone has a name. The speaker is probably the first of those that the message does not speak of.
    words = set(fold(reader.scene.message).split())
    unspoken = [name for name in trip.brief.names if not words & set(fold(name).split())]
    reader.doubt()
    return next(iter(unspoken), SPEAKER)


def amount_changed(old: Decimal, phrase: str, currency: str, request: Request, reader: Interpreter) -> str:
    if f"to {phrase}" in request.text and not meaning("more", request.text):
        return phrase  # "Cut to 1800" is no change by that much.
    if share := re.search(r"(\d{1,3}) ?(%|per ?cent)", request.text):
        return f"{Money.of(old * (100 + request.sign() * int(share[1])) / 100, currency).amount} {currency}"
    change = read_amount(phrase, currency)
    rate = (Decimal(1),) if change.currency in (None, currency) else dated_rate(str(change.currency), currency)
    if not rate:
        raise UnclearError(f"That is kept in {currency}. What is the new amount?")
    new = max(old + request.sign() * change.value * rate[0], Decimal())
    return f"{Money.of(new, currency).amount} {currency}"
