"""Serving: HTTP and MCP."""

from typing import Annotated

import typer

from trip_designer.cli.session import open_services

commands = typer.Typer()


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
def mcp(
    compact: Annotated[
        bool, typer.Option("--compact", help="Keep results short: leave out what did not change.")
    ] = False,
) -> None:
    """Offer the tools to an MCP client, over standard input and output."""
    from trip_designer.mcp import serve

    with open_services() as services:
        serve(services.executor, compact=compact)
