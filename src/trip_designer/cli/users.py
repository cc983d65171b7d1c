"""Who can sign in to a server."""

from typing import Annotated

import typer

from trip_designer.cli.session import open_services
from trip_designer.cli.terminal import AsJson, print_json

commands = typer.Typer(help="Manage who can sign in to a server.", no_args_is_help=True)


@commands.command()
def add(name: Annotated[str, typer.Argument(help="`local` owns the trips that were made with no login.")]) -> None:
    """Add a user and print their token, as the last line."""
    with open_services() as services:
        token = services.users.add(name)
    typer.echo(f"The token of {name}, which is shown only this once:", err=True)
    typer.echo(token)


@commands.command("list")
def list_users(as_json: AsJson = False) -> None:
    """List the users."""
    with open_services() as services:
        known = services.users.all()
    if as_json:
        print_json({"users": [{"name": name, "revoked": not active} for name, active in known.items()]})
    else:
        lines = [name if active else f"{name} (revoked)" for name, active in known.items()]
        typer.echo("\n".join(lines) or "No users yet. Add one with `trip-designer users add NAME`.")


@commands.command()
def revoke(name: str) -> None:
    """End a user's token at once. Their trips stay, and `users add` gives them a new token."""
    with open_services() as services:
        services.users.revoke(name)
    typer.echo(f"The token of {name} no longer works.")
