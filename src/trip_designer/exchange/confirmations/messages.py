"""The messages in a text that was forwarded, quoted or copied with its headers."""

import re
from collections import Counter
from dataclasses import dataclass, field
from unicodedata import normalize

from trip_designer.text import printable

_QUOTE = re.compile(r"^ {0,3}(?:> ?)+")
_HANDOVER = re.compile(r"\W*(?:(?:begin )?forwarded message|original message)\W*|on .{5,160}\bwrote:", re.IGNORECASE)
_HEADER = re.compile(r"\s*(from|to|cc|date|sent|subject|reply-to): *(.*)", re.IGNORECASE)
_DECORATION = re.compile(
    r"<(?:https?|mailto|tel):[^>\s]*>|\(?(?:https?://|www\.)\S+|\[(?:image|cid):[^\]]*\]|[\u200b-\u200f\u00ad\ufeff\ufe0f]"
    r"|~~[^~]*~~|\*+|__+(?=\w)|(?<=\w)__+|^\s*(?:#{1,6}|[-•▪►]) |[★☆✓✔✅■●◆▶®™⏰⭐\U0001f300-\U0001faff]"
)
_CHAT_STAMP = re.compile(
    r"(?i)^(?:\[[\d/.,: apm-]{5,28}\]|[\d/.]{6,10},? [\d:]{4,5}(?: ?[ap]m)? -) (?P<speaker>[^:]{1,40}): "
)
_STATUS_BAR = re.compile(r"^\d\d?:\d\d(?: [AP]M)?(?:\W+(?:[345]G|LTE|\d+%?))*$")
_POINTER = re.compile(r"(?<=[\w)] )(?:[▶►▸»›]|[-=]{1,4}>)(?= \w)")
_HIDDEN_DIGITS = re.compile(r"\*{4,}(?=\d{4}\b)")
_MARKS = str.maketrans(dict.fromkeys("✈➔➜➝⟶⇒➡", "→") | dict.fromkeys("\u2011−～〜", "-") | {"：": ":"})
_LONGEST_LINE = 2_000


@dataclass
class Message:
    lines: list[str] = field(default_factory=list)
    headers: dict[str, str] = field(default_factory=dict)
    headings: set[str] = field(default_factory=set)
    """The lines that are set as headings or in bold."""

    @property
    def subject(self) -> str:
        return re.sub(r"(?i)^(?:(?:re|fwd?): ?)+", "", self.headers.get("subject", ""))

    @property
    def sender(self) -> str:
        """The name without its address."""
        return re.sub(r"[<\[].*|\S+@\S+", "", self.headers.get("from", "")).strip(' "')

    @property
    def is_personal(self) -> bool:
        """It comes from a person's own address, which opens with their first name."""
        return bool(re.match(r"(?i)\W*(\w+) \w+\W*<\1\b", self.headers.get("from", "")))


def messages_in(text: str) -> list[Message]:
    """The latest first, as mail programs quote them."""
    written = printable(text).split("\n")
    lines = [_tidied(line) for line in written]
    lines[0] = _STATUS_BAR.sub("", lines[0])
    messages, spoken, at = [Message()], Counter[str](), 0
    while at < len(lines):
        if headers := _headers(lines, at):
            messages.append(Message(headers=dict(headers)))
        elif _HANDOVER.fullmatch(lines[at].strip()) or _brings_in_a_quotation(written, at):
            messages.append(Message())
        elif said := _CHAT_STAMP.match(lines[at]):
            spoken[said["speaker"]] += len(lines[at])
            messages[-1].headers["from"] = spoken.most_common(1)[0][0]  # The host has more to say than the guest.
            messages[-1].lines.append(lines[at][said.end() :])
        else:
            messages[-1].lines.append(lines[at])
            messages[-1].headings |= {lines[at].strip()} if written[at].startswith(("#", "*")) else set()
        at += len(headers) or 1
    return [message for message in messages if message.subject or any(map(str.strip, message.lines))]


def _brings_in_a_quotation(lines: list[str], at: int) -> bool:
    """`On 3 May 2026 at 10:12, Ann wrote:`, in any language."""
    is_dated = re.search(r"\b20\d\d\b.{0,20}\d:\d\d.{3,120}: *$", lines[at][:_LONGEST_LINE])
    return bool(is_dated) and "".join(lines[at + 1 : at + 3]).startswith(">")


def _tidied(line: str) -> str:
    spaced = re.sub("[\xa0\u2000-\u200a\u202f]", " ", normalize("NFC", line[:_LONGEST_LINE].replace("№", "No.")))
    plain = _DECORATION.sub(
        "", _QUOTE.sub("", _POINTER.sub("→", _HIDDEN_DIGITS.sub("xxxx", spaced)).translate(_MARKS))
    ).rstrip(" ")
    return re.sub(r"^(?=[^:<]{2,60}<\S+@\S+>$)", "From: ", plain)


def _headers(lines: list[str], start: int) -> list[tuple[str, str]]:
    """A ticket has From, To and Date as well, so a mail's headers need a subject or an address among them."""
    found: dict[str, str] = {}
    for line in lines[start : start + 7]:
        if not (header := _HEADER.fullmatch(line)) or header[1].lower() in found:
            break
        found[header[1].lower()] = header[2]
    return list(found.items()) if "subject" in found or "@" in found.get("from", "") else []
