"""Planning a whole trip."""

from typing import Annotated

import typer

from trip_designer.cli.session import open_services
from trip_designer.cli.terminal import AsJson, console, print_json, print_token

commands = typer.Typer()


@commands.command()
def plan(
    destination: str,
    source: Annotated[str | None, typer.Option("--from", help="Where you set out from.")] = None,
    days: Annotated[str, typer.Option(help="How long: 3, or 'a week'.")] = "3",
    people: Annotated[str, typer.Option(help="How many are going.")] = "1",
    budget: Annotated[str | None, typer.Option(help="For everyone: 15000, or €900.")] = None,
    interests: Annotated[str | None, typer.Option(help='Such as "nature, food, no museums".')] = None,
    start: Annotated[str | None, typer.Option(help="The first date.")] = None,
    pace: Annotated[str | None, typer.Option(help="relaxed, normal or packed.")] = None,
    must_see: Annotated[list[str] | None, typer.Option(help="A sight to include; repeat for more.")] = None,
    child_age: Annotated[list[int] | None, typer.Option(help="A child's age; repeat for more.")] = None,
    diet: Annotated[list[str] | None, typer.Option(help="Such as vegetarian; repeat for more.")] = None,
    step_free: Annotated[bool, typer.Option("--step-free", help="Leave out places with steps.")] = False,
    as_json: AsJson = False,
) -> None:
    """Plan and save a whole trip, day by day."""
    from trip_designer.whole_trip import PlanRequest

    where = {"destination": destination, "source": source, "start_date": start, "days": days}
    how = {"people": people, "budget": budget, "preferences": interests, "pace": pace, "must_see": must_see}
    brief = {"child_ages": child_age, "diet": diet, "step_free": step_free}
    request = PlanRequest.read(where | how | {"brief": {name: value for name, value in brief.items() if value}})
    with open_services() as services:
        planner = services.whole_trips
        if as_json:
            print_json(planner.plan(planner.admit(request)).model_dump(mode="json"))
            return
        planned = planner.plan(planner.admit(request), emit=print_token)
    for warning in planned.warnings:
        console.print(f"! {warning.message}", style="yellow", soft_wrap=True)
    console.print(f"\nSaved. Edit it with: trip-designer chat --trip {planned.trip.id}", style="dim")
