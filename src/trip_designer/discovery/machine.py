"""The stages of a discovery: asking, choosing, chosen."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from trip_designer.discovery import intents, replies
from trip_designer.discovery.matching import Fit, Floors, Matcher, Miss
from trip_designer.discovery.model_help import ModelHelp
from trip_designer.discovery.questions import FIELDS, bank_questions, still_to_ask
from trip_designer.discovery.reading import is_change_of_mind, read_wishes
from trip_designer.discovery.state import DiscoveryState, Offer, Step, Topic, Wishes
from trip_designer.geo import distance_km
from trip_designer.models.base import LanguageModel, Usage
from trip_designer.places.destinations import best_months
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.location import Location
from trip_designer.places.rates import Rates
from trip_designer.text import listed

_SHORTLIST = 8
_MOST_REMEMBERED = 20


class Discovery:
    def __init__(
        self,
        gazetteer: Gazetteer,
        gatekeeper: Floors,
        rates: Rates,
        model: LanguageModel | None = None,
        plannable: Callable[[Location], bool] | None = None,
    ) -> None:
        """Destinations that are `plannable` are preferred; `None` means that all are."""
        self._gazetteer = gazetteer
        self._matcher = Matcher(gatekeeper, rates, plannable)
        self._model_help = ModelHelp(model, gazetteer, gatekeeper) if model else None

    def start(self, wish: str, today: date, usage: Usage) -> Step:
        wish = _tidy(wish)
        wishes = read_wishes(wish, None, Wishes(), self._gazetteer, today)

        def is_understood(option: str, topic: Topic) -> bool:
            return read_wishes(option, topic, wishes, self._gazetteer, today) != wishes

        planned = self._model_help.questions(wish, wishes, is_understood, usage) if self._model_help else []
        questions = still_to_ask((), planned or bank_questions(wishes), wishes)
        return self._next(DiscoveryState(said=(wish,), wishes=wishes, questions=questions), usage)

    def answer(self, state: DiscoveryState, message: str, today: date, usage: Usage) -> Step | None:
        """The next step, or `None` when the message is not about this discovery."""
        text = _tidy(message)
        if state.phase == "choosing" and not self._model_help and (details := _details(state, text)):
            return _ready(state, details)
        if state.phase == "chosen" or intents.is_about_something_else(text):
            return None
        if state.phase == "asking":
            return self._take_answer(state, text, today, usage)
        return self._take_choice(state, text, today, usage)

    def _take_answer(self, state: DiscoveryState, text: str, today: date, usage: Usage) -> Step | None:
        if intents.BACK.search(text):
            return _ask(_one_question_back(state))
        question = state.questions[state.asked]
        is_order = intents.orders_a_trip(text)
        if is_order or (question.topic not in ("origin", "avoid") and intents.names_a_destination(text)):
            return None
        is_skip = bool(intents.SKIP.search(text) or intents.SKIP_ALL.search(text))
        is_correction = is_change_of_mind(text)
        wishes = read_wishes(text, None if is_skip else question.topic, state.wishes, self._gazetteer, today)
        is_answered = any(getattr(wishes, field) != getattr(state.wishes, field) for field in FIELDS[question.topic])
        note = ""
        if wishes == state.wishes and not is_skip and not self._model_help:
            note = "I took nothing new from that, so I have left it open. Say “back” to try again."
        stays = is_correction and wishes != state.wishes and not is_answered
        asked = state.questions[: state.asked + (not stays)]
        planned = () if intents.SKIP_ALL.search(text) else still_to_ask(asked, state.questions[len(asked) :], wishes)
        changes = {"wishes": wishes, "questions": (*asked, *planned), "asked": len(asked)}
        state = _having_heard(state, f"{question.text} {text}").model_copy(update=changes)
        return self._next(state, usage, "Changed." if stays else note)

    def _take_choice(self, state: DiscoveryState, text: str, today: date, usage: Usage) -> Step | None:
        if intents.BACK.search(text) and state.questions:
            return _ask(_one_question_back(state))
        needs_origin = state.phase == "needs_origin"
        wishes = read_wishes(text, "origin" if needs_origin else None, state.wishes, self._gazetteer, today)
        if needs_origin and wishes.origin:
            return self._refine(state, f"closer to {wishes.origin.label}", wishes, usage)
        wanted, unwanted = intents.referred_offers(text, state.offers)
        wanted = wanted or intents.named_offers(text, state.earlier_offers)
        if wanted and not intents.refines(text):
            if len(wanted) > 1:
                return _ready(state, _which_one(wanted))
            return _pick(state, wanted[0].label, wanted[0].months, wishes, today)
        if not wanted and (place := intents.own_choice(text)):
            return _pick(state, place.label, best_months(place), wishes, today)
        if intents.orders_a_trip(text) or (intents.names_a_destination(text) and not wanted):
            return None
        excluded = tuple(dict.fromkeys([*wishes.excluded, *(offer.suggestion.name for offer in unwanted)]))
        wishes = wishes.model_copy(update={"excluded": excluded})
        if wishes != state.wishes or intents.refines(text):
            return self._refine(state, text, wishes, usage)
        return _ready(state, _which_one(state.offers)) if intents.ASSENT.search(text) else None

    def _refine(self, state: DiscoveryState, text: str, wishes: Wishes, usage: Usage) -> Step:
        shown = tuple(offer.label for offer in state.offers)
        changes: dict[str, Any] = {}
        if intents.CHEAPER.search(text):
            cheapest = min(offer.daily_usd for offer in state.offers)
            changes = {"cheaper_than_usd": cheapest, "too_dear": shown}
        elif intents.FANCIER.search(text):
            changes = {"cheaper_than_usd": None, "style": "mid-range" if state.wishes.style == "simple" else "luxury"}
        if intents.CLOSER.search(text) and wishes.origin:
            nearest = min(distance_km(wishes.origin.point, offer.point) for offer in state.offers)
            changes["closer_than_km"] = max(int(nearest), 1)
        state = _having_heard(state, text).model_copy(update={"wishes": wishes.model_copy(update=changes)})
        if intents.CLOSER.search(text) and not wishes.origin:
            return _ready(
                state.model_copy(update={"phase": "needs_origin"}), "Closer to where? Name your town or city."
            )
        passed_over = (*state.passed_over, *shown) if intents.OTHERS.search(text) else state.passed_over
        return self._suggest(state.model_copy(update={"passed_over": tuple(dict.fromkeys(passed_over))}), usage)

    def _next(self, state: DiscoveryState, usage: Usage, note: str = "") -> Step:
        return _ask(state, note) if state.asked < len(state.questions) else self._suggest(state, usage, note)

    def _suggest(self, state: DiscoveryState, usage: Usage, note: str = "") -> Step:
        wishes, ideas = state.wishes, []
        if self._model_help:
            shortlist = self._matcher.best(wishes, state.passed_over, count=_SHORTLIST)
            labels = (fit.destination.location.label for fit in shortlist)
            ideas = self._model_help.ideas(state.said, replies.summary(wishes), labels, usage)
        fits = self._matcher.best(wishes, state.passed_over, ideas)
        offers = tuple(replies.offer(fit, wishes) for fit in fits)
        reply = f"{note}\n\n{replies.three_destinations(fits, offers, wishes)}".strip()
        earlier = (*state.earlier_offers, *state.offers)[-_MOST_REMEMBERED:]
        changes = {"phase": "choosing", "offers": offers, "earlier_offers": earlier, "wishes": _settled(wishes, fits)}
        return _ready(state.model_copy(update=changes), reply)


def _settled(wishes: Wishes, fits: list[Fit]) -> Wishes:
    """A "cheaper" or "closer" that had to be eased stays at what was found, so that it is not reported again."""
    limits: dict[str, Any] = {}
    if any(Miss.CHEAPER in fit.misses for fit in fits):
        limits["cheaper_than_usd"] = max(fit.daily_usd for fit in fits) * Decimal("1.02")
    if any(Miss.CLOSER in fit.misses for fit in fits):
        limits["closer_than_km"] = int(max(fit.km or 0 for fit in fits)) + 1
    return wishes.model_copy(update=limits)


def _tidy(message: str) -> str:
    return " ".join(message.replace("’", "'").split())[: intents.LONGEST_READ]


def _having_heard(state: DiscoveryState, text: str) -> DiscoveryState:
    return state.model_copy(update={"said": (state.said[0], *(*state.said[1:], text)[-_MOST_REMEMBERED:])})


def _one_question_back(state: DiscoveryState) -> DiscoveryState:
    asked = max(state.asked - 1, 0)
    blank = {field: getattr(Wishes(), field) for field in FIELDS[state.questions[asked].topic]}
    return state.model_copy(update={"phase": "asking", "asked": asked, "wishes": state.wishes.model_copy(update=blank)})


def _ask(state: DiscoveryState, note: str = "") -> Step:
    question, number, total = state.questions[state.asked], state.asked + 1, len(state.questions)
    return Step(
        state=state,
        stage="asking_clarifications",
        reply=f"{note}\n\n**Question {number} of {total}.** {question.text}".strip(),
        options=[*question.options, "Skip"],
        metadata={"question_number": number, "total_questions": total},
    )


def _ready(state: DiscoveryState, reply: str, chosen: dict[str, Any] | None = None) -> Step:
    options = [*(offer.suggestion.name for offer in state.offers), "Cheaper", "Closer", "Other ideas"]
    return Step(
        state=state,
        stage="destinations_ready",
        reply=reply,
        options=options if state.phase == "choosing" else [],
        destinations=[offer.suggestion.model_dump(mode="json") for offer in state.offers],
        chosen=chosen,
    )


def _which_one(offers: Sequence[Offer]) -> str:
    return f"Which one: {listed((offer.suggestion.name for offer in offers), 'or')}?"


def _details(state: DiscoveryState, text: str) -> str | None:
    """Answers "tell me more about the first", which a model would do better."""
    if not intents.TELL_MORE.search(text) or intents.refines(text):
        return None
    asked_about, _ = intents.referred_offers(text, state.offers)
    if not asked_about and intents.names_a_destination(text):
        return None
    return replies.details(asked_about or state.offers)


def _pick(state: DiscoveryState, label: str, best: Sequence[int], wishes: Wishes, today: date) -> Step:
    budget = wishes.total_budget
    start = wishes.start_date if wishes.start_date and wishes.start_date >= today else None
    reply = f"{label.partition(',')[0]} it is."
    if start is None and wishes.months:
        start = _first_day_in([month for month in wishes.months if month in best] or list(wishes.months), today)
        reply += " I chose the start date within your months; tell me if you want another."
    arguments = {
        "destination": label,
        "start_date": start and start.isoformat(),
        "days": wishes.days,
        "origin": wishes.origin and wishes.origin.label,
        "travelers": wishes.travelers,
        "budget": budget and str(budget.amount),
        "currency": budget and budget.currency,
    }
    chosen = {name: value for name, value in arguments.items() if value is not None}
    return _ready(state.model_copy(update={"phase": "chosen", "wishes": wishes}), reply, chosen)


def _first_day_in(months: list[int], today: date) -> date:
    """A week's notice where the months allow it, and tomorrow at the soonest."""
    days = (today + timedelta(ahead) for ahead in (*range(7, 32), *range(1, 7), *range(32, 367)))
    return next(day for day in days if day.month in months)
