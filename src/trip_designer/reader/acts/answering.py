"""Yes, no, a choice, undo, and talk that asks for nothing."""

from trip_designer.agent.memory import ANSWER, Question
from trip_designer.reader.acts.adding import add_activity
from trip_designer.reader.follow_ups import applied_to_topic
from trip_designer.reader.interpreter import Interpreter, act
from trip_designer.reader.options import option_meant
from trip_designer.reader.references import is_pronoun, purchases_meant
from trip_designer.reader.request import Request, UnclearError
from trip_designer.resources import prompt


@act
def yes(request: Request, reader: Interpreter) -> None:
    question = reader.scene.memory.question
    if question and question.options and not reader.calls:
        whole = Request("yes", text=reader.scene.message if len(reader.scene.message) < 60 else request.text)
        named = option_meant(whole, question, reader) if len(question.options) > 1 else None  # "Yes, extend it"
        reader.call(ANSWER, option=named or (None if _is_a_choice(question) else 1))


def _is_a_choice(question: Question) -> bool:
    """A plain yes takes the first offer, but cannot say which of several things was meant."""
    return question.code == "ambiguous" and len(question.options) > 1


@act
def no(request: Request, reader: Interpreter) -> None:
    others = [other for other in reader.requests if other.act not in ("no", "remark", "smalltalk")]
    if reader.scene.memory.question and not reader.calls and not others:
        reader.call(ANSWER, option=0)
    elif not others and not reader.calls and not reader.answers:
        topic = reader.scene.memory.topic
        reader.options = ["Undo that"] if topic and topic.kind == "saved" else []
        reader.answer("All right. Nothing was changed.")


@act
def pick(request: Request, reader: Interpreter) -> None:
    question, topic = reader.scene.memory.question, reader.scene.memory.topic
    if question and question.options:
        number = option_meant(request, question, reader)
        if number is None and reader.made(ANSWER):
            return
        reader.calls = [call for call in reader.calls if call.name != ANSWER]  # "Yes, the second" is one answer.
        reader.call(ANSWER, option=number)
    elif topic and topic.kind == "places":
        reader.doubt()
        add_activity(request, reader)


@act
def complete(request: Request, reader: Interpreter) -> None:
    """Gives the open request what it lacked."""
    question = reader.scene.memory.question
    if question and question.options:
        reader.call(ANSWER, option=option_meant(request, question, reader))
        return
    request.mark_used("seg")
    reader.sure |= request.act == "complete" and [slot.text for slot in request.slots] == [request.text]
    applied_to_topic(request, reader)


@act
def perhaps_complete(request: Request, reader: Interpreter) -> None:
    reader.doubt()
    complete(request, reader)


@act
def undo(request: Request, reader: Interpreter) -> None:
    """ "Cancel that" takes back the topic: an open question is declined, and only a saved change is undone."""
    memory, phrase = reader.scene.memory, request.one("seg", "name")
    if phrase and not is_pronoun(phrase):
        try:
            found = purchases_meant(phrase, request, reader)
        except UnclearError:
            found = []  # It may be the removal that is to be undone.
        reader.call("undo", segment=found[0].id if len(found) == 1 else phrase)
    elif memory.question and memory.topic and memory.topic.kind == "refused":
        reader.call(ANSWER, option=0)
        reader.sure = True
    elif memory.topic and memory.topic.kind == "refused" and "undo" not in request.text.lower():
        reader.answer("All right. That was not saved, so nothing has changed.")
    elif not reader.made("undo"):
        if "undo" not in request.text.lower() and not (memory.topic and memory.topic.kind == "saved"):
            reader.doubt()
        reader.call("undo")


@act
def redo(request: Request, reader: Interpreter) -> None:
    request.mark_used("seg")
    reader.call("redo")


@act
def help(request: Request, reader: Interpreter) -> None:
    reader.answer(prompt("help"))
