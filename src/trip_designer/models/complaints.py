"""Reads what an endpoint says when it refuses a request. Few have error codes, and each has its own wording."""

import json
import re
from contextlib import suppress

_TOO_LONG = re.compile(
    r"context[ _-]?(?:length|window|size|limit|overflow)|\bn_ctx\b|max(?:imum)?[ _](?:prompt|model|sequence)[ _]len"
    r"|(?:prompt|input|request)[ _](?:is |was )?too[ _](?:long|large)|reduce the length|exceeded model token limit"
    r"|(?:token count|input (?:length|tokens)).{0,40}exceed|`inputs`.{0,60}tokens"
)
# Each finds the limit, which most complaints give next to the size of the request.
_LIMITS = (
    r"\bn_ctx\W{1,4}(\d+)",
    r"(\d+) maximum\b",
    r"max\w* (?:context|prompt|model|sequence) length(?: is| of| \()? ?(\d+)",
    r"context (?:length|window|size)(?: is| of)?(?: only)? \(?(\d+)",
    r"(?:\blimit(?: is| of|:)?|tokens allowed|must be <=|less than) \(?(\d+)",
)
_NO_TOOLS = re.compile(
    r"(?:not|n't|no endpoints found that) support\w* (?:\w+ )?(?:tool|function)"
    r"|(?:tools?|functions?)\W?(?:[ _](?:use|call\w*|choice|param\w*))?\W? (?:is |are )?"
    r"(?:currently )?(?:not (?:supported|enabled)|unsupported|requires --)"
    r"|(?:unsupported|unknown|unrecognized)[\w ]{0,30}\W{1,3}tools\b(?![\[.]\w)"
)
_NO_CREDIT = re.compile(r"insufficient[ _](?:quota|balance|credits)|billing_hard_limit|credit balance")


class Complaint:
    def __init__(self, status: int | None, body: object) -> None:
        """`status` is `None` for an error that came within a stream."""
        self.status = status
        self.words = _words(body)
        """The provider's own sentence. It may quote the key."""
        self._text = f"{self.words} {body}".lower()

    def says(self, pattern: str | re.Pattern[str]) -> bool:
        return bool(re.search(pattern, self._text))

    @property
    def is_too_long(self) -> bool:
        return self.status == 413 or self.says(_TOO_LONG)

    @property
    def context_tokens(self) -> int | None:
        text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", self._text)
        sizes = (int(found[1][:9]) for pattern in _LIMITS if (found := re.search(pattern, text)))
        return next((size for size in sizes if size >= 512), None)

    @property
    def lacks_tools(self) -> bool:
        return self.says(_NO_TOOLS)

    @property
    def lacks_credit(self) -> bool:
        return self.status == 402 or self.says(_NO_CREDIT)

    @property
    def is_lasting(self) -> bool:
        """No retry would help, though the status may be a 429 or a 500."""
        return self.lacks_credit or self.is_too_long or self.lacks_tools


def _words(body: object) -> str:
    match body:
        case {"metadata": {"raw": raw}, **rest} if raw:  # OpenRouter's own message is only "Provider returned error".
            with suppress(TypeError, ValueError):
                raw = json.loads(raw)
            return _words(raw) or _words(rest)
        case [inner, *_] | {"message": inner} | {"error": inner} | {"detail": inner} | {"msg": inner}:
            return _words(inner)
        case str(text) if not text.lstrip().startswith("<"):
            return text.strip()
    return ""
