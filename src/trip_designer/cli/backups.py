"""Backing up and restoring the database."""

from pathlib import Path

import typer

from trip_designer.cli.session import open_services

commands = typer.Typer()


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
