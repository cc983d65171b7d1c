"""Requests to change the trip itself: its dates, length, party, budget, currency, title and places."""

from datetime import timedelta

from trip_designer.agent.reader import trip_facts
from trip_designer.agent.reader.amendments import SHIFTS, direction
from trip_designer.agent.reader.grammar import Arguments, Context, Grammar, Steps, UnsureError, given, step
from trip_designer.agent.reader.new_segments import capitalised
from trip_designer.agent.reader.references import could_be_a_name
from trip_designer.agent.reader.slots import is_currency
from trip_designer.agent.reader.vocabulary import CHANGE, MOVE, NUMBER, POINTER, REMOVE, THE, THE_TRIP, TRIP, WE
from trip_designer.agent.reader.words import Leftover, Parts, Words
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.days import read_date
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_day_count, read_nights, read_party

TRIP_CHANGES = Grammar()

_ITS = f"({THE} )?({TRIP} ('s )?)?"
_BUDGET = f"{_ITS}((total|overall|max) )?(budget|spending limit)( (for|of) {THE_TRIP})?"
_IS = "( (to|is|are|at|of|as|:|=|be|should be|will be|now|only|actually|about|around|up|down))*"
_RAISE, _LOWER = "(raise|increase|bump|bump up|up)", "(lower|reduce|cut|decrease|drop)"
_SUM = "(?P<sum><amount>|<n>)( (in total|total|overall|for (the whole trip|everything)))?"
_WE_ARE = f"({WE}( (are|am|will be|will))?( (now|actually))? )?"
_HEADS = "(number of )?(travellers|people|guests|persons|party|pax|headcount|group)( (size|count))?"
_IDLE = rf"[~,:]|and|to|is|are|be|it|now|for|of|the|from|long|on|with|a|budget|instead|run|runs|last|lasts|{TRIP}"
_IDLE += r"|start\w*|begin\w*|leav\w+|so|only|dates|in total|total"


def changed(context: Context, **changes: object) -> Steps:
    """One call for all that a message says of the trip, so that its parts are judged together."""
    if context.latest and context.latest.tool in ("create_trip", "update_trip"):
        outdated = {"end_date": None} if "days" in changes else {"days": None} if "end_date" in changes else {}
        return context.amend(outdated | changes)
    return [step("update_trip", **changes)]


def is_the_topic(context: Context) -> bool:
    """Whether "it" stands for the trip."""
    return bool(context.previous and context.previous.tool in ("create_trip", "update_trip"))


def facts_alone(words: Words, context: Context) -> Arguments | None:
    if words.fits(f"(to )?{NUMBER}"):
        return _same_fact(words, context)
    left = Leftover(words)
    facts = trip_facts.dates(left, context) | trip_facts.money(left) | given(travelers=trip_facts.party(left))
    if not facts or left.words.trimmed(_IDLE):
        return None
    is_a_move = context.scene.trip and not context.latest and not facts.keys() & {"end_date", "days"}
    if "start_date" in facts and is_a_move and not words.has(r"start\w*|begin\w*|leav\w+"):
        facts["days"] = context.trip.span.days
    return facts


@TRIP_CHANGES.rule(
    f"(({CHANGE}|{_RAISE}|{_LOWER}|add|put|keep|cap|{WE} have|{WE} have got|with) )?(an? )?(new"
    f" )?{_BUDGET}{_IS}( from (<amount>|<n>) to)? {_SUM}",
    f"(({CHANGE}|{WE} have) )?(an? )?{_SUM} (as )?{_BUDGET}",
    f"{WE} (can|can only|only have|have|have got) (spend |afford )?(up to )?{_SUM}( to spend)?",
)
def _budget(parts: Parts, context: Context) -> Steps | None:
    return changed(context, budget=parts["sum"].said)


@TRIP_CHANGES.rule(
    f"({_RAISE}|(?P<down>{_LOWER})) {_BUDGET} by {_SUM}",
    f"add (another )?{_SUM}( more)? to {_BUDGET}",
    f"(?P<down>take|cut|knock) {_SUM} (off|from) {_BUDGET}",
)
def _budget_by(parts: Parts, context: Context) -> Steps | None:
    trip = context.trip
    amount = read_amount(parts["sum"].said, trip.currency)
    if trip.budget is None or amount.currency not in (None, trip.currency) or amount.per_person:
        raise UnsureError("What should the whole budget be? Say “set the budget to” and the amount.")
    return changed(
        context, budget=f"{trip.budget + (-amount.value if parts['down'] else amount.value):f} {trip.currency}"
    )


@TRIP_CHANGES.rule(f"({REMOVE}|clear|forget|forget about|lift) {_BUDGET}( (limit|cap))?")
def _no_budget(parts: Parts, context: Context) -> Steps | None:
    return changed(context, clear=["budget"])


@TRIP_CHANGES.rule(f"({CHANGE}|{_RAISE}|{_LOWER}) {_BUDGET}")
def _which_budget(parts: Parts, context: Context) -> Steps | None:
    raise UnsureError("What should the budget be?", joint="to")


@TRIP_CHANGES.rule(
    f"({CHANGE} )?{_ITS}currency{_IS}( from \\S+ to)? (?P<money>.+)",
    f"(show|put|display|convert|switch|change|track|give me|use)( me)?( (everything|it|all|{THE_TRIP}|(all )?(the )?"
    "(prices|costs|amounts|budget|money)))?( (in|to|into))? (?P<money>\\S+( \\S+)?)",
)
def _currency(parts: Parts, context: Context) -> Steps | None:
    return changed(context, currency=parts["money"].said) if is_currency(parts["money"].said) else None


@TRIP_CHANGES.rule(
    f"(rename|call|name|title|retitle) {THE_TRIP}( (to|as|:))? (?P<title>.+)",
    f"{CHANGE} ({_ITS}title|({THE} )?{TRIP} ('s )?name|the (name|title) of {THE_TRIP})( (to|as|:))? (?P<title>.+)",
    f"(call|name|rename) (?P<it>{POINTER})( to)? (?P<title>.+)",
)
def _title(parts: Parts, context: Context) -> Steps | None:
    if parts["title"].fits("off") or (parts["it"] and not is_the_topic(context)):
        return None
    return changed(context, title=parts["title"].said)


@TRIP_CHANGES.rule(
    f"({CHANGE} )?{_ITS}(?P<end>destination|origin){_IS} (?P<place>[^<]+)",
    f"{_WE_ARE}(?P<end>starting|leaving|coming|travelling|departing|flying) from (?P<place>[^<]+)",
    f"({CHANGE}|move) {THE_TRIP} to (?P<place>[^<]+)",
)
def _place(parts: Parts, context: Context) -> Steps | None:
    place = parts["place"]
    is_named = parts["end"].fits("destination|origin") and parts.whole.starts(CHANGE)
    if not could_be_a_name(place) or place.has("to") or not (is_named or context.gazetteer.destinations(place.said)):
        return None
    end = "origin" if parts["end"] and not parts["end"].fits("destination") else "destination"
    return changed(context, **{end: capitalised(place.said)})


@TRIP_CHANGES.rule(
    f"({CHANGE} |{_RAISE} |{_LOWER} )?{_ITS}{_HEADS}{_IS}( from <n> to)? (?P<party><party>|{NUMBER})",
    "(we|there) (are|will be)( (now|actually|only|going to be))*"
    " (a )?(?P<party><party>|<n>)( (now|in total|going|travelling))*",
    f"(it is|it will be|{WE} (am|are) (going|travelling)( as)?)( (now|just|only))* (a )?(?P<party><party>|me)",
    "(?P<party><party>)( (are|will be))? (going|coming|travelling)",
)
def _party(parts: Parts, context: Context) -> Steps | None:
    if context.latest and context.latest.tool.startswith("add_"):
        return None
    return changed(context, travelers=read_party(parts["party"].said))


@TRIP_CHANGES.rule(
    f"(add|(?P<fewer>remove|drop)) (?P<count>{NUMBER}|a|an|another)"
    f" (more |extra )?(person|people|travell?ers?|adults?|guests?)( to {THE_TRIP})?",
    f"(add|(?P<fewer>remove|drop)) (?P<count><party>)( (to|from) {THE_TRIP})?",
    f"(?P<count>{NUMBER}) more (person|people|friends?|travell?ers?) (is|are) (coming|joining)( us)?",
    f"(?P<someone>{trip_facts.COMPANION}) (is|will be) (also |now )?(coming|joining)( (along|us|me|with us))?",
)
def _party_by(parts: Parts, context: Context) -> Steps | None:
    count = 1 if parts["someone"] or parts["count"].fits("a|an|another") else read_party(parts["count"].said)
    return changed(context, travelers=context.trip.travelers + (-count if parts["fewer"] else count))


@TRIP_CHANGES.rule(
    f"(add|{_WE_ARE}stay(ing)?( for)?) (?P<count>{NUMBER}|an|a|another)( (more|extra|additional))?"
    f" (?P<unit>days?|nights?|weeks?)( (to|at) ({THE_TRIP}|the end( of {THE_TRIP})?))?",
    f"add (an extra |another )?(?P<size><span>)( more)?( (to|at) ({THE_TRIP}|the end( of {THE_TRIP})?))?",
    f"{_WE_ARE}stay(ing)? (for )?(?P<size><span>) (longer|more|extra)",
    f"(?P<fewer>cut|take|remove|drop|knock) (?P<size><span>) (off|from) {THE_TRIP}",
)
def _more_days(parts: Parts, context: Context) -> Steps | None:
    count = parts["count"].said if parts["count"].fits(NUMBER) else "1"
    days = read_nights(parts["size"].said or f"{count} {parts['unit'].said}")
    return changed(context, end_date=str(context.trip.end_date + timedelta(-days if parts["fewer"] else days)))


@TRIP_CHANGES.rule(
    f"(?P<verb>{MOVE}|{CHANGE}|extend|lengthen|shorten|cut|reduce|start) "
    f"((?P<it>{POINTER})|{THE_TRIP}( (dates|length|duration))?|{THE} (dates|whole thing)( of {THE_TRIP})?"
    f"|dates|everything(?! on| from)) (?P<how>.+)",
    "(?P<verb>extend|shorten) (?P<how>(by|to) .+)",
    "(?P<verb>leave|go|return|come back) (?P<how><span> (later|earlier|early))",
    f"({THE_TRIP}( dates)?|({THE} |new )?dates) (is|are|will be|should be|runs|lasts|:) (?P<how>.+)",
    f"{WE} (are|am|will be) (now )?(going|travelling|staying|there|away) (?P<how>(for |from )?(<span>|<days>).*)",
)
def _dates(parts: Parts, context: Context) -> Steps | None:
    verb, how = parts["verb"].shape, parts["how"]
    if parts["it"] and not (is_the_topic(context) or _fits_only_a_trip(how, context)):
        return None
    if shift := next(filter(None, map(how.match, SHIFTS)), None):
        return _shifted(verb, shift, context) if shift["size"].fits("<span>") else None
    if verb in ("extend", "lengthen", "shorten", "cut") and (last := how.match("to (the )?(?P<day><day>)")):
        return changed(context, end_date=last["day"].said)
    if verb == "start" and (first := how.match("(on |from )?(the )?(?P<day><day>)")):
        return changed(context, start_date=first["day"].said)
    if not how.has("<day>|<days>") and (start := trip_facts.month(Leftover(how), context.today)):
        raise UnsureError(f"On which day of {start:%B} should the trip start? Say “move the trip to” and the date.")
    facts = facts_alone(how, context)
    if facts and facts.keys() == {"start_date"} and parts["verb"].fits(MOVE) and not context.latest:
        facts["days"] = context.trip.span.days
    return changed(context, **facts) if facts else None


@TRIP_CHANGES.rule(
    f"{CHANGE} {_ITS}(?P<end>start|end|return|departure)( (date|day))?( of {THE_TRIP})?{_IS} (the )?(?P<day><day>)",
    f"{_ITS}(?P<end>start|end|return|departure) date{_IS} (the )?(?P<day><day>)",
    f"({CHANGE} )?({THE_TRIP} |it )((now|should|will|to) )?(?P<end>starts?|begins?|ends?|finish(es)?)( on)?"
    f" (the )?(?P<day><day>)",
    f"(?P<end>start|begin|end|finish)( {THE_TRIP})?( on)? (the )?(?P<day><day>)",
    f"{_WE_ARE}(?P<end>leave|leaving|depart|departing|set off|start|starting|arrive|arriving|return|returning"
    f"|(come|coming|get|getting|be) (back|home)|back)( on)? (the )?(?P<day><day>)(?P<more> .+)?",
)
def _one_end(parts: Parts, context: Context) -> Steps | None:
    more = facts_alone(parts["more"].trimmed("and|,|come|coming|get|we"), context) if parts["more"] else {}
    if more is None or (parts.whole.starts("it") and not is_the_topic(context)):
        return None
    day = parts["day"].said
    if parts["end"].has(trip_facts.ENDS):
        return changed(context, **more | {"end_date": day})
    if "start_date" in more:
        more["end_date"] = more.pop("start_date")
    if parts["end"].starts("leave|leaving|depart|departing") and not more and _is_late_in_the_trip(day, context):
        raise UnsureError(
            f"Should the trip start or end then? Say “start the trip on {day}” or “end the trip on {day}”."
        )
    return changed(context, **{"start_date": day} | more)


def _shifted(verb: str, shift: Parts, context: Context) -> Steps:
    trip = context.trip
    sign, resizes = direction(verb, shift["way"].shape)
    change = timedelta(sign * read_nights(shift["size"].said))
    if resizes or verb in ("return", "come back"):
        return changed(context, days=trip.span.days + change.days)
    if verb == "start":
        return changed(context, start_date=str(trip.start_date + change))
    if verb == "leave":
        raise UnsureError(
            "Should the whole trip move (“move the trip a day later”), or one end (“end the trip on Friday”)?"
        )
    return changed(context, start_date=str(trip.start_date + change), end_date=str(trip.end_date + change))


def _fits_only_a_trip(how: Words, context: Context) -> bool:
    """`Make it 5 days` cannot be about a dinner."""
    focus = context.trip.segment(context.focus or "")
    if context.latest or (focus and focus.kind == "hotel"):
        return False
    is_long = how.fits("(to |a )?<span>( long| trip)?") and read_day_count(next(how.find("<span>")).whole.said) > 1
    return is_long or (not focus and how.fits("(for |to )?<party>|(to |from )?<days>|by <span>")) or how.fits("<party>")


def _same_fact(number: Words, context: Context) -> Arguments | None:
    """`Make that 4`, after the only figure given was the party, the length or the budget."""
    previous = context.previous.arguments if context.previous else {}
    figures = [name for name in ("travelers", "days", "budget") if name in previous]
    said = number.trimmed("to").said
    if "budget" in figures and read_amount(said).value > 366:
        figures = ["budget"]
    return {figures[0]: said} if len(figures) == 1 else None


def _is_late_in_the_trip(day: str, context: Context) -> bool:
    """There, "we leave" may well mean going home."""
    trip = context.scene.trip
    if trip is None or trip.provisional:
        return False
    try:
        date = context.date_of(day)
    except PhraseError:
        date = read_date(day, context.today)
    return trip.span.days / 2 < trip.day_number(date) <= trip.span.days + 2
