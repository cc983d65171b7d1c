"""The messages of a discovery. The tagger finds the moves and the values; `words.csv` says what each stands for."""

from dataclasses import replace
from datetime import date
from typing import cast, get_args

from trip_designer.discovery.hearing import Heard, Move
from trip_designer.discovery.state import DiscoveryState, Offer, Topic, Wishes
from trip_designer.embeddings import Encoder
from trip_designer.places.gazetteer import Gazetteer, well_known
from trip_designer.reader.request import Request, Slot
from trip_designer.reader.tagging import Tagging
from trip_designer.reader.wish_values import WishValues, area_named, is_bare, terms
from trip_designer.reader.words import meaning, nth
from trip_designer.text import fold

_MOVES = frozenset(get_args(Move))
_ANSWERS = {"interest", "avoid", "day", "endday", "len", "nights", "party", "age", "budget", "origin"}
_SLOT_OF_TOPIC = {"when": "day", "length": "len", "area": "dest"} | dict.fromkeys(
    ("kind", "extras", "climate"), "interest"
)


class WishListener:
    def __init__(self, tagging: Tagging, gazetteer: Gazetteer, encoder: Encoder) -> None:
        self._tagging, self._gazetteer, self._encoder = tagging, gazetteer, encoder

    def wish(self, text: str, today: date) -> Wishes:
        """The caller has said that this is a wish, so its values count whatever act they were tagged under."""
        tagged = self._tagging.tag(text)
        requests = tagged.requests if tagged else [Request("wish", [], text)]
        slots = [slot for request in requests for slot in (*request.slots, *_left_untagged(request))]
        return self._with(slots, Wishes(), today)

    def option(self, text: str, topic: Topic, wishes: Wishes, today: date) -> Wishes:
        return self._with([Slot(_SLOT_OF_TOPIC.get(topic, topic), text)], wishes, today)

    def hear(self, text: str, state: DiscoveryState, today: date) -> Heard | None:
        topic, wishes = state.topic, state.wishes
        if not (tagged := self._tagging.tag(text, None, f"ask_{topic}" if topic else "choosing")):
            return None
        requests = [_as_a_wish(request) or request for request in tagged.requests]
        acts = {request.act for request in requests}
        if heard := self._bare(text, acts, state, today):
            return heard
        picked = [slot.text for request in requests for slot in _choices(request, state)] if not topic else []
        offers = tuple({offer.label: offer for said in picked for offer in _offers_meant(said, state)}.values())
        if offers:  # "Plan a trip to Goa" takes the answers so far if Goa is on offer.
            acts -= {"create_trip"}
        place = well_known(picked[0]) if acts & _MOVES == {"pick"} and len(picked) == 1 and not offers else None
        slots = [slot for request in requests for slot in request.slots if slot.text not in picked]
        slots += [slot for request in requests if request.act == "wish" for slot in _left_untagged(request)]
        moves = acts & _MOVES - (set() if slots or topic else {"wish"})
        places = [slot.text for slot in slots if slot.name == "dest"]
        names_a_town = bool(places) and all(map(_is_a_town, places)) and "wish" not in acts
        asks_of_another = "ask_about" in moves and (topic or (picked and not offers))
        is_only_an_aside = not (moves or offers or (topic and "remark" in acts))
        if acts - _MOVES - {"remark", "smalltalk"} or names_a_town or asks_of_another or is_only_an_aside:
            return None
        if meaning("cue", text) == "instead":
            slots.insert(0, Slot("instead", text))
        slots = [turned_down for slot in slots for turned_down in _by_name(slot, state)]
        back = next((_question_meant(request, state) for request in requests if request.act == "go_back"), None)
        return Heard(self._with(slots, wishes, today), cast(frozenset[Move], frozenset(moves)), offers, place, back)

    def _bare(self, text: str, acts: set[str], state: DiscoveryState, today: date) -> Heard | None:
        """A value alone is the answer to the open question, whatever the tagger made of it."""
        topic = state.topic
        if meaning("cue", text, whole=True) == "leave":
            return Heard(state.wishes, frozenset({"no"}))
        if topic is None:
            offers = _offers_meant(text, state, whole=True)
            return Heard(state.wishes, frozenset({"pick"}), tuple(offers)) if offers else None
        if topic in ("area", "avoid", "extras") and meaning("cue", text, whole=True) == "nothing":
            return Heard(state.wishes, frozenset({"skip"}))  # These are asked as "Is there…?".
        # Many a word is a small town somewhere, so only a known town outweighs the tagger's "no" or "help".
        may_be_a_town = topic == "origin" and not acts & (_MOVES - {"wish", "pick"} | {"help", "undo", "smalltalk"})
        towns = self._gazetteer.destinations(text) if may_be_a_town else []
        if is_bare(text, topic, today) or any(fold(text) in (fold(town.name), fold(town.label)) for town in towns):
            return Heard(self.option(text, topic, state.wishes, today), frozenset({"wish"}))
        return None

    def _with(self, slots: list[Slot], wishes: Wishes, today: date) -> Wishes:
        return WishValues(wishes, self._gazetteer, self._encoder, today).read(slots)


def _as_a_wish(request: Request) -> Request | None:
    """Dates, a party, a budget or an "instead" that name no place or segment are about the trip being looked for."""
    names = {slot.name for slot in request.slots}
    if request.act == "replace" and names == {"name"} and terms("holiday", request.text):
        return Request("wish", [Slot("interest", slot.text) for slot in request.slots], request.text)
    is_a_frame = request.act in ("create_trip", "update_trip", "update_brief")
    return replace(request, act="wish") if is_a_frame and names and names <= _ANSWERS else None


def _left_untagged(request: Request) -> list[Slot]:
    """Known words that the tagger passed over in a wish. Beside a "not", it is unclear whether they are wanted."""
    rest = request.untagged_text
    style = [Slot("style", rest)] if meaning("style", rest) and not any(map(str.isdigit, rest)) else []
    liked = [] if meaning("negation", rest) else terms("holiday", rest)
    return [*style, *(Slot("interest", words) for _, words in liked)]


def _choices(request: Request, state: DiscoveryState) -> list[Slot]:
    """The values that choose a destination or ask about one."""
    if request.act in ("pick", "ask_about"):
        return [slot for slot in request.slots if slot.name in ("pick", "name", "dest")]
    towns = (slot for slot in request.slots if slot.name == "dest" and _is_a_town(slot.text))
    return [slot for slot in towns if _offers_meant(slot.text, state, whole=True)]


def _offers_meant(said: str, state: DiscoveryState, *, whole: bool = False) -> list[Offer]:
    """By name, which reaches earlier offers too, or else by position, price or country."""
    words, known = f" {fold(said)} ", well_known(said)
    for offer in (*state.offers, *reversed(state.earlier_offers)):
        name = f" {fold(offer.suggestion.name)} "
        if words == name or (known and known.label == offer.label) or (name in words and not whole):
            return [offer]
    if not whole and (in_country := [o for o in state.offers if f" {fold(o.suggestion.country)} " in words]):
        return in_country
    if meaning("cue", said, whole=whole) == "cheapest":
        return [min(state.offers, key=lambda offer: offer.daily_usd)]
    counted = nth(fold(said).removeprefix("the "), state.offers, whole=whole)
    return [counted] if counted else []


def _by_name(slot: Slot, state: DiscoveryState) -> list[Slot]:
    """ "Not the first" and "like the second" are about the places that stand there."""
    points = slot.name in ("avoid", "example") and state.phase == "choosing" and not area_named(slot.text)
    offers = _offers_meant(slot.text, state) if points and not terms("holiday", slot.text) else []
    return [Slot(slot.name, offer.label) for offer in offers] or [slot]


def _question_meant(request: Request, state: DiscoveryState) -> Topic | None:
    if topic := meaning("topic", request.text):
        return cast(Topic, topic)
    pick = request.joined("pick") or ""
    question = None if fold(pick) in ("one", "a") else nth(pick, state.questions)
    return question.topic if question else None


def _is_a_town(said: str) -> bool:
    return bool(well_known(said)) and not area_named(said)
