"""A trip's own facts as tool arguments: where, when, who, for how much, and what they want."""

import re
from contextlib import suppress
from datetime import date
from typing import Any

from trip_designer.phrases.day_words import MONTH
from trip_designer.phrases.days import read_date, read_date_range
from trip_designer.phrases.errors import PhraseError, UnplacedDayError
from trip_designer.phrases.quantities import AND, read_nights, read_number, read_party
from trip_designer.reader.interpreter import Interpreter
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import fold

_LATE_START, _EARLY_START = "10:00", "08:00"
_PARTS_OF_A_MONTH = {"early": 1, "start": 1, "beginning": 1, "mid": 15, "middle": 15, "late": 22, "end": 22}
_PARTS_OF_A_MONTH |= {"firstweek": 1, "secondweek": 8, "thirdweek": 15, "lastweek": 22}


def frame(request: Request, reader: Interpreter) -> dict[str, Any]:
    """The arguments that `create_trip` and `update_trip` share."""
    first, last = _dates(_first_day(request), request.one("endday"), reader, is_new=request.act == "create_trip")
    length = request.one("len", "nights") or ("a week" if " week of " in f"{request.joined('day')}" else None)
    origin = request.one("origin")
    if origin and origin.islower() and len(origin) > 3:  # Three letters may be an airport's code.
        origin = origin.title()
    return {
        "destination": ", ".join(request.all("dest", "name")) or None,
        "origin": origin,
        "start_date": first,
        "end_date": last,
        "days": None if first and last else length,
        "travelers": party(request),
        "budget": _budget(request),
        "currency": request.one("currency"),
        "title": request.joined("title"),
    }


def _budget(request: Request) -> str | None:
    said = request.one("budget", "cost")
    if not said:
        return None
    said = re.sub(r"(?i)^([\d.]+) ?l$", r"\1 lakh", said)  # Alone, "1.8L" could be litres. A budget is in lakhs.
    return f"{said} each" if request.cue("each") else said


def _first_day(request: Request) -> str | None:
    """In "over Easter, 27 March" the date says it all, but "June" and "2028" are one phrase."""
    exact = [said for said in request.all("day") if re.search(r"\b\d\d?(st|nd|rd|th)?\b", said)]
    is_whole = len(exact) == 1 and (re.search(MONTH, exact[0].lower()) or request.has("endday"))
    return exact[0] if is_whole and not re.search(r"\d{4}", request.joined("day") or "") else request.joined("day")


def _dates(
    first: str | None, last: str | None, reader: Interpreter, *, is_new: bool
) -> tuple[str | date | None, str | date | None]:
    if first is None:
        return None, last
    today = reader.scene.today
    if reader.has_trip and not is_new and not (reader.trip.provisional or re.search(MONTH, f"{first} {last}".lower())):
        return first, last  # "The 7th" is near the trip, which the tool knows.
    if last or not _is_date(first, today):
        with suppress(PhraseError):
            span = read_date_range(f"{first} to {last}" if last else first, today)
            return span.first, span.last
    if last or _is_date(first, today):
        return first, last
    *which, month = [word for word in fold(first).split() if word not in ("the", "of", "in", "next", "this")] or [""]
    which, month = (which[:-1], f"{which[-1]} {month}") if month.isdigit() and which else (which, month)
    said = f"{_PARTS_OF_A_MONTH.get(''.join(which), 1)} {month}"
    if _is_date(said, today) and not (which or is_new) and reader.has_trip and not reader.trip.provisional:
        reader.doubt()  # "June, not May" keeps the day of the month.
        return f"{min(reader.trip.start_date.day, 28)} {month}", None
    if _is_date(said, today):
        reader.answer(f"You gave no day, so I took {said.title()}. Tell me the dates when you have them.")
        return said, None
    reader.answer(f"I could not read “{first}” as a date. Tell me the dates when you have them.")
    reader.doubt()
    return None, None


def _is_date(phrase: str, today: date) -> bool:
    try:
        read_date(phrase, today)
    except PhraseError as error:
        return isinstance(error, UnplacedDayError)
    return True


def party(request: Request) -> int | None:
    """The last stated size wins: "with my wife and son, so three of us". Otherwise heads are counted."""
    phrases = request.all("party")
    stated = [said for said in phrases if re.search(r"of us|family of|group of|total|people", said)]
    if count := next(filter(None, map(heads, reversed(stated))), None):
        return count
    count = _heads_counted(request, phrases)
    if count and request.act == "create_trip":  # Nobody who is named can be left at home.
        names = _names(request)
        speaker_is_unnamed = any(meaning("person", said) == "speaker" for said in phrases) and not own_name(request)
        return max(count, len(names) + speaker_is_unnamed)
    return count


def _heads_counted(request: Request, phrases: list[str]) -> int | None:
    named = _named_apart(request, phrases)
    members = [member for said in phrases for member in AND.split(said) if member]
    if len(members) > 2 and not heads(" and ".join(phrases)):  # "Me, my husband, and our two"
        return sum(number_in(member) or 1 for member in members)
    for said in (" and ".join(phrases), *reversed(phrases)) if phrases else ():
        if count := heads(said):
            is_a_count = re.search(r"\d", said) or number_in(said.replace("couple", "")) or "kids" in said
            return count if is_a_count else count + len(named)
    if request.act == "create_trip" and len(everyone := request.all("person")) > 1:
        return len(everyone)
    if phrases and request.act != "create_trip":
        raise UnclearError("How many of you are going? Please say it again with the number.")
    return None


def _named_apart(request: Request, phrases: list[str]) -> list[str]:
    """The names that stand for someone more: in "my husband Tom" and "me (Dev)" they do not."""
    after_a_member = rf"(?:{'|'.join(map(re.escape, phrases))})(?: \(?| is )"
    speaker = fold(own_name(request) or "")
    others = [name for name in request.all("person") if fold(name) != speaker]
    return [name for name in others if not re.search(after_a_member + re.escape(name), request.text)]


def heads(said: str) -> int | None:
    """The size of the whole party, the speaker included."""
    bare = re.sub(r"(?i)^(just|only|for|the|us|all) |[()]", "", re.sub(r" (and|&)$", " and me", said))
    for phrase in (said, bare, f"with {bare}", re.sub(r"(?<=[a-z]) (?=\d)", " and ", bare)):
        with suppress(PhraseError):
            return read_party(phrase)
    is_one_count = " and " not in said and len(re.findall(r"\d+", said)) < 2
    return number_in(said) if is_one_count else None


def number_in(said: str) -> int | None:
    for word in fold(said).split():
        with suppress(PhraseError):
            return read_number(word)
    return int(meaning("party", said) or 0) or None


def route(request: Request) -> list[dict[str, Any]]:
    """Each town with the length beside it. The first of them shows whether lengths come before towns or after."""
    slots = [slot for slot in request.slots if slot.name in ("dest", "nights", "len")]
    request.mark_used("dest", "nights", "len")
    lengths_lead = bool(slots) and slots[0].name != "dest" and slots[-1].name == "dest"
    towns: list[dict[str, Any]] = []
    for slot in reversed(slots) if lengths_lead else slots:
        if slot.name == "dest":
            towns.append({"town": slot.text})
        elif towns:
            towns[-1].setdefault("nights", read_nights(re.sub(r"^(?=week|night|fortnight)", "a ", slot.text)))
    return towns[::-1] if lengths_lead else towns


def brief(request: Request) -> dict[str, Any]:
    rises = _LATE_START if request.cue("lateriser") else _EARLY_START if request.cue("earlyriser") else None
    ages = [slot.text for slot in request.slots if slot.name == "age" and request.cue("age")]  # Twins share an age.
    if request.has("avoid") and not meaning("dislike", request.text):  # Nothing in "mad about Romans" is against them.
        request.rename("avoid", "interest")
    return {
        "names": _names(request),
        "child_ages": [age for said in ages if (age := _years(said)) is not None and age < 18],
        "interests": request.all("interest"),
        "avoid": request.all("avoid"),
        "diet": request.all("diet"),
        "step_free": request.cue("stepfree") or None,
        "pace": meaning("pace", request.joined("pace")),
        "day_start": (request.one("time") if request.act == "update_brief" else None) or rises,
        "passport": request.one("passport"),
        "note": request.joined("note"),
    }


def _names(request: Request) -> list[str]:
    return [name.title() if name.islower() else name for name in request.all("person") if not meaning("person", name)]


def own_name(request: Request) -> str | None:
    """The speaker's, as in "I'm Dev" and "me (Dev)"."""
    text = fold(request.text.replace("me,", ""))
    names = _names(Request("", list(request.original_slots)))
    return next((name for name in names if re.search(rf"\b(i ?a?m|me|name i?s) {fold(name)}\b", text)), None)


def _years(said: str) -> int | None:
    number = int(digits[0]) if (digits := re.search(r"\d{1,3}", said)) else number_in(said)
    return number // 12 if number and "month" in said else number
