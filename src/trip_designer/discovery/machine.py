"""The stages of a discovery: asking, choosing, closed."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from trip_designer.discovery import replies
from trip_designer.discovery.hearing import Heard, Listener, Move
from trip_designer.discovery.matching import DestinationFit, Matcher, Miss
from trip_designer.discovery.model_help import ModelHelp
from trip_designer.discovery.questions import BANK, FIELDS, MOST, bank_questions, still_to_ask
from trip_designer.discovery.state import KINDS, DiscoveryState, DiscoveryTurn, Topic, Wishes
from trip_designer.geo import distance_km
from trip_designer.models.base import LanguageModel, Usage
from trip_designer.places.destinations import best_months
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.location import Location
from trip_designer.places.price_levels import PriceLevels
from trip_designer.text import fold, listed

_SHORTLIST = 8
_MOST_REMEMBERED, _LONGEST_REMEMBERED = 20, 600
_BUTTONS: dict[str, Move] = {
    "skip": "skip",
    "back": "go_back",
    "cheaper": "cheaper",
    "closer": "closer",
    "other ideas": "others",
}
_REFINEMENTS = {"cheaper", "fancier", "closer", "others"}


class Discovery:
    def __init__(
        self,
        listener: Listener,
        gazetteer: Gazetteer,
        levels: PriceLevels,
        model: LanguageModel | None = None,
        plannable: Callable[[Location], bool] | None = None,
    ) -> None:
        """Only destinations that are `plannable` are offered; `None` means that all are."""
        self._listener = listener
        self._matcher = Matcher(levels, plannable)
        self._model_help = ModelHelp(model, gazetteer, levels) if model else None

    def start(self, wish: str, today: date, usage: Usage, *, skip_questions: bool = False) -> DiscoveryTurn:
        wish = wish[:_LONGEST_REMEMBERED]
        wishes, planned = self._listener.wish(wish, today), []

        def is_understood(option: str, topic: Topic) -> bool:
            return self._listener.option(option, topic, wishes, today) != wishes

        if self._model_help and not skip_questions:
            planned = self._model_help.questions(wish, wishes, is_understood, usage)
        questions = still_to_ask((), planned or bank_questions(wishes), wishes)
        asked = len(questions) if skip_questions else 0
        return self._next(DiscoveryState(said=(wish,), wishes=wishes, questions=questions, asked=asked), usage)

    def answer(self, state: DiscoveryState, message: str, today: date, usage: Usage) -> DiscoveryTurn | None:
        """`None` when the message is not about this discovery."""
        if state.phase == "closed" or not (heard := self._hear(state, message, today)):
            return None
        if self._model_help and state.phase == "choosing" and "?" in message and not heard.moves & _REFINEMENTS:
            return None  # "Which is easier without a car?" wants an answer, and not three more ideas.
        if "go_back" in heard.moves and heard.wishes == state.wishes:
            return _ask(_back_to(heard.topic, state))
        if heard.moves == {"no"}:
            return _ready(state.but(phase="closed"), "All right, I have stopped looking. Nothing was changed.")
        said = f"{state.question.text} {message}" if state.question else message
        state = state.but(said=(state.said[0], *(*state.said[1:], said[:_LONGEST_REMEMBERED])[-_MOST_REMEMBERED:]))
        if state.phase == "asking":
            return self._take_answer(state, heard, usage)
        return self._take_choice(state, heard, today, usage)

    def _hear(self, state: DiscoveryState, message: str, today: date) -> Heard | None:
        """A click on an option depends on no reading of English."""
        question, text = state.question, fold(message[:_LONGEST_REMEMBERED])
        if move := _BUTTONS.get(text):
            return Heard(state.wishes, frozenset({move}))
        if question and text in map(fold, question.options):
            wishes = self._listener.option(message, question.topic, state.wishes, today)
            return Heard(wishes, frozenset({"skip" if wishes == state.wishes else "wish"}))
        return self._listener.hear(message, state, today)

    def _take_answer(self, state: DiscoveryState, heard: Heard, usage: Usage) -> DiscoveryTurn:
        before, wishes, note = state.wishes, heard.wishes, ""
        if heard.moves & {"cheaper", "fancier"}:
            wishes = wishes.but(style="simple" if "cheaper" in heard.moves else "luxury")
        changed = {field for field, value in wishes if value != getattr(before, field)}
        if not (changed or heard.moves & {"skip", "skip_all"} or self._model_help):
            note = "I took nothing new from that, so I have left it open. Say “back” to try again."
        is_answered = changed & set(FIELDS[state.questions[state.asked].topic]) or heard.moves & {"skip", "skip_all"}
        if not is_answered and any(getattr(before, field) for field in changed) and state.topic != "extras":
            behind, note = state.asked, "Changed."
        else:
            behind = max(state.asked + 1, state.resume_at)
        asked = state.questions[:behind]
        questions = (*asked, *still_to_ask(asked, state.questions[behind:], wishes))
        behind = len(questions) if "skip_all" in heard.moves else behind
        return self._next(state.but(wishes=wishes, questions=questions, asked=behind), usage, note)

    def _take_choice(self, state: DiscoveryState, heard: Heard, today: date, usage: Usage) -> DiscoveryTurn | None:
        if state.phase == "needs_origin" and heard.wishes.origin:
            return self._refine(state, heard.wishes, heard.moves | {"closer"}, usage)
        state = state.but(phase="choosing")
        if heard.moves & _REFINEMENTS:
            return self._refine(state, heard.wishes, heard.moves, usage)
        if "ask_about" in heard.moves:  # A language model knows more of a place than our table does.
            return None if self._model_help else _ready(state, replies.details(heard.offers or state.offers))
        if heard.place:
            return _pick(state, heard.place.label, best_months(heard.place), heard.wishes, today)
        if len(heard.offers) == 1:
            return _pick(state, heard.offers[0].label, heard.offers[0].months, heard.wishes, today)
        if heard.wishes != state.wishes or ("wish" in heard.moves and self._model_help):
            return self._refine(state, heard.wishes, heard.moves, usage)
        names = listed((offer.suggestion.name for offer in heard.offers or state.offers), "or")
        note = "I took nothing new from that. " if "wish" in heard.moves else ""
        return _ready(state, f"{note}Which one: {names}?")

    def _refine(self, state: DiscoveryState, wishes: Wishes, moves: frozenset[Move], usage: Usage) -> DiscoveryTurn:
        shown = tuple(offer.label for offer in state.offers)
        if "cheaper" in moves:
            wishes = wishes.but(cheaper_than_usd=min(offer.daily_usd for offer in state.offers), too_dear=shown)
        elif "fancier" in moves:
            style = "mid-range" if state.wishes.style == "simple" else "luxury"
            wishes = wishes.but(cheaper_than_usd=None, style=style)
        if "closer" in moves:
            if not wishes.origin:
                asking = state.but(phase="needs_origin", wishes=wishes)
                return _ready(asking, "Closer to where? Name your town or city.")
            nearest = min(distance_km(wishes.origin.point, offer.point) for offer in state.offers)
            wishes = wishes.but(closer_than_km=max(int(nearest), 1))
        passed_over = tuple(dict.fromkeys((*state.passed_over, *shown))) if "others" in moves else state.passed_over
        return self._suggest(state.but(wishes=wishes, passed_over=passed_over), usage)

    def _next(self, state: DiscoveryState, usage: Usage, note: str = "") -> DiscoveryTurn:
        return _ask(state, note) if state.asked < len(state.questions) else self._suggest(state, usage, note)

    def _suggest(self, state: DiscoveryState, usage: Usage, note: str = "") -> DiscoveryTurn:
        wishes, ideas = state.wishes, []
        if self._model_help:
            shortlist = self._matcher.best(wishes, state.passed_over, count=_SHORTLIST)
            labels = (fit.destination.location.label for fit in shortlist)
            ideas = self._model_help.ideas(state.said, replies.summary(wishes), labels, usage)
        model_plans = bool(self._model_help and self._model_help.can_plan)
        fits = self._matcher.best(wishes, state.passed_over, ideas, model_plans=model_plans)
        offers = tuple(replies.offer(fit, wishes) for fit in fits)
        reply = f"{note}\n\n{replies.three_destinations(fits, offers, wishes)}".strip()
        earlier = (*state.earlier_offers, *state.offers)[-_MOST_REMEMBERED:]
        state = state.but(phase="choosing", offers=offers, earlier_offers=earlier, wishes=_settled(wishes, fits))
        return _ready(state, reply)


def _settled(wishes: Wishes, fits: list[DestinationFit]) -> Wishes:
    """A "cheaper" or "closer" that had to be eased stays at what was found, so that it is not reported again."""
    if any(Miss.CHEAPER in fit.misses for fit in fits):
        wishes = wishes.but(cheaper_than_usd=max(fit.price.daily_usd for fit in fits) * Decimal("1.02"))
    if any(Miss.CLOSER in fit.misses for fit in fits):
        wishes = wishes.but(closer_than_km=int(max(fit.km or 0 for fit in fits)) + 1)
    return wishes


def _back_to(topic: Topic | None, state: DiscoveryState) -> DiscoveryState:
    """Takes back one answer, the last unless told which. A topic that the wish itself answered becomes a question."""
    questions, resume_at = state.questions, state.asked
    topics = [question.topic for question in questions[: state.asked + 1]]
    if topic is None or topic in topics:
        asked = topics.index(topic) if topic else max(state.asked - 1, 0)
    else:
        asked = min(state.asked, MOST - 1)
        later = (question for question in questions[state.asked :] if question.topic != topic)
        questions = (*questions[:asked], BANK[topic], *later)[:MOST]
    blank = {field: getattr(Wishes(), field) for field in FIELDS[questions[asked].topic]}
    wishes = state.wishes.but(**blank, cheaper_than_usd=None, too_dear=(), closer_than_km=None)
    return state.but(phase="asking", questions=questions, asked=asked, resume_at=resume_at, wishes=wishes)


def _ask(state: DiscoveryState, note: str = "") -> DiscoveryTurn:
    question, number, total = state.questions[state.asked], state.asked + 1, len(state.questions)
    return DiscoveryTurn(
        state=state,
        stage="asking_clarifications",
        reply=f"{note}\n\n**Question {number} of {total}.** {question.text}".strip(),
        options=[*question.options, *(["Back"] if number > 1 else []), "Skip"],
        metadata={"question_number": number, "total_questions": total},
    )


def _ready(state: DiscoveryState, reply: str) -> DiscoveryTurn:
    options = [*(offer.suggestion.name for offer in state.offers), "Cheaper", "Closer", "Other ideas", "Back"]
    return DiscoveryTurn(
        state=state,
        stage="destinations_ready",
        reply=reply,
        options=options if state.phase == "choosing" else [],
        destinations=[offer.suggestion.model_dump(mode="json") for offer in state.offers],
    )


def _pick(state: DiscoveryState, label: str, best: Sequence[int], wishes: Wishes, today: date) -> DiscoveryTurn:
    budget = wishes.total_budget
    start = wishes.start_date if wishes.start_date and wishes.start_date >= today else None
    reply = f"{label.partition(',')[0]} it is."
    if start is None and wishes.months:
        start = _first_day_in([month for month in wishes.months if month in best] or list(wishes.months), today)
        reply += " I chose the start date within your months; tell me if you want another."
    trip = {
        "destination": label,
        "start_date": start and start.isoformat(),
        "days": wishes.days,
        "origin": wishes.origin and wishes.origin.label,
        "travelers": wishes.travelers,
        "budget": budget and str(budget.amount),
        "currency": budget and budget.currency,
    }
    brief = {
        "interests": [wishes.said_as.get(kind, KINDS[kind]) for kind in wishes.kinds if kind not in ("relax", "city")],
        "avoid": [wishes.said_as.get(kind, KINDS[kind]) for kind in wishes.disliked_kinds if kind != "city"],
        "pace": "relaxed" if "relax" in wishes.kinds else None,
        "child_ages": list(wishes.child_ages),
    }
    return _ready(state.but(phase="closed", wishes=wishes), reply).but(chosen=_given(trip), brief=_given(brief))


def _given(arguments: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if value}


def _first_day_in(months: list[int], today: date) -> date:
    """A week's notice where the months allow it, and tomorrow at the soonest."""
    days = (today + timedelta(ahead) for ahead in (*range(7, 32), *range(1, 7), *range(32, 367)))
    return next(day for day in days if day.month in months)
