"""Filling the catalog."""

import typer

commands = typer.Typer()
