"""Builds the services from the settings."""

from dataclasses import dataclass
from datetime import date

from trip_designer.agent.agent import Agent
from trip_designer.discovery import Discovery
from trip_designer.embeddings import Encoder
from trip_designer.models.base import LanguageModel
from trip_designer.models.load import load_model
from trip_designer.passages.advisor import Advisor
from trip_designer.places.catalog import Catalog
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.pins import Pins
from trip_designer.places.price_levels import PriceLevels
from trip_designer.planning.days.planner import DayPlanner
from trip_designer.planning.gatekeeper import Gatekeeper
from trip_designer.planning.pricing import Pricing
from trip_designer.planning.ranking import Ranker
from trip_designer.planning.travel import Travel
from trip_designer.preparation.weather import Forecaster
from trip_designer.reader.reader import LearnedReader
from trip_designer.reader.tagging import Tagging
from trip_designer.reader.wishes import WishListener
from trip_designer.settings import Settings
from trip_designer.sources.govuk import GovUk
from trip_designer.sources.http import Fetcher
from trip_designer.sources.open_meteo import OpenMeteo
from trip_designer.sources.wikivoyage import Wikivoyage
from trip_designer.store.conversations import Conversations
from trip_designer.store.database import Database
from trip_designer.store.invitations import Invitations
from trip_designer.store.shares import Shares
from trip_designer.store.trips import Trips
from trip_designer.store.users import Users
from trip_designer.tools.call import Call
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.toolkit import Toolkit
from trip_designer.whole_trip import WholeTripPlanner

DATABASE_FILE = "trips.db"


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    users: Users
    shares: Shares
    invitations: Invitations
    conversations: Conversations
    model: LanguageModel | None
    encoder: Encoder
    kit: Toolkit
    executor: Executor
    agent: Agent
    whole_trips: WholeTripPlanner

    def warm_up(self) -> None:
        """Loads now what a server's first chat turn would otherwise wait for."""
        self.kit.gatekeeper.warm_up()
        self.kit.gazetteer.warm_up()
        self.agent.reader.warm_up()
        if self.model:
            self.model.warm_up()

    def warm_up_planner(self) -> None:
        """Loads the solver, the encoder and the passage index, by a plan that asks no source and is never saved."""
        offline = self.settings.model_copy(update={"live_sources": False})
        kit = _toolkit(offline, self.database, self.encoder, Tagging(offline), None)
        trip = Call(name="create_trip", arguments={"destination": "Lisbon", "days": 3})
        days = Call(name="plan_days", arguments={"interests": "history, views"})
        advice = Call(name="retrieve_safety", arguments={"question": "is it safe?"})
        Executor(kit, self.executor.today).draft(None, Caller()).run([trip, days, advice])


def build_services(settings: Settings, model: LanguageModel | None = None) -> Services:
    """Cheap: models, indexes and sources load when first needed. A `model` given here replaces the settings' own."""
    url = settings.database_url
    database = Database(url.get_secret_value() if url else settings.home / DATABASE_FILE)
    model = model or load_model(settings)
    encoder, tagging = Encoder(settings, database), Tagging(settings)
    kit = _toolkit(settings, database, encoder, tagging, model)
    executor = Executor(kit, today=lambda: settings.today or date.today())
    conversations = Conversations(database)
    agent = Agent(LearnedReader(tagging, kit, encoder), model, executor, conversations)
    return Services(
        settings=settings,
        database=database,
        users=Users(database),
        shares=Shares(database),
        invitations=Invitations(database),
        conversations=conversations,
        model=model,
        encoder=encoder,
        kit=kit,
        executor=executor,
        agent=agent,
        whole_trips=WholeTripPlanner(executor, conversations, model),
    )


def _toolkit(
    settings: Settings, database: Database, encoder: Encoder, tagging: Tagging, model: LanguageModel | None
) -> Toolkit:
    gazetteer, levels = Gazetteer(settings.home), PriceLevels(settings.home)
    fetcher = Fetcher(settings.contact)
    wikivoyage = Wikivoyage(settings, fetcher, database)
    catalog, ranker = Catalog(settings, database, wikivoyage), Ranker(encoder)
    gatekeeper, travel = Gatekeeper(levels), Travel(settings, fetcher)
    pricing, pins = Pricing(levels), Pins(settings, fetcher, database)
    listener = WishListener(tagging, gazetteer, encoder)
    plannable = None if settings.live_sources else catalog.covers
    return Toolkit(
        trips=Trips(database, lambda trip: pricing.priced(pins.pinned(trip))),
        model=model,
        gazetteer=gazetteer,
        catalog=catalog,
        ranker=ranker,
        advisor=Advisor(settings, encoder, GovUk(settings, fetcher, database), wikivoyage),
        forecaster=Forecaster(OpenMeteo(settings, fetcher, database), wikivoyage),
        gatekeeper=gatekeeper,
        pricing=pricing,
        travel=travel,
        planner=DayPlanner(catalog, ranker, gatekeeper, pricing, gazetteer, travel),
        discovery=Discovery(listener, gazetteer, levels, model, plannable),
    )
