"""Taking a segment's details out of a clause, as the arguments of a tool."""

import re
from contextlib import suppress
from datetime import timedelta

from trip_designer.agent.reader.editing.references import IT, candidates, the_one
from trip_designer.agent.reader.grammar import Arguments, Context, UnsureError, given
from trip_designer.agent.reader.language.vocabulary import MEAL, NUMBER, SENTENCE_WORD, SLOT, THE_PLAN, THE_TRIP
from trip_designer.agent.reader.language.words import GAP, Leftover, Words
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.days import DateSpan, read_day_range
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_day_count, read_minutes, read_party
from trip_designer.phrases.times import read_time
from trip_designer.trip.segment import ACTIVITY_LENGTH

ON = "((on|for|to|onto|into|in|from|during|between|starting) )?((the|our|my) )?"
AT = (
    "((starting|starts|start|begins|leaving|leaves|departing|departs|kicks? off|kick-off|kickoff"
    "|doors( open)?)( is)? )?((at|for|from|to|in the|the|between|by)"
    " )?((around|about) )?"
)
CODE = (
    "(with )?(the )?((booking|confirmation|reservation|order|ticket|voucher) (number|code|ref|reference|id|no\\.?|#)"
    "|confirmation|conf|reference|ref|pnr|record locator|booking(?= #| \\S*\\d)"
    "|(?<=~ )id)( (number|code|no\\.?|#))?( (is|:))?"
)
IDLE = (
    rf"[~,:\-]|and|it is|is|which is|in total|total|all up|instead|now|please|also|then|(to|in|into|on|from) {THE_PLAN}"
)

_COSTS = (
    "(it |that |which )?((costs?|costing|price|priced|fare|paid|tickets?|budget|worth)( (is|are|was|were|of|at|:))?)"
)
_BOOKED = (
    "(booked|confirmed|reserved|prepaid|paid for(?! <)|paid(?!( ~)?( about)? <(amount|n)>)|sorted|bought|purchased"
    "|locked in|(got|have) (~ |the |our )?tickets|(booking|reservation|payment|~) (is )?(done|made)(?=$| ~| ,))"
)
_CODE_REACH = 6
_LARGEST_TABLE = 20
_AFTER_MEALS = {"breakfast": "morning", "lunch": "afternoon", "dinner": "night"}


def booking(left: Leftover, context: Context) -> Arguments:
    """Cost, status, confirmation and notes."""
    notes = left.take("(with )?(a |the )?notes? (: |saying |that )?(?P<it><note>|<quote>)")
    code = _confirmation(left)
    planned = left.take(f"(as )?(not( (yet|actually|been|really))* {_BOOKED}( yet)?|unbooked|tentative(ly)?|planned)")
    booked = left.take(f"(as )?((already|all|now) )?{_BOOKED}( and {_BOOKED})?( already)?")
    status = "planned" if planned else "booked" if booked or code else None
    return given(cost=_cost(left, context), status=status, confirmation=code and code.lstrip("#"), notes=notes)


def _confirmation(left: Leftover) -> str | None:
    """The first word after `ref` or `confirmation` that looks like a code, even with a name between them."""
    label = next(left.words.find(CODE), None)
    for at, token in enumerate(label.after[:_CODE_REACH] if label else ()):
        is_a_code = re.search(r"\d|^[A-Z]{5,8}$", token.text) and not re.search(r"[ :]|^\d\d?$", token.text)
        if label and is_a_code and (token.shape not in ("<day>", "<amount>") or token.text.isupper()):
            left.words = label.before + Words.of(GAP) + label.after[:at] + label.after[at + 1 :]
            return token.text
    return None


def _cost(left: Leftover, context: Context) -> str | None:
    roughly = "((about|around|roughly|approx\\.?|only) )?"
    cost = left.take(
        f"({_COSTS} |(for|at|to) )?{roughly}(?P<it><amount>)( (in total|total|altogether|for (all|both) of us))?",
        f"{_COSTS} {roughly}(?P<it><n>)",
        "(for )?(?P<it><n>) (in )?total",
        "(for |, |is )(?P<it>free)(?= [~,]|$)",
    )
    party = left.take("(for |there are |we are )?(?P<it><party>)")
    if not party and (table := next(left.words.find(f"for (?P<it>{NUMBER})"), None)):
        said = table["it"].said
        left.take(f"for {NUMBER}")
        party, cost = (said, cost) if cost or read_amount(said).value <= _LARGEST_TABLE else (None, said)
    trip = context.scene.trip
    if cost and party and trip and read_party(party) != trip.travelers:
        amount = read_amount(cost, trip.currency)
        if amount.per_person and not amount.per_night:
            return f"{amount.value * read_party(party)} {amount.currency or trip.currency}"
    return cost


def clock(left: Leftover) -> str | None:
    """The time, joined with any part of the day said apart from it: `Friday evening at 8`."""
    first = left.take(f"{AT}(?P<it><time>)( (sharp|onwards))?")
    second = next(left.words.find("<time>"), None)
    if first and second:
        for whole in (f"{first} {second.whole.said}", f"{second.whole.said} {first}"):
            with suppress(PhraseError):
                read_time(whole)
                left.take(f"{AT}<time>")
                return whole
    if first and (end := left.take("(to|ending at|ends at|finishing at) (?P<it><time>)")):
        return f"{first} to {end}"
    return f"between {first}" if first and " and " in first else first


def minutes(left: Leftover) -> int | None:
    length = left.take("((for|lasting|lasts?|takes?|to|duration) )?((about|around) )?(?P<it><length>)( long)?")
    return read_minutes(length) if length else None


def days(left: Leftover, context: Context) -> list[str]:
    """One day as said, or each day of a list or a range."""
    ranges = list(left.words.find("<days>"))
    if len(ranges) == 2 and ranges[0].whole.said.lower() == "every day" and not left.words.has("except|not|apart"):
        left.take("<days>")
    parts = left.take_parts(
        f"{ON}(?P<it><day>|<daylist>|<days>)( of {THE_TRIP}| 's( (plans?|schedule|itinerary|agenda))?)?"
    )
    if not parts:
        return []
    [slot] = parts["it"]
    if slot.shape != "<days>":
        return [day.text for day in slot.parts] if slot.shape == "<daylist>" else [slot.text]
    span = span_of(slot.text, context)
    left_out = set(map(context.date_of, days(left, context))) if left.take("except|but not|apart from") else set()
    dates = (span.first + timedelta(offset) for offset in range(span.days))
    return [str(day) for day in dates if day not in left_out]


def span_of(phrase: str, context: Context) -> DateSpan:
    return read_day_range(f"between {phrase}" if " and " in phrase else phrase, context.today, context.trip.span)


def beside_another(left: Leftover, context: Context, day: str | None) -> Arguments:
    """The day or time in `the day after the museum`, `the same day as the ferry` and `after lunch`."""
    other = f"(?P<other>that|it|((?!{SLOT}|{SENTENCE_WORD} )[^ ~,]+ ?)+?)(?= [~,]|$)"
    gap = "(?P<gap><span>|day|<time>)"
    if parts := left.take_parts(f"{ON}({gap} (?P<way>after|before)|same day as|day of) {other}"):
        anchor, way = the_one(parts["other"], context), parts["way"].shape
        count = read_day_count(parts["gap"].said) if parts["gap"].fits("<span>") else int(bool(way))
        found = anchor.start.day + timedelta(-count if way == "before" else count)
        return given(day=str(found), time=parts["gap"].said if parts["gap"].fits("<time>") else None)
    if parts := left.take_parts(f"(for |to )?((right|just|straight) )?(?P<way>after|before) {other}"):
        return _next_to(parts["other"], parts["way"].shape, context, day)
    if left.take(f"{ON}(same|that) day|((on|for) )?(that|the same)(?= <time>)"):
        return {"day": context.day or str(the_one(IT, context).start.day)}
    return {}


def _next_to(other: Words, way: str, context: Context, day: str | None) -> Arguments:
    found = [s for s in candidates(other, context) if day is None or s.start.day == context.date_of(day)]
    if not found and way == "after" and other.fits(MEAL):
        return given(time=_AFTER_MEALS.get(other.shape))
    anchor = found[0] if len(found) == 1 else the_one(other, context)
    if not found or not anchor.takes_a_slot:
        raise UnsureError(f"At what time? I can't tell from “{way} {other.said}”. Say it again with a time.")
    start = anchor.end if way == "after" else anchor.start.plus(-ACTIVITY_LENGTH)
    return {"day": str(start.day), "time": f"{start.clock:%I:%M %p}"}


def when(left: Leftover, context: Context) -> tuple[list[str], Arguments]:
    """The days, and the other arguments that say when."""
    beside = beside_another(left, context, None) if left.words.has("<time> (after|before)|(that|same) <time>") else {}
    found, all_day = days(left, context), left.take("(for )?(the |an? )?((all|whole|full|entire) day|all-day|full-day)")
    timing = given(time=clock(left), duration_minutes=minutes(left), all_day=bool(all_day) or None)
    timing = (beside or beside_another(left, context, found[0] if found else None)) | timing
    day = timing.pop("day", None)
    return found or ([day] if day else []), timing


def stay(left: Leftover, context: Context) -> Arguments:
    """A hotel's dates and times."""
    found: Arguments = {}
    for end in ("in", "out"):
        lead = f"check-{end}" + ("|arriving|arrive" if end == "in" else "|leaving|leave|out")
        if parts := left.take_parts(f"({lead})( (is|:|date|time))*(?P<it>( (on|at|to|the|by|from|<day>|<time>))+)"):
            inner = Leftover(parts["it"])
            found |= given(**{f"check_{end}": inner.take("<day>"), f"check_{end}_time": inner.take("<time>")})
    if dates := left.take(f"{ON}(?P<it><days>)"):
        span = span_of(dates, context)
        found |= {"check_in": str(span.first), "check_out": str(span.last)}
    if listed := left.take_parts(f"{ON}(nights of (the )?)?(?P<it><daylist>)( (nights|<time>))?"):
        eves = sorted(context.date_of(day.text) for day in listed["it"].tokens[0].parts)
        if (eves[-1] - eves[0]).days >= len(eves):
            raise UnsureError("Those nights are not in a row. Add each stay on its own. Nothing was changed.")
        found |= {"check_in": str(eves[0]), "nights": len(eves)}
    left.take(f"for {THE_TRIP}|(for )?the (whole|entire) (stay|time)")
    which = left.take("(for )?(the |our )?(?P<it>first|last|final)(?= <span>)")
    if which:
        found |= {"check_in": "Day 1"} if which.lower() == "first" else {"check_out": "last day"}
    nights = left.take("((for|to) )?(?P<it><span>)")
    if not nights and any(part.whole.said.lower() == "night" for part in left.words.find("<time>")):
        nights = left.take("(for the )?<time>") and "1"
    last = left.take("to (the )?(?P<it><day>)")
    first = None if "check_in" in found else left.take(f"{ON}(night of (the )?)?(?P<it><day>)")
    one_night = first and not (nights or last or "check_out" in found) and "night" in first.lower()
    return given(check_in=first, check_out=last, nights=nights or ("1" if one_night else "")) | found


def arrival(left: Leftover) -> Arguments:
    parts = left.take_parts(
        "(and )?(arriv(es?|ing|al)|arr|land(s|ing)?|reach(es|ing)?|gets? in|getting in)( (time|is|:))*"
        "( (in|at) (?P<place>[^<~,]+?))?(?P<it>( (on|at|to|by|the|next|following|day|<day>|<time>))+)"
    )
    if not parts:
        return {}
    inner = Leftover(parts["it"])
    return given(arrival_day=inner.take("<day>"), arrival_time=inner.take("<time>"), destination=parts["place"].said)
