"""Import, export and sharing."""

import shutil
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from trip_designer.cli.session import local_trip, open_services, read_upload
from trip_designer.cli.terminal import AsJson, console, print_json
from trip_designer.errors import UserError
from trip_designer.replacing import replacing
from trip_designer.text import counted

commands = typer.Typer()

_MOST_RECEIPTS = 50
_LOCAL_SERVER = "http://127.0.0.1:8000"


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"


@commands.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A mail, PDF, text, calendar, sheet or map.")],
    trip_id: Annotated[str | None, typer.Option("--trip", metavar="ID", help="Default: make a new trip.")] = None,
    date_order: Annotated[DateOrder | None, typer.Option(case_sensitive=False, help="How to read 03/04/2027.")] = None,
    destination: Annotated[str | None, typer.Option(metavar="PLACE", help="Where a new trip goes.")] = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="Default: found from the file.")] = None,
    preview: Annotated[bool, typer.Option("--preview", help="Show what would change, and save nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Import bookings, a plan, a calendar, a spreadsheet, a list of places or an exported trip."""
    from trip_designer.tools.importing import Upload, import_file

    name = typer.format_filename(file.name)
    upload = Upload(read_upload(file), name, date_order.value if date_order else None, destination, encoding)
    with open_services() as services:
        outcome = import_file(services.executor, upload, trip_id, preview=preview)
    if as_json:
        print_json(outcome.body())
        return
    assert outcome.trip
    skipped = outcome.data["skipped"]
    lines = [change.summary for change in outcome.changes[:_MOST_RECEIPTS]]
    lines += [f"Warning: {warning.message}" for warning in outcome.warnings[:_MOST_RECEIPTS]]
    for skip in skipped:
        where = f" (line {skip['line']})" if skip["line"] else ""
        lines.append(f"Skipped {skip['name']}{where}: {skip['reason']}")
    counts = ", ".join(f"{action} {outcome.data[action]:,}" for action in ("added", "changed", "removed"))
    done = "Nothing was saved. It would import" if preview else "Imported"
    into = "a new trip" if preview and not trip_id else f"trip {outcome.trip.id}"
    lines.append(f"{done} {counted(outcome.data['imported'], 'item')} into {into}; skipped {len(skipped):,}.")
    lines.insert(-1, f"{counts.capitalize()}.")
    console.print("\n".join(lines), soft_wrap=True)


@commands.command()
def export(
    trip_id: Annotated[str, typer.Argument(metavar="ID")],
    format_name: Annotated[
        str, typer.Option("--format", metavar="F", help="ics, csv, json, md, geojson, kml or gpx.")
    ] = "json",
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Default: standard output.")] = None,
) -> None:
    """Write a trip as a calendar, a spreadsheet, a document, a map or JSON."""
    from trip_designer.exchange import exports

    with open_services() as services:
        content = exports.export(local_trip(services, trip_id), format_name).content
    if output is None:
        typer.echo(content, nl=False)
        return
    try:
        _write_whole(content, output)
    except OSError as error:
        raise UserError("invalid_arguments", f"{output} could not be written: {error.strerror}.") from None


def _write_whole(content: bytes, output: Path) -> None:
    """Beside the old file first, so that a full disk leaves that as it was. A device or a pipe is written to."""
    if output.exists() and not output.is_file():
        output.write_bytes(content)
        return
    target = output.resolve()
    with replacing(target) as draft:
        draft.write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)


@commands.command()
def share(
    trip_id: Annotated[str, typer.Argument(metavar="ID")],
    server: Annotated[str, typer.Option(metavar="URL", help="Where others reach the server.")] = _LOCAL_SERVER,
    notes: Annotated[bool | None, typer.Option(help="Whether the link shows notes. At first it does.")] = None,
    revoke: Annotated[bool, typer.Option("--revoke", help="End both addresses for good.")] = False,
    as_json: AsJson = False,
) -> None:
    """Give a trip a read-only link and a calendar address."""
    from trip_designer.exchange.sharing import Share
    from trip_designer.store.trips import LOCAL_OWNER

    with open_services() as services:
        if revoke:
            services.shares.revoke(LOCAL_OWNER, trip_id)
        made = Share.of(None if revoke else services.shares.share(LOCAL_OWNER, trip_id, notes), server)
    if as_json:
        print_json(made.model_dump())
    elif revoke:
        console.print("The trip is not shared now.")
    else:
        console.print(f"Link: {made.url}\nCalendar: {made.calendar_url}", soft_wrap=True)
