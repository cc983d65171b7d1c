"""Running a server: serving, users and backups."""

from pathlib import Path
from typing import Annotated

import typer

from trip_designer.cli.session import AsJson, open_services, print_json

commands = typer.Typer()
users = typer.Typer(help="Manage who can sign in to a server.", no_args_is_help=True)
commands.add_typer(users, name="users")


@commands.command()
def serve(
    host: Annotated[str, typer.Option(help="Any address but loopback turns login on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes that answer requests.")] = 1,
    require_login: Annotated[bool, typer.Option("--require-login", help="Ask for tokens on loopback too.")] = False,
) -> None:
    """Serve the web app and the API."""
    from trip_designer.api import serving

    serving.serve(host, port, workers, require_login)


@commands.command()
def backup(file: Path) -> None:
    """Copy the database to a file. It is safe while the server runs."""
    from trip_designer.store.backup import back_up

    with open_services() as services:
        back_up(services.database, file)
    typer.echo(f"Backed up to {file}")


@commands.command()
def restore(file: Path) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup."""
    from trip_designer.store.backup import restore_into

    with open_services() as services:
        restore_into(services.database, file)
    typer.echo(f"Restored from {file}")


@users.command()
def add(name: Annotated[str, typer.Argument(help="`local` owns the trips that were made with no login.")]) -> None:
    """Add a user and print their token, as the last line."""
    from trip_designer.store.users import Users

    with open_services() as services:
        token = Users(services.database).add(name)
    typer.echo(f"The token of {name}, which is shown only this once:", err=True)
    typer.echo(token)


@users.command("list")
def list_users(as_json: AsJson = False) -> None:
    """List the users."""
    from trip_designer.store.users import Users

    with open_services() as services:
        known = Users(services.database).all()
    if as_json:
        print_json({"users": [{"name": name, "revoked": not active} for name, active in known.items()]})
    else:
        lines = [name if active else f"{name} (revoked)" for name, active in known.items()]
        typer.echo("\n".join(lines) or "No users yet. Add one with `trip-designer users add NAME`.")


@users.command()
def revoke(name: str) -> None:
    """End a user's token at once. Their trips stay, and `users add` gives them a new token."""
    from trip_designer.store.users import Users

    with open_services() as services:
        Users(services.database).revoke(name)
    typer.echo(f"The token of {name} no longer works.")
