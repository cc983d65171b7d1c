"""Scripted conversations."""

import typer

commands = typer.Typer()
