"""The `trip-designer` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import sys

import typer

from trip_designer.cli import backups, chat, evaluate, exchange, places, plan, server, trips, users
from trip_designer.cli.terminal import JSON_FLAG, complain, print_json
from trip_designer.errors import UserError

app = typer.Typer(
    help="Plan and edit trips by conversation.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for module in (chat, plan, trips, exchange, server, backups, evaluate):
    app.add_typer(module.commands)
app.add_typer(places.commands, name="places")
app.add_typer(users.commands, name="users")


def main() -> None:
    try:
        app()
    except UserError as error:
        complain(error.message)
        if JSON_FLAG in sys.argv:
            print_json({"error": error.body()})
        sys.exit(1)
