"""Requests to fill days with sights."""

from trip_designer.agent.reader.editing import details
from trip_designer.agent.reader.grammar import Arguments, Context, Grammar, Steps, given, step
from trip_designer.agent.reader.language.vocabulary import THE, THE_TRIP, WE
from trip_designer.agent.reader.language.words import Leftover, Parts
from trip_designer.text import fold

PLANNING = Grammar()

_PACES = {
    "relaxed": "relaxed|relaxing|slow|slower|easy|easier|lighter|chill|chilled|leisurely|laid-back|lazy|quieter|calmer"
    "|less (busy|packed|hectic|full|rushed)",
    "packed": "packed|busier|fuller|busy|intense|action-packed|jam-packed",
    "normal": "normal|moderate",
}
_PACE = "|".join(_PACES.values())
_TO_THE_STOP = r"(?P<it>[^.<~]+?)(?=( ,)?( (for|from|on|with|at|and) (a )?)? ?([.<~?]|budget|must|we |i |$))"
_LIKES = (
    rf"({WE} )?((really|both|all|mostly) )?((?<!would )(like|love|enjoy|prefer)(?! to)"
    rf"|((are|am) )?(into|interested in|keen on))"
    r"|(interests?|preferences?)( (are|is|:|include))+|focus(ed|ing)? on|with a focus on|(with )?lots of|themed around"
)
_INTEREST = (
    "(nature|adventure|history|heritage|food|art|culture|beaches|museums|nightlife|shopping|temples|trekking|hiking"
    "|architecture|wildlife|gardens|markets|viewpoints)"
)
_DAYS = "(the )?(<day>|<daylist>|<days>)"
_WHAT = (
    f"{THE_TRIP}|({THE} )?((empty|free|remaining|other) )?(days|gaps|time|slots|schedule)|all {THE} days"
    f"|the rest( of {THE} \\w+)?|it( all)?|everything|(some |the )?(sightseeing|sights|activities|things to do)"
    "|(me |us )?(an?|the) ([^ <]+ ){0,3}(itinerary|plan|schedule|day)"
)
_IDLE = (
    f"{details.IDLE}|more|a|bit|little|pace|day|out|in|up|for|me|us|with|at|keep it|make it|much|again|but|\\.|{_WHAT}"
)


def preferences(left: Leftover) -> Arguments:
    """The interests, must-sees and pace that some words give."""
    must_see = left.take(
        f"({WE} )?(must[ -](see|visit|do)|including|have to see|make sure (to|we) (see|include))( :)? {_TO_THE_STOP}"
    )
    interests = left.take(f"({_LIKES}) (?!an? |[^.]*(cuisines?|rooms?|accommodations?|flights?)){_TO_THE_STOP}")
    interests = interests or left.take(f"(,|for|with) (?P<it>{_INTEREST}( (,|and|, and) {_INTEREST})*)(?= [~,.]|$)")
    pace = next((pace for pace, words in _PACES.items() if left.take(f"(?<=keep it )({words})|({words}) pace")), None)
    sights = must_see and [sight.strip() for sight in must_see.replace(" and ", ",").split(",") if sight.strip()]
    return given(interests=interests, must_see=sights, pace=pace)


@PLANNING.rule(
    "(plan|replan|re-plan|fill|organi[sz]e|sort|build|create|generate|draft|put together|come up with|work out"
    "|design|prepare|make(?= (me |us )?an? )|redo(?= <))( (out|in|up))?"
    f" (?P<rest>({_WHAT}|{_DAYS})( .+)?)",
    f"(you )?(decide|choose|pick) (?P<rest>(?!it)({_WHAT})( .+)?)",
    f"(make|keep) (?P<rest>({_WHAT}|{_DAYS}) (a bit |a little |much )?(more )?({_PACE}))",
    f"(plan|add|suggest) (?P<rest>(something|some (sights|things to do|activities|sightseeing)|sights)"
    f" (for|to|on) {_DAYS})",
)
def _plan_days(parts: Parts, context: Context) -> Steps | None:
    left = Leftover(parts["rest"])
    days = details.days(left, context)
    wishes = preferences(left)
    wishes |= given(pace=next((pace for pace, words in _PACES.items() if left.take(words)), None))
    left.take(f"{_WHAT}|something")
    left.take(f"for ({_WHAT})")
    if trip := context.scene.trip:
        left.take(f"(to|in) {fold(trip.destination)}")
    if "interests" not in wishes:
        wishes |= given(interests=left.take(r"(with|around|for|:|,) (some )?(?!me|us)(?P<it>[^~<]+?)( ,)?(?=( ~)*$)"))
    if left.words.trimmed(_IDLE) or (parts.whole.starts("(make|keep) it") and context.focus):
        return None
    return [step("plan_days", day=day, **wishes) for day in days or [""]]


@PLANNING.rule(f"({_LIKES}) .+", f"({WE} )?must[ -]see .+", f"(keep it|make it|at a) ({_PACE})( pace)?")
def _more_preferences(parts: Parts, context: Context) -> Steps | None:
    if not (context.latest and context.latest.tool == "plan_days"):
        interests = preferences(Leftover(parts.whole)).get("interests") if parts.whole.has(_INTEREST) else None
        wants_ideas = interests and context.scene.trip and not context.steps
        return [step("recommend_places", interests=interests)] if wants_ideas else None
    pace = next((pace for pace, words in _PACES.items() if parts.whole.has(words)), None)
    return context.amend(given(pace=pace) | preferences(Leftover(parts.whole)))
