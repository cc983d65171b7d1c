"""Reading a whole message, clause by clause. One clause in doubt stops them all."""

from trip_designer.agent.reader.adding import ADDING
from trip_designer.agent.reader.changing import CHANGING, follow_up
from trip_designer.agent.reader.clauses import Clause, clauses_of
from trip_designer.agent.reader.grammar import Context, Step, Steps, UnsureError, not_understood
from trip_designer.agent.reader.new_segments import name_in
from trip_designer.agent.reader.new_trips import asks_for_a_trip, new_trip
from trip_designer.agent.reader.pasted import pasted_booking
from trip_designer.agent.reader.planning import PLANNING
from trip_designer.agent.reader.questions import ABOUT, QUESTIONS
from trip_designer.agent.reader.references import mentioned
from trip_designer.agent.reader.removing import REMOVING
from trip_designer.agent.reader.slots import tagged
from trip_designer.agent.reader.spelling import tokenise
from trip_designer.agent.reader.trip_changes import TRIP_CHANGES, changed, facts_alone, is_the_topic
from trip_designer.agent.reader.vocabulary import COMMAND, MEAL, SLOT, WE
from trip_designer.agent.reader.words import Token, Words

LONGEST_MESSAGE = 2_000
_LONGEST_CLAUSE = 80
_EDITS = (TRIP_CHANGES, PLANNING, CHANGING, REMOVING, ADDING)
_TAKES_IT_BACK = (
    "never ?mind( that| it)?|forget (it|that)|(scratch|scrap|ignore) that|(just )?kidding|jk|do"
    " not( do (it|that)| bother)?"
    "|not (yet|really|now)|hold (on|off)|leave it( as it is)?|no|nope|nah|wait"
)
_OWN_REQUEST = f"add|book|put|schedule|include|show|recommend|suggest|({WE} (are|am|will be) )?stay(ing)? at"
_SEEKS = "show|list|view|display|print|see|give|recommend|suggest|find|check|help|looking for|summari[sz]e"
_UNCHANGED = {
    "question": "I can't answer that, and nothing was changed. To make a change, say it plainly: “Add dinner on Day"
    " 3”.",
    "negation": "All right. Nothing was changed. To take something out, say “remove” and its name.",
    "musing": "Nothing was changed. When you have decided, tell me: “Add dinner on Day 3”, for example.",
}


def read_message(message: str, context: Context) -> Steps:
    """The calls to make and the things to say. Raises `UnsureError` with a question."""
    if booking := pasted_booking(message, context):
        return booking
    if len(message) > LONGEST_MESSAGE:
        raise UnsureError(
            f"I read up to {LONGEST_MESSAGE:,} characters at a time. Nothing was changed; send it in parts."
        )
    trip = context.scene.trip
    words = tagged(tokenise(message), context.today, trip.span if trip else None)
    clauses = clauses_of(words)
    if not clauses:
        return [ABOUT if words.has("hi|hello|hey") else "All right. What would you like to do next?"]
    if not context.steps and len(clauses) > 1 and clauses[-1].words.fits(_TAKES_IT_BACK):
        return ["All right. Nothing was changed."]

    passed_over = [clause for clause in _after_a_new_trip(clauses, context) if not _read(clause, context)]
    if not context.steps:
        last = passed_over[-1] if passed_over else clauses[-1]
        raise UnsureError(_UNCHANGED[last.mood]) if last.mood in _UNCHANGED else not_understood(last.words)
    missed = [clause for clause in passed_over if clause.mood != "negation" and clause.words.has(f"{SLOT}|{COMMAND}")]
    return context.steps + [f"I did nothing about “{clause.words.said[:80]}”." for clause in missed]


def _after_a_new_trip(clauses: list[Clause], context: Context) -> list[Clause]:
    """Reads a request for a new trip, with all that describes it, and returns the other clauses."""
    if not any(clause.mood == "request" and asks_for_a_trip(clause.words, context) for clause in clauses):
        return clauses
    others = [
        c
        for c in clauses
        if (c.corrects and c is not clauses[0]) or c.mood == "question" or c.words.starts(_OWN_REQUEST)
    ]
    others = [clause for clause in others if not asks_for_a_trip(clause.words, context)]
    described = Words()
    for clause in clauses:
        if clause not in others and not (clause.mood == "negation" and not clause.words.has(SLOT)):
            described += clause.words + Words.of(Token(".", "."))
    try:
        context.steps += new_trip(described, context)
    except UnsureError:
        if context.scene.trip and any(PLANNING.read(clause.words, context) for clause in clauses):
            return clauses
        raise
    return others


def _read(clause: Clause, context: Context) -> bool:
    words = clause.words
    if len(words) > _LONGEST_CLAUSE:
        raise not_understood(words)
    steps = _request(clause, context) if clause.mood == "request" else None
    if steps is None and _only_looks(clause):
        steps = QUESTIONS.read(words, context)
    if steps is None and _cannot_be_passed_over(clause, context):
        raise not_understood(words)
    context.steps += steps or []
    context.day = next((found.whole.said for found in words.find("<day>")), context.day)
    if not any(isinstance(each, Step) for each in steps or []) and (spoken_of := mentioned(words, context)):
        context.focus = spoken_of[0].id if len(spoken_of) == 1 else "several"
    return steps is not None


def _only_looks(clause: Clause) -> bool:
    words = clause.words
    if clause.mood == "question" or words.starts(f"{_SEEKS}|what|how|where") or words.has("looking for"):
        return clause.mood != "negation"
    return clause.mood == "request" and not words.starts(COMMAND) and not words.has(f"{WE}|is|was|are|were|it")


def _request(clause: Clause, context: Context) -> Steps | None:
    words = clause.words
    if clause.corrects and context.latest and words.starts(COMMAND) and not words.has("it|that"):
        raise UnsureError("Which of the two shall I do? Say just that one. Nothing was changed.")
    if words.has("find|search|look (for|up)|looking for") and not words.starts(COMMAND):
        return None
    if (steps := _fragment(clause, context)) is not None:
        return steps
    for grammar in _EDITS:
        if (steps := grammar.read(words, context)) is not None:
            return steps
    return None


def _fragment(clause: Clause, context: Context) -> Steps | None:
    """Details with no verb, about whatever was last spoken of."""
    words, latest = clause.words, context.latest
    if clause.corrects and latest and latest.tool == "add_activity" and words.fits(MEAL):
        return context.amend({"name": name_in(words)})
    if not words.starts(f"((at|on|for|to|from|by|the|about|around) )*({SLOT}|<n>|later|earlier)|(already )?booked"):
        return None
    if is_the_topic(context) or (words.fits("<party>") and "of us" in words.said and not latest):
        facts = facts_alone(words, context)
        return changed(context, **facts) if facts else None
    just_spoken_of = context.previous and context.previous.tool.startswith(("add_", "update_segment"))
    is_a_change = clause.corrects or context.says_instead
    if words.starts("<day>") and len(words) == 1 and not (latest or is_a_change):
        return None
    return follow_up(words, context) if just_spoken_of or (is_a_change and context.focus) else None


def _cannot_be_passed_over(clause: Clause, context: Context) -> bool:
    """An order that was not understood, or words that may qualify the request before them."""
    is_an_order = (clause.mood == "request" and clause.words.starts(COMMAND)) or bool(
        clause.corrects and context.latest
    )
    qualifies = clause.mood in ("negation", "musing") and not mentioned(clause.words, context)
    is_editing = context.latest and context.latest.tool.startswith(("add_", "update_", "remove_"))
    return is_an_order or bool(is_editing and qualifies and not clause.words.has("budget"))
