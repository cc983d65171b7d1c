"""update_brief."""

from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field

from trip_designer.places.nationalities import country_of_passport
from trip_designer.text import fold, listed
from trip_designer.tools import timing
from trip_designer.tools.arguments import Arguments, Name, Names, Notes, OneOrMany, Time, also_called
from trip_designer.tools.lookup import same_word
from trip_designer.tools.receipts import changed_words
from trip_designer.tools.tool import Change, Context, Outcome, tool
from trip_designer.trip import wording
from trip_designer.trip.brief import Brief, Pace
from trip_designer.trip.rules import MAX_TRAVELERS, InvalidError
from trip_designer.trip.slots import DAY_STARTS

PaceSaid = Annotated[
    Pace,
    also_called(slow="relaxed", easy="relaxed", moderate="normal", balanced="normal", busy="packed", fast="packed"),
]
_LISTS = ("names", "interests", "avoid", "diet", "notes")
_FIELD_CALLED = {fold(name): name for name in Brief.model_fields} | {
    "note": "notes",
    "children": "child_ages",
    "dislikes": "avoid",
}


def _passport(said: str) -> str:
    if country := country_of_passport(said):
        return country.code
    raise ValueError(f'"{said}" is not a country that I know. Give one such as "Ireland", "Irish" or "IE"')


class UpdateBrief(Arguments):
    synonyms: ClassVar = {"notes": "note", "dislikes": "avoid", "nationality": "passport", "ages": "child_ages"}

    names: Names = Field([])
    child_ages: (
        Annotated[list[Annotated[int, Field(ge=0, le=17)]], Field(max_length=MAX_TRAVELERS), OneOrMany] | None
    ) = Field(None, description="All of them")
    interests: Names = Field([])
    avoid: Names = Field([])
    diet: Names = Field([])
    step_free: bool | None = Field(None, description="Cannot manage any steps")
    pace: PaceSaid | None = None
    day_start: Time | None = None
    passport: Annotated[Name, AfterValidator(_passport)] | None = Field(None, description="Country")
    note: Notes | None = Field(None, description="Anything else worth keeping")
    forget: Annotated[list[Notes], OneOrMany] = Field([], description="Entries or fields to drop")


@tool(writes=True, example={"diet": ["vegetarian"], "child_ages": [6], "day_start": "10:00"})
def update_brief(args: UpdateBrief, context: Context) -> Outcome:
    """Remember who is going and what they want, as soon as they say it; plans obey it. Lists add to what is there.
    The head count is update_trip's."""
    if not args.model_fields_set:
        raise InvalidError("Say what to remember or forget: give at least one field.")
    trip, brief = context.trip, context.trip.brief
    for phrase in args.forget:
        brief = _forgetting(brief, phrase)
    brief = _adding(brief, args)

    sharing = {name for purchase in trip.purchases for name in (purchase.paid_by, *purchase.split_between)}
    needed = [name for name in trip.brief.names if name in sharing and name not in brief.names]
    if needed and len(brief.names) < trip.travelers:  # Someone who has left the party may still owe for a cost.
        raise InvalidError(
            f"{listed(needed)} paid for or shares a cost. Change that cost first or, if they are no longer coming,"
            " the number of travellers."
        )
    if brief == trip.brief:
        return Outcome(trip, text="The brief already says so.")
    told = "; ".join(changed_words(wording.brief(trip.brief), wording.brief(brief)))
    return Outcome(trip.but(brief=brief), [Change(action="updated", summary=f"Updated the brief: {told}")])


def _adding(brief: Brief, args: UpdateBrief) -> Brief:
    changes: dict[str, Any] = args.model_dump(include={"step_free", "pace", "passport"}, exclude_none=True)
    if args.child_ages is not None:
        changes["child_ages"] = tuple(args.child_ages)
    if args.day_start is not None:
        changes["day_start"] = timing.clock_said(args.day_start, DAY_STARTS)
    given = {"notes": [args.note.strip()] if args.note else []} | {name: getattr(args, name) for name in _LISTS[:-1]}
    # Nobody wants a thing and avoids it too: the later word stands.
    opposed = {"interests": args.avoid, "avoid": args.interests}
    for name in _LISTS:
        dropped = {entry.casefold() for entry in opposed.get(name, ())}
        entries: dict[str, str] = {}
        for entry in (*(old for old in getattr(brief, name) if old.casefold() not in dropped), *given[name]):
            entries.setdefault(entry.casefold(), entry)
        changes[name] = tuple(entries.values())
    return brief.but(**changes)


def _forgetting(brief: Brief, phrase: str) -> Brief:
    """An entry by its whole text, else a field by its name, else entries by their words."""
    entries = [entry for name in (*_LISTS, "child_ages") for entry in getattr(brief, name)]
    found = [entry for entry in entries if str(entry).casefold() == phrase.strip().casefold()]
    words = fold(phrase)
    valued = {fold(brief.pace or "-"): "pace", fold(brief.passport or "-"): "passport"}
    if not found and words and (field := _FIELD_CALLED.get(words) or valued.get(words)):
        return brief.but(**{field: Brief.model_fields[field].default})
    found = found or [entry for entry in entries if words and _has_words(str(entry), words)]
    if not found:
        raise InvalidError(f"The brief has no “{phrase[:80]}” to forget.")
    if found[0] in brief.child_ages:  # Of twins, only one.
        index = brief.child_ages.index(found[0])
        return brief.but(child_ages=brief.child_ages[:index] + brief.child_ages[index + 1 :])
    return brief.but(**{name: tuple(entry for entry in getattr(brief, name) if entry not in found) for name in _LISTS})


def _has_words(entry: str, words: str) -> bool:
    return all(any(same_word(word, known) for known in fold(entry).split()) for word in words.split())
