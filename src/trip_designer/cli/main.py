"""The `trip-designer` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import sys
import tempfile
import traceback
from contextlib import suppress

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
    except Exception as failure:
        error = failure if isinstance(failure, UserError) else _explained(failure)
        complain(error.message)
        if JSON_FLAG in sys.argv:
            print_json({"error": error.body()})
        sys.exit(1)


def _explained(failure: Exception) -> UserError:
    """A traceback is for whoever mends the fault, so it goes to a file that only this user can read."""
    message = f"Something went wrong on our side ({type(failure).__name__})."
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="trip-designer-", suffix=".log", delete=False) as log,
    ):
        traceback.print_exception(failure, file=log)
        message += f" The details are in {log.name}."
    return UserError("internal_error", message)
