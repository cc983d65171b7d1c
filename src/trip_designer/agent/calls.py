"""What can be told about a call before it runs."""

from collections.abc import Iterator, Sequence

from trip_designer.agent.memory import ANSWER
from trip_designer.text import fold
from trip_designer.tools.call import Call
from trip_designer.tools.lookup import same_word, words_for
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Effect
from trip_designer.trip.trip import Part, Trip

_FIRST_IDEOGRAPH = "\u2e80"


def has_effect(call: Call, effects: Effect) -> bool:
    """Whether its tool declares any of them."""
    return call.name in TOOLS and bool(TOOLS[call.name].effects & effects)


def writes(call: Call) -> bool:
    return call.name not in TOOLS or TOOLS[call.name].writes


def subject(call: Call) -> str:
    return str(call.get("segment") or call.get("name") or "")[:80]


def in_groups(calls: Sequence[Call]) -> Iterator[list[Call]]:
    """Runs of calls that can share a save. An answer, an undo or a redo stands alone, and a new trip starts a run."""
    group: list[Call] = []
    for call in calls:
        if group and (has_effect(call, Effect.CREATES_TRIP) or _stands_alone(call) or _stands_alone(group[-1])):
            yield group
            group = []
        group.append(call)
    if group:
        yield group


def asks(text: str) -> bool:
    return "?" in text or "？" in text


def mentions(text: str, part: Part, trip: Trip) -> bool:
    """Whether the text has its code, a word of its name or, as in "the hotel", a word that fits nothing else."""
    said = set(fold(text).split())
    own = set(fold(part.name).split()) - set(fold(trip.destination).split())
    known = set(words_for(part))
    code = fold(getattr(part, "confirmation", None) or "")
    by_code = part.id in said or (code and f" {code} " in f" {fold(text)} ")
    if by_code or any(_occurs(word, said) for word in own & known):
        return True
    hints = {word for word in known - own if _occurs(word, said)}
    return bool(hints and hints.difference(*(words_for(other) for other in trip.segments if other.id != part.id)))


def _stands_alone(call: Call) -> bool:
    return call.name == ANSWER or has_effect(call, Effect.REWINDS)


def _occurs(word: str, said: set[str]) -> bool:
    if max(word) >= _FIRST_IDEOGRAPH:  # Chinese and Japanese put no spaces between words.
        return any(word[at : at + 2] in other for other in said for at in range(max(len(word) - 1, 1)))
    return len(word) > 2 and any(same_word(word, other) for other in said)
