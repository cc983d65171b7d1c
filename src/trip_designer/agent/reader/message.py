"""Reading a whole message, clause by clause. One clause in doubt stops them all."""

from collections import deque
from contextlib import suppress
from dataclasses import replace

from trip_designer.agent.reader.adding.pasted import pasted_booking
from trip_designer.agent.reader.dispatch import read_clause
from trip_designer.agent.reader.editing.references import focus_on, mentioned
from trip_designer.agent.reader.grammar import Context, NotUnderstoodError, Step, Steps, UnsureError, not_understood
from trip_designer.agent.reader.language.clauses import DOUBT, Clause, clauses_of
from trip_designer.agent.reader.language.slots import tagged
from trip_designer.agent.reader.language.spelling import tokenise
from trip_designer.agent.reader.language.vocabulary import COMMAND, SLOT, WE
from trip_designer.agent.reader.language.words import Token, Words
from trip_designer.agent.reader.planning import PLANNING
from trip_designer.agent.reader.questions import ABOUT
from trip_designer.agent.reader.trips.new_trips import asks_for_a_trip, new_trip

LONGEST_MESSAGE = 2_000
_LONGEST_CLAUSE = 80
_TAKES_IT_BACK = (
    "never ?mind( that| it)?|forget (it|that)|(scratch|scrap|ignore) that|(just )?kidding|jk|do"
    " not( do (it|that)| bother)?|not (yet|really|now)|hold (on|off)|leave it( as it is)?|no|nope|nah|wait"
)
_SMALL_TALK = (
    "((that|it|this|all) )?(is |looks |sounds )?(all )?(good|great|perfect|fine|lovely|works|all|it)"
    "( (to|for) (me|us))?|(good)?bye|cheers|see you"
)
_LIMITS = f"(do )?not (the|on|at|in|too|yet|before|after|{SLOT}|{COMMAND})"
_OWN_REQUEST = f"add|book|put|schedule|include|show|recommend|suggest|({WE} (are|am|will be) )?stay(ing)? at"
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
    if all(clause.words.fits(_SMALL_TALK) for clause in clauses):
        return [ABOUT if words.has("hi|hello|hey") and not clauses else "All right. What would you like to do next?"]
    if not context.steps and len(clauses) > 1 and clauses[-1].words.fits(_TAKES_IT_BACK):
        return ["All right. Nothing was changed."]

    passed_over = _read_all(_after_a_new_trip(clauses, context), context)
    if not context.steps:
        last = passed_over[-1] if passed_over else clauses[-1]
        raise UnsureError(_UNCHANGED[last.mood]) if last.mood in _UNCHANGED else not_understood(last.words)
    missed = [clause for clause in passed_over if clause.mood != "negation" and clause.words.has(f"{SLOT}|{COMMAND}")]
    return context.steps + [f"I did nothing about “{clause.words.said[:80]}”." for clause in missed]


def _after_a_new_trip(clauses: list[Clause], context: Context) -> list[Clause]:
    """Reads a request for a new trip, with all that describes it, and returns the other clauses."""
    requests = [clause.words for clause in clauses if _is_meant(clause, context)]
    together = [] if context.scene.trip or not requests else [sum(requests, Words())]
    if not any(asks_for_a_trip(words, context) for words in requests + together):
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


def _is_meant(clause: Clause, context: Context) -> bool:
    """With no trip to spoil, `thinking a week in Bali from 2 February` is definite enough."""
    is_sketched = clause.words.starts(f"({WE} (are|am) )?thinking") and clause.words.has("<days?>|<span>")
    return clause.mood == "request" or (is_sketched and not context.scene.trip)


def _read_all(clauses: list[Clause], context: Context) -> list[Clause]:
    """A clause that lacks something may find it in the next: `Add a train to Faro. It leaves on Day 3`."""
    passed_over: list[Clause] = []
    waiting = deque(clauses)
    while waiting:
        clause = waiting.popleft()
        try:
            passed_over += _read(clause, context)
        except UnsureError as doubt:
            if doubt.joint is None or not waiting or waiting[0].mood != "request":
                raise
            supplied = waiting.popleft().words.trimmed("it( (is|should be|will be))?|make it", ",")
            waiting.appendleft(replace(clause, words=clause.words + Words.of(Token(",", ",", spaced=False)) + supplied))
    return passed_over


def _read(clause: Clause, context: Context) -> list[Clause]:
    """Reads a clause whole or, failing that, part by part. Returns what it passed over."""
    if len(clause.words) > _LONGEST_CLAUSE:
        raise not_understood(clause.words)
    doubt = None
    try:
        steps = read_clause(clause, context)
    except NotUnderstoodError as error:
        steps, doubt = None, error
    if steps is None and (passed_over := _read_in_parts(clause, context)) is not None:
        return passed_over
    if steps is None and (doubt or _cannot_be_passed_over(clause, context)):
        raise doubt or not_understood(clause.words)
    _remember(clause, steps, context)
    return [clause] if steps is None else []


def _read_in_parts(clause: Clause, context: Context) -> list[Clause] | None:
    """A part may be passed over only if it is an aside: a sentence of its own, or words with no value in them."""
    if clause.mood == "question" or clause.is_conditional:
        return None
    for parts in clause.partings():
        trial = context.trial()
        with suppress(NotUnderstoodError):
            passed_over = [each for part in parts for each in _read(part, trial)]
            if trial.steps != context.steps and all(part.is_an_aside for part in passed_over):
                context.adopt(trial)
                return passed_over
    return None


def _remember(clause: Clause, steps: Steps | None, context: Context) -> None:
    words = clause.words
    context.steps += steps or []
    context.day = next((found.whole.said for found in words.find("<day>")), context.day)
    if steps is None:
        context.remark = words
    if not any(isinstance(each, Step) for each in steps or []):
        focus_on(words, context)


def _cannot_be_passed_over(clause: Clause, context: Context) -> bool:
    """An order that was not understood, or words that may qualify the request before them."""
    is_an_order = clause.mood == "request" and clause.words.starts(f"{COMMAND}(?! (is|was|of))")
    if is_an_order or (clause.corrects and context.latest):
        return True
    is_a_limit = clause.mood == "negation" and clause.words.starts(_LIMITS)
    qualifies = (is_a_limit or clause.words.has(DOUBT)) and not mentioned(clause.words, context)
    is_editing = context.latest and context.latest.tool.startswith(("add_", "update_", "remove_"))
    return bool(is_editing and qualifies and not clause.words.has("budget"))
