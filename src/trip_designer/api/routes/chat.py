"""Chat turns and conversations."""

from anyio import to_thread
from fastapi import APIRouter, Depends
from fastapi.responses import StreamingResponse

from trip_designer.agent.records import ChatRequest, ConversationView, TurnResult
from trip_designer.api.dependencies import LoginRequired, Owner, Wired
from trip_designer.api.metrics import counted_turn
from trip_designer.api.streaming import EVENT_STREAM, event_stream
from trip_designer.store.users import Users

router = APIRouter(prefix="/api", tags=["Chat"])


async def _within_rate(services: Wired, owner: Owner, login_required: LoginRequired) -> None:
    if login_required:
        await to_thread.run_sync(Users(services.database).admit_turn, owner, services.settings.turns_per_minute)


@router.post("/chat", dependencies=[Depends(_within_rate)])
def chat(services: Wired, owner: Owner, request: ChatRequest) -> TurnResult:
    """One turn. A refusal is an ordinary reply, with `options`."""
    return counted_turn(lambda: services.agent.chat(request, owner))


@router.post(
    "/chat/stream", dependencies=[Depends(_within_rate)], response_class=StreamingResponse, responses=EVENT_STREAM
)
async def chat_stream(services: Wired, owner: Owner, request: ChatRequest) -> StreamingResponse:
    """One turn, as server-sent events."""
    await to_thread.run_sync(services.agent.check_exists, request, owner)
    return event_stream(
        lambda emit: counted_turn(lambda: services.agent.chat(request, owner, emit)).model_dump(mode="json")
    )


@router.get("/conversations/{conversation_id}")
def conversation(services: Wired, owner: Owner, conversation_id: str) -> ConversationView:
    """Every turn with its tool calls, and the question that is open."""
    return services.agent.conversation(conversation_id, owner)


@router.post("/conversations/{conversation_id}/fork", status_code=201)
def fork(services: Wired, owner: Owner, conversation_id: str) -> ConversationView:
    """A copy that goes its own way from here. Both are about the same trip."""
    return services.agent.fork(conversation_id, owner)
