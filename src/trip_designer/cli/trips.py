"""Listing and showing trips."""

from typing import Annotated

import typer

from trip_designer.cli.session import local_trip, open_services
from trip_designer.cli.terminal import AsJson, console, print_json

commands = typer.Typer()


@commands.command()
def trips(as_json: AsJson = False) -> None:
    """List your trips, newest first."""
    from trip_designer.cli.tables import trips_table
    from trip_designer.store.trips import LOCAL_OWNER
    from trip_designer.trip.views import TripSummary

    with open_services() as services:
        found, cursor = services.kit.trips.page(LOCAL_OWNER, 500)
        while cursor:
            more, cursor = services.kit.trips.page(LOCAL_OWNER, 500, cursor)
            found += more
    if as_json:
        print_json(
            {"trips": [TripSummary(**dict(trip)).model_dump(mode="json") for trip in found], "next_cursor": None}
        )
    else:
        console.print(trips_table(found) if found else "No trips yet. Start one with `trip-designer chat`.")


@commands.command()
def show(trip_id: Annotated[str, typer.Argument(metavar="ID")], as_json: AsJson = False) -> None:
    """Print a trip's itinerary."""
    from trip_designer.cli.tables import itinerary
    from trip_designer.trip.views import TripView

    with open_services() as services:
        trip = local_trip(services, trip_id)
    if as_json:
        print_json(TripView.of(trip).model_dump(mode="json"))
    else:
        console.print(itinerary(trip))
