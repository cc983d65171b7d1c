"""Times that are told by the sun, such as "before sunrise"."""

import re
from typing import Literal

from trip_designer.phrases.words import tidy

_PHRASE = re.compile(r"(?:at |around |for |just )?(?:(before|after) )?(?:the )?(?:(sun ?rise|dawn)|sun ?set|dusk|dark)")
# Whoever goes somewhere "at sunset" wants to be there when it happens.
_MINUTES_AFTER = {None: -30, "before": -60, "after": 30}


def read_sun(phrase: str | float) -> tuple[Literal["sunrise", "sunset"], int] | None:
    """The event, and how many minutes after it to start."""
    said = _PHRASE.fullmatch(tidy(phrase))
    return ("sunrise" if said[2] else "sunset", _MINUTES_AFTER[said[1]]) if said else None
