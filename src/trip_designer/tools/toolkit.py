"""The services that tools work with."""

from dataclasses import dataclass

from trip_designer.discovery import Discovery
from trip_designer.models.base import LanguageModel
from trip_designer.passages.advisor import Advisor
from trip_designer.places.catalog import Catalog
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.planning.days.planner import DayPlanner
from trip_designer.planning.gatekeeper import Gatekeeper
from trip_designer.planning.pricing import Pricing
from trip_designer.planning.ranking import Ranker
from trip_designer.planning.travel import Travel
from trip_designer.preparation.weather import Forecaster
from trip_designer.store.trips import Trips


@dataclass(frozen=True)
class Toolkit:
    trips: Trips
    gazetteer: Gazetteer
    catalog: Catalog
    ranker: Ranker
    advisor: Advisor
    forecaster: Forecaster
    gatekeeper: Gatekeeper
    pricing: Pricing
    travel: Travel
    planner: DayPlanner
    discovery: Discovery
    model: LanguageModel | None
