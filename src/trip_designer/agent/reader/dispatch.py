"""Reading one clause whole: its mood decides which rules may try it, and the first that explains it wins."""

from collections.abc import Callable, Iterable

from trip_designer.agent.reader.adding.new_segments import name_in
from trip_designer.agent.reader.adding.orders import ADDING
from trip_designer.agent.reader.adding.plans import planned_segments
from trip_designer.agent.reader.adding.recalling import RECALLING
from trip_designer.agent.reader.advice import ADVICE
from trip_designer.agent.reader.editing.amendments import MONEY
from trip_designer.agent.reader.editing.changing import changed_segment, follow_up, unbooked
from trip_designer.agent.reader.editing.details import CODE
from trip_designer.agent.reader.editing.labelling import LABELLING, noted
from trip_designer.agent.reader.editing.rearranging import REARRANGING
from trip_designer.agent.reader.editing.references import IT
from trip_designer.agent.reader.editing.removing import removed_segment
from trip_designer.agent.reader.grammar import Context, Steps, UnsureError
from trip_designer.agent.reader.language.clauses import Clause
from trip_designer.agent.reader.language.vocabulary import CHANGE, COMMAND, MEAL, MOVE, SHOW, THE_PLAN, VALUE, WE
from trip_designer.agent.reader.language.words import Token, Words
from trip_designer.agent.reader.planning import PLANNING
from trip_designer.agent.reader.questions import QUESTIONS
from trip_designer.agent.reader.trips.budget import MONEY_CHANGES
from trip_designer.agent.reader.trips.party import changed_party
from trip_designer.agent.reader.trips.trip_changes import TRIP_CHANGES, changed, facts_alone, is_the_topic
from trip_designer.agent.reader.trips.trip_dates import changed_dates
from trip_designer.agent.reader.undoing import UNDOING

Reading = Callable[[Words, Context], Steps | None]

_EDITS: tuple[Reading, ...] = (
    UNDOING.read,
    MONEY_CHANGES.read,
    TRIP_CHANGES.read,
    changed_party,
    changed_dates,
    PLANNING.read,
    RECALLING.read,
    LABELLING.read,
    changed_segment,
    REARRANGING.read,
    removed_segment,
    noted,
    ADDING.read,
    planned_segments,
)
# What a negation can ask for: "we have no budget", "it isn't booked", "we're not doing the boat".
_DENIALS: tuple[Reading, ...] = (MONEY_CHANGES.read, changed_party, unbooked, removed_segment)
_LOOKS: tuple[Reading, ...] = (QUESTIONS.read, ADVICE.read)
_SEE_TO_IT = (
    f"({CHANGE}|{MOVE}|fix|note|add|put)( (it|that|this|{THE_PLAN}|the time|the same))?( (in|down|accordingly))?"
)
_SEEKS = f"^({SHOW}|recommend|suggest|find|check|help|what|how|where|things to|places|ideas)|looking for|(am|are) after"
_OPENS_A_DETAIL = f"((at|on|for|to|from|by|the|about|around) )*({VALUE}|later|earlier)|(already )?booked|{CODE}|{MONEY}"


def read_clause(clause: Clause, context: Context) -> Steps | None:
    context.corrects, context.revises = clause.corrects, clause.revises
    steps = None
    if clause.mood == "request":
        steps = _request(clause, context)
    elif clause.mood == "negation":
        steps = _first_reading(_DENIALS, clause.words, context)
    return _first_reading(_LOOKS, clause.words, context) if steps is None and _only_looks(clause) else steps


def _first_reading(readers: Iterable[Reading], words: Words, context: Context) -> Steps | None:
    return next((steps for read in readers if (steps := read(words, context)) is not None), None)


def _only_looks(clause: Clause) -> bool:
    words = clause.words
    if clause.joint and clause.mood != "question":
        return False
    if clause.mood == "question" or words.has(_SEEKS):
        return clause.mood != "negation"
    return clause.mood == "request" and not words.starts(COMMAND) and not words.has(f"{WE}|is|was|are|were|it")


def _request(clause: Clause, context: Context) -> Steps | None:
    words = clause.words
    if clause.corrects and context.latest and words.starts(COMMAND) and not words.has("it|that"):
        raise UnsureError("Which of the two shall I do? Say just that one. Nothing was changed.")
    if words.has("find|search|look (for|up)|looking for") and not words.starts(COMMAND):
        return None
    if words.fits(_SEE_TO_IT) and context.latest:
        return []
    steps = _fragment(clause, context)
    return _first_reading(_EDITS, words, context) if steps is None else steps


def _fragment(clause: Clause, context: Context) -> Steps | None:
    """Details with no verb, about whatever was last spoken of."""
    words, latest = clause.words, context.latest
    if clause.corrects and latest and latest.tool == "add_activity" and words.fits(MEAL):
        return context.amend({"name": name_in(words)})
    if words.fits("(at|in) [^<]+") and context.previous and context.previous.tool == "add_activity":
        return LABELLING.read(IT + Words.of(Token("is", "is")) + words, context)
    if not words.starts(_OPENS_A_DETAIL):
        return None
    if is_the_topic(context) or (words.fits("<party>") and "of us" in words.said and not latest):
        facts = facts_alone(words, context)
        return changed(context, **facts) if facts else None
    just_spoken_of = context.previous and context.previous.tool.startswith(("add_", "update_segment"))
    is_a_change = clause.corrects or clause.revises
    if words.starts("<day>") and len(words) == 1 and not (latest or is_a_change):
        return None
    return follow_up(words, context) if just_spoken_of or (is_a_change and context.focus) else None
