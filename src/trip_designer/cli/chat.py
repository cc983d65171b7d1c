"""Chat in the terminal."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from trip_designer.cli.session import local_trip, open_services
from trip_designer.cli.terminal import AsJson, complain, console, print_json, print_token
from trip_designer.errors import UserError
from trip_designer.text import printable

if TYPE_CHECKING:
    from trip_designer.agent.records import TurnResult
    from trip_designer.wiring import Services

commands = typer.Typer()

_BUILTIN_NOTICE = (
    "No language model is set, so the built-in reader answers; it understands plain requests.\n"
    "For free conversation set OPENAI_API_KEY, or TRIP_DESIGNER_MODEL=local (whose default model is untested)."
)


@commands.command()
def chat(
    message: Annotated[str | None, typer.Argument(help="One turn; leave it out to talk.")] = None,
    trip: Annotated[str | None, typer.Option(metavar="ID", help="The trip to edit.")] = None,
    conversation: Annotated[str | None, typer.Option(metavar="ID", help="A conversation to resume.")] = None,
    as_json: AsJson = False,
) -> None:
    """Create and edit a trip by conversation."""
    with open_services() as services:
        terminal = _TerminalChat(services, trip, conversation, as_json=as_json)
        if message is None:
            terminal.converse()
        else:
            terminal.say(message)
        if terminal.conversation_id and not as_json:
            console.print(f"Go on with: trip-designer chat --conversation {terminal.conversation_id}", style="dim")


class _TerminalChat:
    def __init__(
        self, services: "Services", trip_id: str | None, conversation_id: str | None, *, as_json: bool
    ) -> None:
        self._services, self._as_json = services, as_json
        self._trip_id, self.conversation_id = trip_id, conversation_id

    def converse(self) -> None:
        model = self._services.model
        console.print(f"Talking to {model.name}." if model else _BUILTIN_NOTICE, style="dim")
        if self._trip_id:
            self._print_itinerary(self._trip_id)
        elif not self.conversation_id:
            console.print('Try "Plan a trip to Lisbon, 8-15 January, for two". Type "quit" to leave.', style="dim")
        for message in _typed_lines():
            try:
                self.say(message)
            except UserError as error:
                complain(error.message)

    def say(self, message: str) -> None:
        from trip_designer.agent.records import MAX_MESSAGE_LENGTH, ChatRequest

        if not message.strip() or len(message) > MAX_MESSAGE_LENGTH:
            raise UserError("invalid_arguments", f"A message has 1 to {MAX_MESSAGE_LENGTH:,} characters.")
        text = message.encode(errors="replace").decode()
        request = ChatRequest(message=text, trip_id=self._trip_id, conversation_id=self.conversation_id)
        try:
            result = self._services.agent.chat(request, emit=None if self._as_json else print_token)
        except UserError as error:
            self.conversation_id = error.details.get("conversation_id", self.conversation_id)
            self._trip_id = error.details.get("trip_id", self._trip_id)
            raise
        self._trip_id, self.conversation_id = result.trip_id, result.conversation_id
        self._finish(result)

    def _finish(self, result: "TurnResult") -> None:
        if self._as_json:
            print_json(result.model_dump(mode="json"))
            return
        console.print()
        if self._services.model:  # Its answer comes instead of the listings, and its words are no receipt.
            for line in _sources(result):
                console.print(printable(line), style="dim")
            if not result.changes and result.usage.model_calls and not result.options:
                console.print("Nothing was saved.", style="dim")
        if result.changes and result.trip_id:
            self._print_itinerary(result.trip_id)
        if result.options:
            console.print("  ".join(f"[{printable(option)}]" for option in result.options), style="cyan")

    def _print_itinerary(self, trip_id: str) -> None:
        from trip_designer.cli.tables import itinerary

        console.print()
        console.print(itinerary(local_trip(self._services, trip_id)))


def _sources(result: "TurnResult") -> list[str]:
    places = [f"{place['name']} ({place['category']}): {place['source'].partition(' (')[0]}" for place in result.places]
    passages = [", ".join(filter(None, map(passage.get, ("source", "date", "url")))) for passage in result.passages]
    return list(dict.fromkeys([*places, *(f"Source: {passage}" for passage in passages)]))


def _typed_lines() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # It gives input() history and line editing.

        readline.parse_and_bind("set enable-bracketed-paste on")  # A pasted confirmation is then one message.

    with suppress(EOFError, KeyboardInterrupt):
        while (line := input("\n> ").strip()).lower() not in ("quit", "exit", "bye", "/quit"):
            if line:
                yield line
