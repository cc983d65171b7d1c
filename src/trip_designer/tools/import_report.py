"""What an import did, or would do: its receipts, its table of rows and its warnings."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal

from pydantic import BaseModel, Field

from trip_designer.exchange.items import FileContents, Item, ItemKind, as_name
from trip_designer.exchange.placing.merging import kind_of
from trip_designer.text import listed
from trip_designer.tools.offers import offer_to_replan
from trip_designer.tools.receipts import addition, removal, update
from trip_designer.tools.tool import Change, Outcome
from trip_designer.trip import rules, wording
from trip_designer.trip.lists import ListItem
from trip_designer.trip.trip import Part, Trip
from trip_designer.trip.warnings import TripWarning
from trip_designer.trip.whereabouts import rezoned

_MOST_GUESSES_WARNED_OF = 50


class ImportRow(BaseModel):
    action: Literal["added", "changed", "removed", "skipped"]
    kind: ItemKind | None = None
    name: str
    detail: str = Field(description="Its day, time and cost; what changed; or why it was skipped.")
    line: int | None = None
    guesses: list[str] = Field(default=[], description="What the file left in doubt.")


def report(before: Trip | None, after: Trip, contents: FileContents, origins: Mapping[str, Item]) -> Outcome:
    rules.check_limits(after)
    old = {part.id: part for part in before.parts} if before else {}
    changes, rows, guesses = [], [], []
    for part in after.parts:
        if (was := old.pop(part.id, None)) is not part:
            item = origins.get(part.id)
            changes.append(update(before, was, after, part) if before and was else addition(after, part))
            rows.append(_row("changed" if was else "added", part, changes[-1], item))
            guesses += [(part, guess) for guess in (item.guesses if item else ())]
    for part in old.values():
        changes.append(removal(before or after, part))
        rows.append(_row("removed", part, changes[-1], None))
    counts, skips = Counter(row.action for row in rows), sorted(contents.skipped, key=lambda skip: skip.line or 0)
    rows += [ImportRow(action="skipped", name=skip.name, detail=skip.reason, line=skip.line) for skip in skips]
    data = {
        "imported": len(changes),
        **{action: counts[action] for action in ("added", "changed", "removed")},
        "skipped": [skip.model_dump() for skip in skips],
        "rows": [row.model_dump() for row in rows],
    }
    warnings = [
        TripWarning(code="guessed", message=f"{part.name}: {guess}", segment_ids=(part.id,))
        for part, guess in guesses[:_MOST_GUESSES_WARNED_OF]
    ]
    focus = next((change.segment_id for change in changes if change.action != "removed"), None)
    if before is None:
        changes.insert(
            0, Change(action="created", segment_id=None, summary=f"Created a trip to {wording.trip_line(after)}")
        )
    elif changes:
        after = rezoned(after, before)
    return Outcome(
        after,
        changes,
        data=data,
        warnings=[*warnings, *_about_the_file(contents)],
        focus=focus,
        may_overspend=True,
        options=offer_to_replan(before, after),
    )


def _row(action: Literal["added", "changed", "removed"], part: Part, change: Change, item: Item | None) -> ImportRow:
    detail = change.summary.partition(part.name)[2].lstrip(": ")
    if isinstance(part, ListItem) and action != "changed":
        facts = [
            wording.LIST_TITLES[part.list],
            f"due {wording.short_date(part.due)}" if part.due else "",
            "pinned" if part.point else "",
        ]
        detail = ", ".join(filter(None, facts))
    line, guesses = (item.line, list(item.guesses)) if item else (None, [])
    return ImportRow(action=action, kind=kind_of(part), name=part.name, detail=detail, line=line, guesses=guesses)


def _about_the_file(contents: FileContents) -> Iterator[TripWarning]:
    if contents.unread_columns:
        names = listed(f'"{as_name(heading)}"' for heading in contents.unread_columns)
        yield TripWarning(code="unread_columns", message=f'Not read: {names}. Head a column "Notes" to keep its text.')
    if contents.encoding:
        name = contents.encoding.replace("cp125", "Windows-125")
        message = f"The file is not Unicode, and was read as {name}. If letters look wrong, save it as UTF-8."
        yield TripWarning(code="encoding", message=message)
