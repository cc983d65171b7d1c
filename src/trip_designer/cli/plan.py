"""Planning a whole trip."""

import typer

commands = typer.Typer()
