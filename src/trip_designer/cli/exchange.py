"""Import, export and MCP."""

import typer

commands = typer.Typer()
