"""The ways a phrase is refused. Each message is a sentence for the traveller."""

from datetime import date


class PhraseError(ValueError):
    """The phrase was not understood in full."""


class UnplacedDayError(PhraseError):
    """The phrase names a day, but not exactly one of the trip."""


class AmbiguousDayError(UnplacedDayError):
    """The phrase could mean any of `readings`."""

    def __init__(self, message: str, readings: tuple[date, ...]) -> None:
        super().__init__(message)
        self.readings = readings


class NoSuchDayError(UnplacedDayError):
    """The phrase names a weekday that the trip doesn't have."""


def unreadable(phrase: object, kind: str, examples: str) -> PhraseError:
    too_long_to_print = isinstance(phrase, int) and phrase.bit_length() > 200
    said = "that number" if too_long_to_print else f'"{str(phrase)[:60]}"'
    return PhraseError(f"I couldn't read {said} as {kind}. Try something like {examples}.")
