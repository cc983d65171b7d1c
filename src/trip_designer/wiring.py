"""Builds the services from the settings."""

from dataclasses import dataclass
from datetime import date

from trip_designer.agent.agent import Agent
from trip_designer.agent.prompting import ModelBrain
from trip_designer.agent.reader.reader import Reader
from trip_designer.embeddings import Encoder
from trip_designer.models.base import LanguageModel
from trip_designer.models.load import load_model
from trip_designer.passages.advisor import Advisor
from trip_designer.places.catalog import Catalog
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.rates import Rates
from trip_designer.planning.gatekeeper import Gatekeeper
from trip_designer.planning.ranking import Ranker
from trip_designer.settings import Settings
from trip_designer.sources.govuk import GovUk
from trip_designer.sources.http import Fetcher
from trip_designer.sources.wikivoyage import Wikivoyage
from trip_designer.store.conversations import Conversations
from trip_designer.store.database import Database
from trip_designer.store.trips import Trips
from trip_designer.tools.executor import Executor
from trip_designer.tools.toolkit import Toolkit

DATABASE_FILE = "trips.db"


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    model: LanguageModel | None
    kit: Toolkit
    executor: Executor
    agent: Agent


def build_services(settings: Settings) -> Services:
    """Cheap: models, indexes and outside sources load when they are first needed."""
    url = settings.database_url
    database = Database(url.get_secret_value() if url else settings.home / DATABASE_FILE)
    model = load_model(settings)
    gazetteer, rates = Gazetteer(settings.home), Rates()
    fetcher, encoder = Fetcher(settings.contact), Encoder(settings, database)
    wikivoyage = Wikivoyage(settings, fetcher, database)
    kit = Toolkit(
        trips=Trips(database),
        gazetteer=gazetteer,
        rates=rates,
        catalog=Catalog(settings, database, wikivoyage),
        ranker=Ranker(encoder),
        advisor=Advisor(settings, encoder, GovUk(settings, fetcher, database), wikivoyage),
        gatekeeper=Gatekeeper(settings.home, rates),
    )
    executor = Executor(kit, today=lambda: settings.today or date.today())
    agent = Agent(ModelBrain(model) if model else Reader(gazetteer), executor, Conversations(database))
    return Services(settings, database, model, kit, executor, agent)
