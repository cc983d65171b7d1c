"""A chat turn from end to end: resume the conversation, answer, store."""

from typing import Any, TypeVar

from pydantic import BaseModel

from trip_designer.agent.asking import answer, clicked
from trip_designer.agent.calls import asks
from trip_designer.agent.closing import close
from trip_designer.agent.language import translate
from trip_designer.agent.memory import ANSWER, Memory
from trip_designer.agent.model.after_paste import message_with_paste, say_what_is_unread
from trip_designer.agent.model.history import MOST_TURNS_SHOWN, History, PastTurn
from trip_designer.agent.model.loop import Loop
from trip_designer.agent.model.prompting import Prompter
from trip_designer.agent.reading import Reader, Reading, Scene
from trip_designer.agent.records import ChatRequest, ConversationView, StoredTurn, TurnResult
from trip_designer.agent.reply import Emit
from trip_designer.agent.run_reading import ask_where_an_import_goes, follow, run_whole
from trip_designer.agent.turn import Turn
from trip_designer.discovery import DiscoveryState
from trip_designer.errors import UserError
from trip_designer.models.base import LanguageModel, ModelUnavailableError, Usage
from trip_designer.sources.waiting import one_allowance
from trip_designer.store.conversations import Conversation, Conversations
from trip_designer.store.faults import reading_back
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.tools.call import Call
from trip_designer.tools.discovery import discovery_outcome
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.pasting import Pasted, read_pasted

M = TypeVar("M", bound=BaseModel)

_RECENT_TURNS = 6


class Agent:
    def __init__(
        self, reader: Reader, model: LanguageModel | None, executor: Executor, conversations: Conversations
    ) -> None:
        """With no language model, the reader answers alone."""
        self.name = model.name if model else "builtin"
        self.reader = reader
        self._prompter = Prompter(model) if model else None
        self._executor = executor
        self._conversations = conversations

    def chat(self, request: ChatRequest, owner: str = LOCAL_OWNER, emit: Emit | None = None) -> TurnResult:
        """One turn. `emit` gets the `token`, `change` and `plan` events as they happen."""
        last = MOST_TURNS_SHOWN if self._prompter else _RECENT_TURNS
        with self._conversations.holding(owner, request.conversation_id, last) as conversation:
            scene = self._scene(request, owner, conversation)
            turn = Turn(scene, self.reader, self._executor, Caller(owner, scene.today, usage=Usage(self.name)), emit)
            failure = None
            try:
                with one_allowance():
                    self._answer(turn, request.question_id, conversation)
            except ModelUnavailableError as error:
                failure = error
                if not turn.attempts:
                    turn.keep_question_open()
            self._send_the_rest(turn, may_translate=not failure)
            if request.one_trip and scene.trip and turn.trip and turn.trip.id != scene.trip.id:
                turn.memory.whole_turns = turn.memory.abridged_turns = 0
                with self._conversations.holding(owner, None, 0) as another:
                    return self._store(turn, another.id, failure)
            return self._store(turn, conversation.id, failure)

    def check_exists(self, request: ChatRequest, owner: str) -> None:
        """Raises for an unknown trip or conversation, while a stream can still answer 404."""
        if request.conversation_id:
            self._conversations.get(owner, request.conversation_id, last=0)
        if request.trip_id:
            self._executor.kit.trips.get(owner, request.trip_id)

    def conversation(self, conversation_id: str, owner: str = LOCAL_OWNER) -> ConversationView:
        stored = self._conversations.get(owner, conversation_id)
        return ConversationView.of(stored.id, stored.trip_id, _read(StoredTurn, stored.turns))

    def fork(self, conversation_id: str, owner: str = LOCAL_OWNER) -> ConversationView:
        return self.conversation(self._conversations.fork(owner, conversation_id), owner)

    def _scene(self, request: ChatRequest, owner: str, conversation: Conversation) -> Scene:
        trip_id = request.trip_id or conversation.trip_id
        [memory] = _read(Memory, [conversation.memory])
        if trip_id != conversation.trip_id:
            memory.topic = None
        if memory.question and memory.question.trip_id != trip_id:
            memory.question = None
        return Scene(
            message=request.message.strip(),
            today=request.today or self._executor.today(),
            trip=self._executor.kit.trips.get(owner, trip_id) if trip_id else None,
            memory=memory,
            history=_read(StoredTurn, conversation.turns[-_RECENT_TURNS:]),
            owner=owner,
        )

    def _answer(self, turn: Turn, question_id: str | None, conversation: Conversation) -> None:
        withheld_claim = False
        if question_id and question_id != turn.open_question_id:
            turn.keep_question_open()
            turn.reply.block("remark", "That question is no longer open, so nothing was changed.")
            return
        if (option := clicked(turn.scene)) is not None:
            answer(turn, option)
        elif pasted := read_pasted(turn.scene.message, turn.context, model_follows_up=self._has_capable_model):
            withheld_claim = self._take_paste(turn, pasted, conversation)
            if self._has_capable_model:
                say_what_is_unread(pasted, turn)
        elif not self._continues_discovery(turn):
            if self._prompter is None:
                follow(turn, turn.reading)
            elif _is_bare_answer(turn):
                answer(turn, turn.reading.calls[0].get("option"))
            else:
                withheld_claim = self._ask_model(turn, conversation)
        close(turn, withheld_claim=withheld_claim)
        ask_where_an_import_goes(turn)
        if not self._prompter and not turn.memory.told_notice and (notice := self.reader.notice):
            turn.memory.told_notice = True
            turn.reply.block("remark", notice)

    @property
    def _has_capable_model(self) -> bool:
        return self._prompter is not None and not self._prompter.model.in_json_mode

    def _ask_model(self, turn: Turn, conversation: Conversation) -> bool:
        """Returns whether a claim of the model's was left out of the reply."""
        assert self._prompter
        shown = turn.memory.whole_turns + turn.memory.abridged_turns
        past = _read(PastTurn, conversation.turns[-shown:] if shown else [])
        return Loop(turn, self._prompter, History(past, turn.memory, self.name)).run()

    def _take_paste(self, turn: Turn, pasted: Pasted, conversation: Conversation) -> bool:
        """A mail's words are no request, so a model is asked only about the traveller's own or an unread booking."""
        turn.read_outside_text = True
        turn.receipts.expects_repairs = asks_model = bool(pasted.own_words or pasted.unread) and self._has_capable_model
        follow(turn, Reading([pasted.call], sure=pasted.sure, text="" if pasted.sure else " ".join(pasted.doubts)))
        is_stuck = turn.awaits_answer and not turn.attachments.proposal
        if is_stuck or not asks_model:
            return False
        turn.shown_as = message_with_paste(pasted, turn)
        turn.show_paste_to_model()
        try:
            return self._ask_model(turn, conversation)
        except ModelUnavailableError:
            turn.reply.block("remark", "The model did not answer, so only the pasted text was read.")
            return False

    def _continues_discovery(self, turn: Turn) -> bool:
        """Takes an answer to a discovery's question, a refinement or a pick."""
        if turn.memory.discovery is None or turn.scene.memory.question:
            return False
        state, message = DiscoveryState.model_validate(turn.memory.discovery), turn.scene.message
        if self._has_capable_model and state.phase == "choosing" and asks(message):
            return False  # It can compare places, where a discovery can only list three more.
        taken = self._executor.kit.discovery.answer(state, message, turn.scene.today, turn.usage)
        if taken is None:
            return False
        if taken.chosen:
            turn.reply.block("remark", taken.reply)
            _create_chosen_trip(turn, taken.chosen, taken.brief)
        elif taken.state.phase == "closed":
            turn.memory.discovery, turn.memory.early_brief = None, []
            turn.reply.block("remark", taken.reply)
        else:
            turn.take_in([], discovery_outcome(taken, turn.trip))
        return True

    def _send_the_rest(self, turn: Turn, *, may_translate: bool) -> None:
        turn.reply.finish(turn.trip)
        if may_translate and self._prompter:
            translate(turn, self._prompter.model)
        turn.reply.send()

    def _store(self, turn: Turn, conversation_id: str, failure: UserError | None) -> TurnResult:
        failure = failure and _with_what_was_saved(failure, turn, conversation_id)
        record = turn.record(conversation_id, failure)
        turn.memory.whole_turns += 1
        self._conversations.append(
            conversation_id, record.trip_id, turn.memory.model_dump_json(), record.model_dump_json(), record.message
        )
        if failure:
            raise failure
        return TurnResult(**dict(record))


def _read(model: type[M], documents: list[str]) -> list[M]:
    with reading_back("This conversation", "start a new one"):
        return list(map(model.model_validate_json, documents))


def _is_bare_answer(turn: Turn) -> bool:
    """A plain yes or no needs no language model."""
    if (question := turn.scene.memory.question) is None or question.in_models_words:
        return False
    return turn.reading.sure and [call.name for call in turn.reading.calls] == [ANSWER]


def _create_chosen_trip(turn: Turn, trip: dict[str, Any], brief: dict[str, Any] | None) -> None:
    calls, noted = [Call(name="create_trip", arguments=trip)], turn.memory.early_brief
    if brief:
        calls.append(Call(name="update_brief", arguments=brief))
    run_whole(turn, calls if isinstance(turn.rehearse([*calls, *noted]), UserError) else [*calls, *noted])
    turn.suggestions = ["Plan my days"]


def _with_what_was_saved(error: UserError, turn: Turn, conversation_id: str) -> UserError:
    saved = "; ".join(change.summary for change in turn.changes)
    return UserError(
        error.code,
        f"{error.message} {f'Already saved: {saved}.' if saved else 'Nothing was changed.'}",
        changes=[change.model_dump() for change in turn.changes],
        conversation_id=conversation_id,
        trip_id=turn.trip.id if turn.trip else None,
    )
