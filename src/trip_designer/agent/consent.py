"""The changes that need the traveller's word.

The evidence is the same in any language: a figure or a name in the message, the topic, an accepted option. The reader
adds to it where it understands the message, and where it is sure it can rule a change out.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from trip_designer.agent.calls import asks, has_effect, mentions, writes
from trip_designer.agent.memory import ANSWER, Consent, Question
from trip_designer.agent.reading import Reader, Reading, Scene
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.errors import PhraseError
from trip_designer.places.rates import dated_rate
from trip_designer.resources import document
from trip_designer.text import at_most, fold, listed
from trip_designer.tools.call import Call, Option
from trip_designer.tools.refusals import NeedsApprovalError
from trip_designer.tools.tool import Effect
from trip_designer.trip.lists import ListItem
from trip_designer.trip.money import Money
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Part, Trip

_MAGNITUDES = {word: int(size) for size, words in document("magnitudes.yaml").items() for word in words}
_FIGURE = re.compile(
    r"([0-9]{1,3}(?:[., '][0-9]{3}){1,4}(?![0-9])|[0-9]{1,12})(?:[.,]([0-9]{1,2}))? ?"
    rf"(%|(?:{'|'.join(_MAGNITUDES)})(?![a-zа-я]))?"
)
_MOST_NAMED = 10
_DAYS_OF_A_ROUTINE = 3
_LONGEST_SUGGESTION = 400
_LONGEST_YES = 60
_RECORDED = {
    "cost": "cost",
    "confirmation": "confirmation code",
    "notes": "notes",
    "location": "address",
    "paid_by": "payer",
    "due": "due date",
}
_LASTING = ("names", "interests", "avoid", "diet", "notes")


class _Loss(NamedTuple):
    """A thing that a change removes, or a detail that it empties."""

    part: Part | None
    """`None` for the brief."""
    detail: str = ""

    @property
    def words(self) -> str:
        name = self.part.name if self.part else "the brief"
        return f"{self.detail} from {name}" if self.detail else name


def consent_for_model(scene: Scene, reading: Reading, reader: Reader) -> Consent:
    """What the message allows a language model."""
    agreed = "" if reading.sure and reading.calls else _suggestion_agreed_to(scene, reader)
    return Consent(
        message=f"{agreed} {scene.message}".strip(),
        reading=[call for call in reading.calls if writes(call) and call.name != ANSWER],
        sure=reading.sure and not reading.missing and not agreed,
        topic=scene.memory.topic.segment_ids if scene.memory.topic else [],
        outside_text="earlier" if scene.follows_outside_text else "none",
        own_notes=frozenset(_own_notes(scene)),
    )


def _own_notes(scene: Scene) -> Iterator[str]:
    for past in scene.history:
        for call in past.tool_calls:
            note = call.arguments.get("notes") if call.ok and isinstance(call.arguments, dict) else None
            if isinstance(note, str) and fold(note) not in fold(past.message):
                yield note


def _suggestion_agreed_to(scene: Scene, reader: Reader) -> str:
    """The model's last words, if they asked something and this message is a plain yes: they are now the request."""
    asked = scene.history[-1].commentary[-_LONGEST_SUGGESTION:] if scene.history else ""
    if scene.memory.question or not asks(asked) or len(scene.message) > _LONGEST_YES:
        return ""
    if scene.memory.language:  # The reader cannot tell, so the model judges the yes, as it does for an open question.
        return asked
    question = Question(kind="offer", text=asked, options=[Option(label="Yes", calls=[])])
    reading = reader.read(replace(scene, memory=scene.memory.model_copy(update={"question": question})))
    return asked if reading.sure and list(reading.calls) == [Call(name=ANSWER, arguments={"option": 1})] else ""


def is_at_stake(before: Trip, after: Trip) -> bool:
    """Most changes need no consent, and then the message need not be read for it."""
    return (before.budget, before.currency) != (after.budget, after.currency) or any(_losses(before, after))


def check_consent(consent: Consent, seen: Trip | None, before: Trip, after: Trip, *, rewinding: bool) -> None:
    """Raises one error for everything in the change that the traveller has yet to allow.

    Their words are about the trip as they had `seen` it. So a model gains nothing by first renaming or unbooking a
    thing, or by raising the budget in several steps.
    """
    asks_to_rewind = any(has_effect(call, Effect.REWINDS) for call in consent.reading)
    if rewinding and asks_to_rewind and consent.outside_text != "this turn":
        return
    seen, deeds = seen if seen and seen.id == after.id else before, []
    if "budget" not in consent.granted and not _may_set_budget(consent, seen, before, after):
        deeds.append(
            "clear the budget" if after.budget is None else f"change the budget to {after.money(after.budget)}"
        )
    as_seen = {part.id: part for part in seen.parts}
    losses = [] if "removal" in consent.granted else _losses(before, after)
    losses = [loss._replace(part=loss.part and as_seen.get(loss.part.id, loss.part)) for loss in losses]
    if consent.outside_text != "this turn":
        losses = [loss for loss in losses if not _is_slight(loss, before, after)]
    unasked = [loss.words for loss in losses if not _may_lose(consent, loss, seen, rewinding=rewinding)]
    if unasked:
        deeds.append(f"remove {listed(at_most(unasked, _MOST_NAMED))}")
    if deeds:
        raise NeedsApprovalError("removal" if unasked else "budget", " and ".join(deeds))


def asks_for_budget(consent: Consent) -> bool:
    return any(
        not has_effect(call, Effect.CREATES_TRIP)
        and (call.get("budget") is not None or "budget" in str(call.get("clear")))
        for call in consent.reading
    )


def asks_for_more_days(consent: Consent, before: Trip, after: Trip, other_calls: Sequence[Call]) -> bool:
    """Whether the reader finds it, or a figure that no other call uses gives the days added, the length or the end."""
    if any(has_effect(call, Effect.RESIZES) for call in consent.reading):
        return True
    said, used = (
        Counter(map(int, re.findall(r"\d{1,9}", text)))
        for text in (consent.message, str([call.arguments for call in other_calls]))
    )
    wanted = {after.span.days - before.span.days, after.span.days, after.nights, after.end_date.day}
    return bool(wanted.intersection(said - used))


def amounts(calls: Sequence[Call], *arguments: str) -> set[Decimal]:
    found = set()
    for given in (call.get(argument) for call in calls for argument in arguments):
        with suppress(PhraseError):
            found.add(read_amount(str(given)).value)
    return found


def _losses(before: Trip, after: Trip) -> Iterator[_Loss]:
    if after.brief is not before.brief:
        old, new = before.brief, after.brief
        forgotten = [
            f"“{entry}”" for name in _LASTING for entry in getattr(old, name) if entry not in getattr(new, name)
        ]
        forgotten += ["step-free"] if old.step_free and not new.step_free else []
        yield from (_Loss(None, entry) for entry in forgotten)
    made = after.last_segment_number - before.last_segment_number
    is_same_but_for_segments = after.expenses is before.expenses and after.lists is before.lists
    if made and len(after.segments) == len(before.segments) + made and is_same_but_for_segments:
        return  # A plain addition, which on a long trip is not worth a search.
    kept = {part.id: part for part in after.parts}
    for part in before.parts:
        if (now := kept.get(part.id)) is None:
            if not (made and isinstance(part, ListItem) and part.list == "ideas"):  # It has been given a day.
                yield _Loss(part)
        elif now is not part:
            emptied = [name for name in _RECORDED if getattr(part, name, None) and not getattr(now, name)]
            yield from (_Loss(part, f"the {_RECORDED[name]}") for name in emptied)


def _is_slight(loss: _Loss, before: Trip, after: Trip) -> bool:
    """Whether it is an outing that a new route has put among the ideas, or one day of a routine such as a nap."""
    part = loss.part
    if loss.detail or not isinstance(part, Segment) or part.kind != "activity" or part.status == "booked":
        return False
    if before.route != after.route and any(item.shelved and item.text == part.name for item in after.lists):
        return True
    return not part.cost and sum(other.name == part.name for other in after.segments) >= _DAYS_OF_A_ROUTINE


def _may_lose(consent: Consent, loss: _Loss, trip: Trip, *, rewinding: bool) -> bool:
    """Whether a model may make this loss unasked. The fresher the outside text in its context, the more it takes.

    the planner's own suggestion    always, and so for what a paste has added in this turn
    a note in the model's words     unless outside text was read in this turn
    something booked                as below, but it must also be named, unless only a detail goes or this is an undo
    no outside text                 always
    outside text earlier            the reader finds a removal; or it is named or the topic, and the reader is not
                                    sure that the message asks for no change
    outside text in this turn       it is named, and the reader is sure of a removal
    """
    part = loss.part
    booked = isinstance(part, Segment) and part.status == "booked"
    if part and (part.id in consent.disposable or (isinstance(part, Segment) and part.suggested and not booked)):
        return True
    is_own_note = loss.detail == "the notes" and getattr(part, "notes", None) in consent.own_notes
    if is_own_note and consent.outside_text != "this turn":
        return True
    named = part is None or mentions(consent.message, part, trip)
    if booked and not (named or rewinding or loss.detail):
        return False
    if consent.outside_text == "none":
        return True
    asked = any(
        has_effect(call, Effect.REMOVES | Effect.REWINDS | Effect.REARRANGES)
        or any(map(call.get, ("remove", "clear", "forget")))
        for call in consent.reading
    )
    if consent.outside_text == "this turn":
        return asked and consent.sure and named
    spoken_of = named or (part is not None and part.id in consent.topic)
    return asked or (spoken_of and not (consent.sure and not consent.reading))


def _may_set_budget(consent: Consent, seen: Trip, before: Trip, after: Trip) -> bool:
    """Whether a model may set this budget unasked. The first case that applies decides.

    the same budget, or a lower one with no outside text    yes
    the reader finds the request                            yes, unless outside text was read in this turn
    the reader is sure of another request                   no
    otherwise                                               if a figure in the message gives it
    """
    old, new = _budget_in(after.currency, seen), after.budget
    tighter = old is None or (new is not None and new < old)
    if new in (old, _budget_in(after.currency, before)) or (tighter and consent.outside_text == "none"):
        return True
    if asks_for_budget(consent):
        if consent.outside_text != "this turn":
            return True
    elif consent.sure:
        return False
    # A figure that is the price of something else is no budget.
    prices = set() if asks_for_budget(consent) else amounts(consent.reading, "cost", "cost_per_night")
    return new is not None and new in _budgets_in(consent.message, old or Decimal(0), after.travelers, prices)


def _budgets_in(message: str, old: Decimal, travelers: int, prices: Iterable[Decimal]) -> Iterator[Decimal]:
    """Every budget that the message's figures could stand for: outright, per person, or as a step from the old one."""
    for whole, cents, sign in _FIGURE.findall(unicodedata.normalize("NFKC", message).lower()):
        figure = Decimal(f"{re.sub(r'[^0-9]', '', whole)}.{cents or 0}") * _MAGNITUDES.get(sign, 1)
        if sign == "%":
            yield from (old + old * figure / 100, old - old * figure / 100)
        elif figure not in prices:
            yield from (figure, figure * travelers, old + figure, old - figure)


def _budget_in(currency: str, trip: Trip) -> Decimal | None:
    rate = dated_rate(trip.currency, currency) if currency != trip.currency else None
    return Money.of(trip.budget * rate[0], currency).amount if rate and trip.budget is not None else trip.budget
