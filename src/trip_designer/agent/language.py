"""The app's own questions and remarks, in the traveller's language.

The model that translates them is shown nothing else, so no guide or earlier turn can bend what is being asked.
"""

import re
import unicodedata
from contextlib import suppress

from babel import Locale
from pydantic import BaseModel

from trip_designer import resources
from trip_designer.agent.turn import Result, Turn
from trip_designer.errors import UserError
from trip_designer.models.base import LanguageModel, ModelUnavailableError
from trip_designer.tools.tool import Outcome


class Wording(BaseModel):
    texts: list[str]
    buttons: list[str]


def set_language(turn: Turn, said: object) -> Result:
    """Takes a language's English name or its code."""
    names = Locale("en").languages
    name = names.get(str(said).lower().partition("-")[0], str(said).title())
    if name not in names.values():
        return UserError("invalid_arguments", "language must be a language's English name, such as German.")
    turn.memory.language = None if name == "English" else name
    turn.reply.holds_remarks = bool(turn.memory.language)
    return Outcome(turn.trip, text="Set.")


def translate(turn: Turn, model: LanguageModel) -> None:
    """The English stays if the model fails, or if it loses a figure or a button."""
    remarks = [piece for piece in turn.reply.unsent if piece.part == "remark" and not piece.retell]
    question = turn.memory.question
    has_new_buttons = question and question.labels and not question.translated_labels
    if not (turn.memory.language and (remarks or has_new_buttons)):
        return
    ours = Wording(texts=[piece.text for piece in remarks], buttons=question.labels if question else [])
    instructions = resources.prompt("translation").replace("$language", turn.memory.language)
    with suppress(ModelUnavailableError):
        theirs = model.fill(instructions, ours.model_dump_json(), Wording, turn.usage)
        if theirs and _match(ours.texts, theirs.texts) and _match(ours.buttons, theirs.buttons):
            for piece, text in zip(remarks, theirs.texts, strict=True):
                piece.text = text.strip()
            turn.memory.question = question and question.model_copy(update={"translated_labels": theirs.buttons})


def _match(originals: list[str], translations: list[str]) -> bool:
    """Whether each original has a translation of its own, with all of its figures."""
    if len(translations) != len(originals) or len(set(translations)) < len(set(originals)):
        return False
    pairs = zip(originals, translations, strict=True)
    return all(text.strip() and _figures(original) <= _figures(text) for original, text in pairs)


def _figures(text: str) -> set[str]:
    """Languages group thousands in different ways."""
    ungrouped = re.sub(r"(?<=\d)[., '](?=\d{3}(?!\d))", "", unicodedata.normalize("NFKC", text))
    return {figure.lstrip("0") for figure in re.findall(r"\d+", ungrouped)} - {""}
