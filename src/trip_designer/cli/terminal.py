"""Writing to the terminal."""

import json
from typing import Annotated, Any

import typer
from rich.console import Console

from trip_designer.text import printable

_STYLES = {"receipt": "green", "proposal": "yellow"}

JSON_FLAG = "--json"
AsJson = Annotated[bool, typer.Option(JSON_FLAG, help="Print JSON.")]

# Names come from travellers and guides, so brackets in them are not markup.
console = Console(markup=False, highlight=False, emoji=False)
_errors = Console(markup=False, highlight=False, emoji=False, stderr=True)


def complain(message: str) -> None:
    _errors.print(message, style="red", soft_wrap=True)


def print_progress(message: str) -> None:
    _errors.print(message, style="dim")


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, ensure_ascii=False, indent=2))


def print_token(event: str, data: dict[str, Any]) -> None:
    """Writes streamed Markdown as plain text, with receipts in green and proposals in yellow."""
    if event == "token":
        text = printable(data["text"]).replace("**", "")
        console.print(text, end="", style=_STYLES.get(data.get("part", "")), soft_wrap=True)
