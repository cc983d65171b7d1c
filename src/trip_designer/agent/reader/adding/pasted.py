"""A pasted confirmation: lines of `Label: value`."""

import re

from trip_designer.agent.reader.grammar import Arguments, Context, Steps, UnsureError, given, step
from trip_designer.agent.reader.language.slots import tagged
from trip_designer.agent.reader.language.spelling import tokenise
from trip_designer.agent.reader.language.vocabulary import MODES
from trip_designer.agent.reader.language.words import Leftover

_LABELS = {
    "confirmation": r"(?:booking|confirmation|reservation|order|ticket)(?: (?:number|no\.?|code|id|ref\w*|#))?|ref\w*"
    r"|pnr",
    "hotel": r"(?:hotel|property|accommodation)(?: name)?",
    "check_in": r"check[ -]?in(?: date)?",
    "check_out": r"check[ -]?out(?: date)?",
    "service": r"(?:flight|train|bus|ferry)(?: (?:number|no\.?))?",
    "departure": r"from|origin|depart\w*|dep|leaves",
    "arrival": r"to|destination|arriv\w*|arr",
    "name": r"event|activity|tour|restaurant|experience|show",
    "when": r"date|time|when|date (?:and|&) time|(?:travel|journey) date|date of journey|starts?",
    "location": r"address|venue|location|where",
    "cost": r"(?:grand )?total(?: (?:price|cost|paid|amount|fare))?|price|amount(?: paid)?|fare|cost|paid",
}
_FIELD = re.compile(
    rf"(?:^|(?<=[.,|;] ))[ *-]*(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _LABELS.items())}) ?: *",
    re.IGNORECASE | re.MULTILINE,
)
_AT = re.compile(r"(?:stay|booking|reservation|table) (?:at|with) (.{2,60}?)(?: is\b| has\b|[.,!\n]|$)", re.IGNORECASE)
_BOILERPLATE = re.compile(r"confirm|booking|reservation|thank|dear|hello|\bhi\b|\badd\b|here|:", re.IGNORECASE)
_FEWEST_FIELDS = 3
_LONGEST_READ, _LONGEST_VALUE = 4_000, 120


def pasted_booking(message: str, context: Context) -> Steps | None:
    text = message[:_LONGEST_READ]
    fields = _fields(text)
    if len(fields) < _FEWEST_FIELDS or not fields.keys() & {"confirmation", "check_in", "service"}:
        return None
    if re.search(r"(?i)(?:been|was|is) cancell?ed|\b(?:don'?t|do not) add|\bshould (?:i|we)\b", text):
        raise UnsureError(
            "That looks like a booking, but I am not sure that you want it added, so nothing was changed."
        )
    code = re.search(r"[A-Za-z0-9][\w.-]*\w", fields.get("confirmation", ""))
    cost = _slots(fields.get("cost", ""), context).take("<amount>|<n>")
    booking = given(status="booked", confirmation=code and code[0], cost=cost)
    if "check_in" in fields:
        tool, arguments, needed = "add_hotel", _stay(fields, text, context), {"name", "check_in", "check_out"}
    elif fields.keys() & {"service", "departure"}:
        tool, arguments, needed = "add_transport", _journey(fields, text, context), {"mode", "day"}
    else:
        day, time, _ = _stamp(fields.get("when", ""), context)
        arguments = given(
            name=fields.get("name") or _heading(text), day=day, time=time, location=fields.get("location")
        )
        tool, needed = "add_activity", {"name", "day"}
    if missing := needed - arguments.keys():
        what = min(missing).replace("_", "-")
        raise UnsureError(f"That looks like a booking, but I can't find its {what}. Could you say it in a sentence?")
    return [step(tool, **arguments | booking)]


def _fields(text: str) -> dict[str, str]:
    found = list(_FIELD.finditer(text))
    fields: dict[str, str] = {}
    for label, following in zip(found, [*found[1:], None], strict=False):
        value = text[label.end() : following.start() if following else None].split("\n")[0].strip(" .,|;")
        name = str(label.lastgroup)
        if name in ("service", "check_in") and name in fields:
            raise UnsureError("That looks like several bookings. Paste them one at a time, or import the file.")
        fields[name] = f"{fields.get(name, '')} {value}".strip()[:_LONGEST_VALUE]
    return fields


def _stay(fields: dict[str, str], text: str, context: Context) -> Arguments:
    stay = given(name=fields.get("hotel") or _heading(text), location=fields.get("location"))
    for end in ("check_in", "check_out"):
        day, time, _ = _stamp(fields.get(end, ""), context)
        stay |= given(**{end: day, f"{end}_time": time and re.split(" ?- ?", time)[0 if end == "check_in" else -1]})
    return stay


def _journey(fields: dict[str, str], text: str, context: Context) -> Arguments:
    mode = next((mode for mode, words in MODES.items() if re.search(rf"(?i)\b(?:{words})\b", text)), None)
    day, time, origin = _stamp(f"{fields.get('departure', '')} {fields.get('when', '')}", context)
    arrival_day, arrival_time, destination = _stamp(fields.get("arrival", ""), context)
    name = mode and "service" in fields and f"{mode.title()} {fields['service']}"
    route = given(mode=mode, origin=origin, destination=destination, name=name or None)
    return route | given(day=day, time=time, arrival_day=arrival_day, arrival_time=arrival_time)


def _heading(text: str) -> str | None:
    if named := _AT.search(text):
        return named[1]
    lines = (line.strip() for line in text.splitlines()[:6])
    return next((line for line in lines if 2 < len(line) < 60 and not _BOILERPLATE.search(line)), None)


def _stamp(value: str, context: Context) -> tuple[str | None, str | None, str]:
    """The day, the time and whatever else a value holds."""
    left = _slots(value, context)
    day, time = left.take("(on )?(?P<it><day>)"), left.take("((at|from|to|by) )?(?P<it><time>)")
    is_24_hour = time and re.fullmatch(r"\d\d?:\d\d", time)
    place = left.words.trimmed("[~,-]").said
    return day, f"{time}:00" if is_24_hour else time, place + ")" * (place.count("(") - place.count(")"))


def _slots(value: str, context: Context) -> Leftover:
    trip = context.scene.trip
    return Leftover(tagged(tokenise(value), context.today, trip.span if trip else None))
