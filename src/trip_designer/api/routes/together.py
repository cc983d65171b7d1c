"""Planning together: a trip's invitation, its history, and news of its changes."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from trip_designer.api.dependencies import Limit, Owner, Wired
from trip_designer.api.live import REVISIONS, View, revision_stream
from trip_designer.errors import UserError
from trip_designer.store.guests import Guest, display_name, invitation_ended
from trip_designer.store.history import BatchRecord

router = APIRouter(prefix="/api/trips/{trip_id}", tags=["Planning together"])


class Invite(BaseModel):
    """Both null while the trip has no invitation."""

    token: str | None = Field(default=None, description="As a bearer token it opens this one trip.")
    url: str | None = None

    @classmethod
    def of(cls, token: str | None, request: Request) -> "Invite":
        return cls(token=token, url=token and f"{str(request.base_url).rstrip('/')}/invited/{token}")


class HistoryEntry(BaseModel):
    id: str = Field(description="The `change_id` of the chat turn that made it, if one did.")
    summary: str
    author: str
    guest: bool = Field(description="If so, `author` is the name that the guest gave.")
    mine: bool
    at: datetime | None = Field(description="Null for a change from a release that kept no time.")
    undone: bool
    undone_by: str | None

    @classmethod
    def of(cls, entry: BatchRecord, reader: str) -> "HistoryEntry":
        return cls(
            id=entry.batch,
            summary=entry.summary,
            author=display_name(entry.author),
            guest=Guest.behind(entry.author) is not None,
            mine=entry.author == reader,
            at=entry.at,
            undone=entry.undone,
            undone_by=display_name(entry.rewound_by) if entry.undone and entry.rewound_by else None,
        )


class History(BaseModel):
    changes: list[HistoryEntry]
    next_cursor: str | None


@router.get("/invite")
def invitation_status(services: Wired, owner: Owner, trip_id: str, request: Request) -> Invite:
    return Invite.of(services.invitations.token(owner, trip_id), request)


@router.post("/invite")
def invite(services: Wired, owner: Owner, trip_id: str, request: Request) -> Invite:
    """Makes a link that can edit this trip, or returns the one that it has."""
    return Invite.of(services.invitations.invite(owner, trip_id), request)


@router.delete("/invite")
def revoke_invitation(services: Wired, owner: Owner, trip_id: str) -> Invite:
    """The link stops working at once and for good. What its guests changed stays."""
    services.invitations.revoke(owner, trip_id)
    return Invite()


@router.get("/history")
def history(
    services: Wired,
    owner: Owner,
    trip_id: str,
    limit: Limit = 50,
    cursor: Annotated[str | None, Query(pattern="^[0-9]{0,9}$")] = None,
) -> History:
    """Who changed what, latest first."""
    entries, more = services.kit.trips.changes(owner, trip_id, limit, int(cursor) if cursor else None)
    next_cursor = str(entries[-1].first_number) if more else None
    return History(changes=[HistoryEntry.of(entry, owner) for entry in entries], next_cursor=next_cursor)


@router.get("/events", response_class=Response, responses=REVISIONS)
def events(services: Wired, owner: Owner, trip_id: str, request: Request) -> Response:
    """Says when to read the trip again. Send `Accept: text/event-stream` to keep the stream open."""
    services.kit.trips.check_access(owner, trip_id)
    gone = UserError("trip_not_found", "This trip has been deleted, or you are no longer signed in.")
    return revision_stream(
        request, View(trip_id, request.state.token, invitation_ended() if Guest.behind(owner) else gone)
    )
