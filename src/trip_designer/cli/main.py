"""The `trip-designer` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import sys

import typer

from trip_designer.cli import chat, evaluate, exchange, places, plan, server, trips
from trip_designer.cli.session import complain
from trip_designer.errors import UserError

app = typer.Typer(
    help="Plan and edit trips by conversation.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for module in (chat, plan, trips, exchange, server, evaluate):
    app.add_typer(module.commands)
app.add_typer(places.commands, name="places")


def main() -> None:
    try:
        app()
    except UserError as error:
        complain(error.message)
        sys.exit(1)
