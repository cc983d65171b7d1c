"""Filling the catalog."""

from pathlib import Path

import typer

from trip_designer.cli.session import open_services, read_upload
from trip_designer.cli.terminal import AsJson, complain, console, print_json
from trip_designer.errors import UserError
from trip_designer.text import counted, listed

commands = typer.Typer(help="Fill the catalog of places.", no_args_is_help=True)

_NOTES_SHOWN = 20


@commands.command("import")
def import_places(file: Path, as_json: AsJson = False) -> None:
    """Add your own places from a CSV, Excel, GeoJSON, KML or KMZ file."""
    from trip_designer.exchange.maps.places import read_places

    name = typer.format_filename(file.name)
    with open_services() as services:
        found = read_places(read_upload(file), name, services.executor.today())
        imported = services.kit.catalog.add(found.places)
    if as_json:
        skipped = [row._asdict() for row in found.skipped]
        print_json({"imported": imported, "skipped": skipped, "warnings": found.warnings})
    else:
        console.print(f"Imported {counted(imported, 'place')} from {name}.", soft_wrap=True)
        _show([f"Line {line} was skipped. {reason}" for line, reason in found.skipped] + found.warnings)
    if not imported:
        raise typer.Exit(1)


@commands.command()
def fetch(destination: str, as_json: AsJson = False) -> None:
    """Download a destination's guide now, so that it is there offline."""
    with open_services() as services:
        readings = services.kit.gazetteer.destinations(destination)
        if not readings:
            message = f"I don't know where {destination} is. Check the spelling, or name a town near it."
            raise UserError("unknown_destination", message)
        if len(readings) > 1:
            choices = listed((f'"{reading.label}"' for reading in readings), "or")
            raise UserError("ambiguous", f"There is more than one {destination}. Ask for {choices}.")
        found = services.kit.catalog.fetch(readings[0])
    if as_json:
        print_json({"destination": readings[0].label, "places": len(found.places), "warnings": found.warnings})
    else:
        console.print(f"The catalog has {counted(len(found.places), 'place')} for {readings[0].label}.", soft_wrap=True)
        _show(found.warnings)
    if not found.places:
        raise typer.Exit(1)


def _show(notes: list[str]) -> None:
    for note in notes[:_NOTES_SHOWN]:
        complain(note)
    if len(notes) > _NOTES_SHOWN:
        complain(f"And {len(notes) - _NOTES_SHOWN:,} more; --json lists them all.")
