"""Chat turns and conversations."""

from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from trip_designer.agent.records import ChatRequest
from trip_designer.agent.reply import Emit
from trip_designer.api.dependencies import Invited, Limit, LoginRequired, Owner, Wired, admit_turn
from trip_designer.api.live import View
from trip_designer.api.metrics import counted_turn
from trip_designer.api.rendering import RenderedConversation, RenderedTurn
from trip_designer.api.streaming import EVENT_STREAM, event_stream
from trip_designer.store.conversations import ConversationSummary
from trip_designer.store.guests import invitation_ended
from trip_designer.wiring import Services

router = APIRouter(prefix="/api", tags=["Chat"])


class ConversationPage(BaseModel):
    conversations: list[ConversationSummary]
    next_cursor: str | None


async def _admitted(
    services: Wired, owner: Owner, invitation: Invited, login_required: LoginRequired, request: ChatRequest
) -> ChatRequest:
    """A guest's turn is about the trip that they were invited to, unless it names one."""
    await admit_turn(services, owner, invitation, login_required)
    return request.model_copy(update={"trip_id": request.trip_id or invitation.trip_id}) if invitation else request


Admitted = Annotated[ChatRequest, Depends(_admitted)]


@router.post("/chat")
async def chat(services: Wired, owner: Owner, request: Admitted) -> RenderedTurn:
    """One turn. A refusal is an ordinary reply, with `options`."""
    return await to_thread.run_sync(_turn, services, request, owner)  # A plain `def` would change threads twice.


@router.post("/chat/stream", response_class=StreamingResponse, responses=EVENT_STREAM)
async def chat_stream(
    services: Wired, owner: Owner, invitation: Invited, request: Admitted, http: Request
) -> StreamingResponse:
    """One turn, as server-sent events."""
    await to_thread.run_sync(services.agent.check_exists, request, owner)
    view = View(invitation.trip_id, http.state.token, invitation_ended()) if invitation else None
    return event_stream(
        lambda emit: _turn(services, request, owner, emit).model_dump(mode="json"),
        cut_off=partial(http.app.state.watcher.until_ended, view) if view else None,
    )


@router.get("/conversations")
def conversations(
    services: Wired, owner: Owner, trip_id: str | None = None, limit: Limit = 50, cursor: str | None = None
) -> ConversationPage:
    """The caller's own, latest first: all of them, or those about one trip."""
    if trip_id:
        services.kit.trips.check_access(owner, trip_id)
    found, next_cursor = services.conversations.page(owner, trip_id, limit, cursor)
    return ConversationPage(conversations=found, next_cursor=next_cursor)


@router.get("/conversations/{conversation_id}")
def conversation(services: Wired, owner: Owner, conversation_id: str) -> RenderedConversation:
    """Every turn with its tool calls, and the question that is open."""
    return RenderedConversation.model_validate(
        services.agent.conversation(conversation_id, owner), from_attributes=True
    )


@router.post("/conversations/{conversation_id}/fork", status_code=201)
def fork(services: Wired, owner: Owner, conversation_id: str) -> RenderedConversation:
    """A copy that goes its own way from here. Both are about the same trip."""
    return RenderedConversation.model_validate(services.agent.fork(conversation_id, owner), from_attributes=True)


def _turn(services: Services, request: ChatRequest, owner: str, emit: Emit | None = None) -> RenderedTurn:
    return RenderedTurn(**dict(counted_turn(lambda: services.agent.chat(request, owner, emit))))
