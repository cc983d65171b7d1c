"""Orders to add, and statements of where one stays and what one has booked."""

from trip_designer.agent.reader.adding.items import added, with_status
from trip_designer.agent.reader.adding.new_segments import kind_of, new_segments
from trip_designer.agent.reader.editing.references import candidates
from trip_designer.agent.reader.grammar import Context, Grammar, Steps, UnsureError
from trip_designer.agent.reader.language.vocabulary import (
    ADD,
    COMMENT,
    DAYS,
    LODGING,
    MEAL,
    POINTER,
    THE,
    THINGS_TO_DO,
    WE,
    WHEN,
)
from trip_designer.agent.reader.language.words import Parts

ADDING = Grammar()

FRONTED = f"(?P<front>(((on|for|at|in|around) )?({THE} )?({DAYS}|<time>)( [,:-])? )+)?"
_NIGHTS = f"((?P<nights>((for|on|from) )?(the )?((first|last|final) )?(<span>|{DAYS})) (, )?)?"
_WE_ARE = f"({WE} (are|am|will be) |{WE} )?((also|now) )?"


@ADDING.rule(
    f"{_NIGHTS}{_WE_ARE}(stay|staying|sleep|sleeping|crashing|booked|booked in|checked in) (at|in|into) (?P<rest>.+)",
    f"{_NIGHTS}{WE} (are|am|will be) at (?P<rest>(?!.*<time>).+)",
    f"({THE} )?(hotel|accommodation|hostel|airbnb) (is|will be)( called)? (?P<rest>.+)",
    f"({WE} )?((have|got|booked|book|need) )+(us )?(a room at|rooms at|into) (?P<rest>.+)",
)
def _stay(parts: Parts, context: Context) -> Steps | None:
    name = parts["rest"].trimmed("the|a|an")
    is_proper_name = name.said[:1].isupper() or name.has(LODGING)
    if name.starts("home|<.*") and not name.starts("<quote>"):
        return None
    if not (is_proper_name or (parts.whole.has("stay|staying") and not name.has(COMMENT))):
        return None
    if (
        parts.whole.has("(are|am|be) at")
        and name.has(f"airport|station|<day>|{THINGS_TO_DO}")
        and not name.has(LODGING)
    ):
        return None
    return with_status(new_segments(parts["rest"] + parts["nights"], context, "hotel"), parts.whole)


@ADDING.rule(
    f"{FRONTED}(please )?({ADD}|(rent|hire)(?= a car)|make an? (reservation|booking) for(?= {MEAL}))("
    f" (in|into|down( for)?|up( for)?|me|us|out|off|(some )?time for|these|the following|:))* (?P<rest>.+)"
)
def _add(parts: Parts, context: Context) -> Steps | None:
    if parts["rest"].starts(f"{POINTER}(?= (to|on|for|at|in|<)|$)") or parts["rest"].has(f"({DAYS}) is"):
        return None
    if parts["rest"].has("notes?(?! <)|itinerary (for|of)") and not parts["rest"].has("<note>"):
        return None
    if not parts["rest"].has(WHEN) and parts["rest"].starts("the") and candidates(parts["rest"], context):
        raise UnsureError("That is in the trip already. I can't make bookings; once it is booked, tell me so.")
    return (
        _booked(parts, context) if parts.whole.starts("book|reserve") else added(parts["front"], parts["rest"], context)
    )


@ADDING.rule(ADD)
def _add_what(parts: Parts, context: Context) -> Steps | None:
    raise UnsureError("What shall I add, and on which day?", joint="")


@ADDING.rule(
    f"{FRONTED}({WE} )?((have|just|already|also) )*"
    "(booked( us)?|reserved|(got|bought|have) (tickets|a table|a reservation|reservations) (for|to|at)) (?P<rest>.+)"
)
def _add_a_booking(parts: Parts, context: Context) -> Steps | None:
    rest = parts["rest"]
    if not (parts.whole.has(WHEN) or kind_of(rest) == "hotel") or rest.has("was|were|but"):
        return None
    return with_status(_booked(parts, context), parts.whole)


def _booked(parts: Parts, context: Context) -> Steps:
    """What is booked from one day to another is a stay."""
    rest = parts["rest"]
    if rest.has("<days>") and not rest.has(THINGS_TO_DO) and "every" not in rest.said:
        return [*new_segments(rest, context, "hotel")]
    return added(parts["front"], rest, context)
