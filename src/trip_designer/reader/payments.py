"""A request's cost, payer and booking, as tool arguments."""

import re
from decimal import Decimal
from typing import Any

from trip_designer.phrases.amounts import read_amount
from trip_designer.reader.interpreter import Interpreter
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.trip.money import Money

SPEAKER = "Me"


def booking(request: Request, reader: Interpreter) -> dict[str, Any]:
    status = "planned" if request.cue("unbooked") else "booked" if request.cue("booked") | request.has("conf") else None
    details = {"status": status, "confirmation": request.one("conf"), "notes": request.joined("note")}
    return money(request, reader) | details


def money(request: Request, reader: Interpreter) -> dict[str, Any]:
    if len(payers := request.all("payer")) > 1:  # "Only Maya and Priya, and Priya paid"
        reader.doubt()
        request.give("split", *request.all("split") or payers)
    cost, payer = request.one("cost"), next(reversed(payers), None)
    sharers = request.all("split")
    if meaning("person", payer, whole=True) == "speaker" and not (sharers or _keeps_accounts(reader)):
        payer = None  # "I paid €70" only gives the price.
    payer = _person(payer, reader) if payer and meaning("person", payer) != "everyone" else None
    names = [_person(name, reader) for name in sharers if meaning("person", name) != "everyone"]
    names = [payer if payer and meaning("person", name, whole=True) == "payer" else name for name in names]
    if payer and len(names) == 1 and re.search(r"\b(with|between)\b", request.text):
        names = [payer if payer not in names else SPEAKER, *names]  # "Split with Ana" leaves the other one unsaid.
    per_person = True if request.cue("each") or (cost and meaning("basis", request.untagged_text) == "each") else None
    return {"cost": cost, "currency": request.one("currency"), "per_person": per_person} | {
        "paid_by": payer,
        "split_between": names if len(names) == len(sharers) or len(names) > 1 else [],
    }


def _keeps_accounts(reader: Interpreter) -> bool:
    trip = reader.scene.trip
    return trip is not None and bool(trip.brief.names or any(purchase.paid_by for purchase in trip.purchases))


def _person(said: str, reader: Interpreter) -> str:
    if meaning("person", said, whole=True) != "speaker":
        name = re.sub(r"^(?i:my|our) |['’]s$", "", said)
        return name.title() if name.islower() else name
    brief = reader.scene.trip.brief if reader.scene.trip else None
    if brief and reader.scene.trip and len(brief.names) >= reader.scene.trip.travelers and SPEAKER not in brief.names:
        reader.doubt()  # Everyone has a name, and the speaker is probably the first.
        return brief.names[0]
    return SPEAKER


def amount_changed(old: Decimal, phrase: str, currency: str, request: Request) -> str:
    if f"to {phrase}" in request.text and not meaning("more", request.text):
        return phrase  # "Cut to 1800" is no change by that much.
    if share := re.search(r"(\d{1,3}) ?(%|per ?cent)", request.text):
        return f"{Money.of(old * (100 + request.sign() * int(share[1])) / 100, currency).amount} {currency}"
    change = read_amount(phrase, currency)
    if change.currency not in (None, currency):
        raise UnclearError(f"That is kept in {currency}. What is the new amount?")
    return f"{max(old + request.sign() * change.value, Decimal())} {currency}"
