"""Reading the traveller's answer to a refusal, with no model."""

import re
from typing import Literal

from trip_designer.agent.memory import Question
from trip_designer.text import fold
from trip_designer.tools.refusals import Option

_YES = (
    r"yes|yeah|yea|yep|yup|ya|y|ok|okay|sure|fine|alright|correct|right|please|pls|do it|do|why not|go ahead|go for it"
    r"|sounds good|thats fine|thanks|thank you"
)
_NO = (
    r"no|nope|nah|n|cancel|never ?mind|forget (?:it|that)|leave it(?: as it is| as is)?|dont|neither"
    r"|skip it|keep it|thanks|thank you"
)
_ORDINALS = ("first 1st 1 former", "second 2nd 2 latter", "third 3rd 3", "fourth 4th 4", "fifth 5th 5", "sixth 6th 6")
_FILLERS = set(
    fold("the a one it them option number i meant mean use make that then just lets go with is on to and").split()
)
_SYNONYMS = {"increase": "raise", "bump": "raise", "drop": "remove", "delete": "remove", "lengthen": "extend"}

DECLINE = "No, leave it"


def chosen_option(message: str, pending: Question) -> Option | Literal["declined", "unclear"] | None:
    """`None` when the message is not an answer at all."""
    said, options = fold(message[:300]), pending.options
    if exact := next((option for option in options if fold(option.label) == said), None):
        return exact
    if re.fullmatch(rf"(?:(?:{_NO}) ?){{1,4}}", said) and not said.startswith("thank"):
        return "declined"
    said = re.sub(r"^no (?=extend|use|day)", "", said)
    rest = re.sub(rf"\b(?:{_YES})\b", " ", said)
    words = {_SYNONYMS.get(word, word) for word in rest.split()} - _FILLERS
    if not words:
        if rest == said or said.startswith("thank"):
            return None
        return "unclear" if pending.code == "ambiguous" and len(options) > 1 else options[0]
    if "?" in message:
        return None
    for option, ordinal in zip(options, _ORDINALS, strict=False):
        if words <= set(ordinal.split()):
            return option
    if words == {"last"} and pending.code == "ambiguous":
        return options[-1]
    named = [option for option in options if words <= set(fold(option.label).split())]
    return named[0] if len(named) == 1 else None
