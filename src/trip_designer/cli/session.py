"""What the commands share: the services and the terminal."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from trip_designer import progress

if TYPE_CHECKING:
    from trip_designer.wiring import Services

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

# Names come from travellers and guides, so brackets in them are not markup.
console = Console(markup=False, highlight=False, emoji=False)
_errors = Console(markup=False, highlight=False, emoji=False, stderr=True)


@contextmanager
def open_services() -> Iterator["Services"]:
    """The services, with the progress of slow work shown on standard error."""
    from trip_designer.settings import load_settings
    from trip_designer.wiring import build_services

    services = build_services(load_settings())
    try:
        with progress.reporting_to(lambda message: _errors.print(message, style="dim")):
            yield services
    finally:
        services.database.close()


def complain(message: str) -> None:
    _errors.print(message, style="red", soft_wrap=True)


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, ensure_ascii=False, indent=2))
