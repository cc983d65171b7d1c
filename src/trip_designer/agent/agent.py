"""A chat turn from end to end: resume the conversation, answer, store."""

from trip_designer.agent.batch import run_batch
from trip_designer.agent.brain import Brain, Scene
from trip_designer.agent.closing import close
from trip_designer.agent.loop import run_loop
from trip_designer.agent.records import ChatRequest, ConversationView, Memory, StoredTurn, TurnResult
from trip_designer.agent.reply import Emit
from trip_designer.agent.settling import settles_refusal
from trip_designer.agent.turn import Turn
from trip_designer.discovery import Discovery, DiscoveryState
from trip_designer.errors import UserError
from trip_designer.models.base import ModelUnavailableError, Usage
from trip_designer.store.conversations import Conversation, Conversations
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.tools.discovery import step_data
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.refusals import Call
from trip_designer.tools.tool import Outcome

_TURNS_RECALLED = 6


class Agent:
    def __init__(self, brain: Brain, executor: Executor, conversations: Conversations) -> None:
        self.brain = brain
        self._executor = executor
        self._conversations = conversations

    def chat(self, request: ChatRequest, owner: str = LOCAL_OWNER, emit: Emit | None = None) -> TurnResult:
        """One turn. `emit` gets the `token`, `change` and `plan` events as they happen."""
        with self._conversations.holding(owner, request.conversation_id, _TURNS_RECALLED) as conversation:
            scene = self._scene(request, owner, conversation)
            turn = Turn(scene, self._executor, Caller(owner, scene.today, usage=Usage(self.brain.name)), emit)
            failure = None
            try:
                self._answer(turn)
            except ModelUnavailableError as error:
                failure = _with_what_was_saved(error, turn, conversation.id)
            record = turn.record(conversation.id, failure)
            self._conversations.append(
                conversation.id, record.trip_id, turn.memory.model_dump_json(), record.model_dump_json()
            )
        if failure:
            raise failure
        return TurnResult(**dict(record))

    def check_exists(self, request: ChatRequest, owner: str) -> None:
        """Raises for an unknown trip or conversation, while a stream can still answer 404."""
        if request.conversation_id:
            self._conversations.get(owner, request.conversation_id, last=0)
        if request.trip_id:
            self._executor.kit.trips.get(owner, request.trip_id)

    def conversation(self, conversation_id: str, owner: str = LOCAL_OWNER) -> ConversationView:
        stored = self._conversations.get(owner, conversation_id)
        return ConversationView.of(stored.id, stored.trip_id, list(map(StoredTurn.model_validate_json, stored.turns)))

    def fork(self, conversation_id: str, owner: str = LOCAL_OWNER) -> ConversationView:
        return self.conversation(self._conversations.fork(owner, conversation_id), owner)

    def _scene(self, request: ChatRequest, owner: str, conversation: Conversation) -> Scene:
        trip_id = request.trip_id or conversation.trip_id
        memory = Memory.model_validate_json(conversation.memory)
        if trip_id != conversation.trip_id:
            memory.focus = None
        return Scene(
            message=request.message.strip(),
            today=request.today or self._executor.today(),
            trip=self._executor.kit.trips.get(owner, trip_id) if trip_id else None,
            memory=memory,
            history=list(map(StoredTurn.model_validate_json, conversation.turns)),
        )

    def _answer(self, turn: Turn) -> None:
        if not settles_refusal(turn) and not _continues_discovery(turn, self._executor.kit.discovery):
            if not self.brain.is_language_model:  # No guide page can talk the reader into a removal.
                turn.consent = turn.consent.granting("removal")
            run_loop(turn, self.brain)
        close(turn)


def _continues_discovery(turn: Turn, discovery: Discovery) -> bool:
    """Takes an answer to a discovery's question, a refinement or a pick."""
    if turn.memory.discovery is None:
        return False
    state = DiscoveryState.model_validate(turn.memory.discovery)
    step = discovery.answer(state, turn.scene.message, turn.scene.today, turn.usage)
    if step is None:
        return False
    if step.chosen:
        turn.reply.block("remark", step.reply)
        run_batch(turn, [Call(name="create_trip", arguments=step.chosen)])
        turn.extras.setdefault("options", ["Plan my days"])
    else:
        turn.take_in(Outcome(turn.trip, text=step.reply, data=step_data(step)))
    return True


def _with_what_was_saved(error: UserError, turn: Turn, conversation_id: str) -> UserError:
    saved = "; ".join(change.summary for change in turn.changes)
    return UserError(
        error.code,
        f"{error.message} {f'Already saved: {saved}.' if saved else 'Nothing was changed.'}",
        changes=[change.model_dump() for change in turn.changes],
        conversation_id=conversation_id,
        trip_id=turn.trip.id if turn.trip else None,
    )
