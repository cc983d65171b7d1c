"""Running the server."""

from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def serve(
    host: str = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Serve the web app and the API."""
    import uvicorn

    uvicorn.run("trip_designer.api.app:create_app", factory=True, host=host, port=port, workers=workers)
