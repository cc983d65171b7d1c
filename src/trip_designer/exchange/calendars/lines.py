"""The components of an iCalendar file.

The icalendar package reads ten times slower, gives up on a whole file for one bad line, and keeps a file's own
zones in a cache that every later file shares.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from quopri import decodestring
from typing import NamedTuple

from trip_designer.decoding import decoded
from trip_designer.exchange.unpacking import too_large

_MAX_LINES = 400_000
_DEEPEST = 8
_QUOTED_PRINTABLE = "ENCODING=QUOTED-PRINTABLE"
# The colons in `TZID=UTC-07:00` and `TZID=tzone://Microsoft/Utc` ought to be quoted, and often are not.
_PROPERTY = re.compile(
    r'\s*([\w-]+) ?((?:;(?:[^":]|"[^"]*"|(?<=tzone):|(?<=[+-]\d\d):(?=\d\d[:)])){0,4000}+)?):(.*)', re.DOTALL
)
_PARAMETER = re.compile(r';([\w-]+)=(?:"([^"]*)"|([^;]*))')
_ESCAPE = re.compile(r"\\([nN,;:\\])")
_FOLD_INSIDE_A_CHARACTER = re.compile(rb"(?<=[\x80-\xf4])(\r?\n[ \t])([\x80-\xbf]{1,3})")


class Property(NamedTuple):
    value: str
    parameters: str

    def parameter(self, name: str) -> str | None:
        found = (quoted or bare for key, quoted, bare in _PARAMETER.findall(self.parameters) if key.upper() == name)
        return next(found, None)


@dataclass
class Component:
    name: str
    line: int
    properties: dict[str, list[Property]] = field(default_factory=dict)
    children: list["Component"] = field(default_factory=list)
    closed: bool = False

    def all(self, name: str) -> list[Property]:
        return self.properties.get(name, [])

    def text(self, name: str) -> str:
        """The first such property's value, unescaped; empty if there is none."""
        if not (found := self.properties.get(name)):
            return ""
        return _ESCAPE.sub(lambda escape: "\n" if escape[1] in "nN" else escape[1], found[0].value).strip()


def with_whole_characters(data: bytes) -> bytes:
    """Lines are folded by the byte, so a fold may cut a character in two (RFC 5545, section 3.1)."""
    return _FOLD_INSIDE_A_CHARACTER.sub(rb"\2\1", data)


def calendars_in(text: str, filename: str) -> list[Component]:
    if text.count("\n") > _MAX_LINES:
        raise too_large(filename, f"has over {_MAX_LINES:,} lines")
    stack = [Component("", 0)]
    for number, line in _unfolded(text):
        if not (parts := _PROPERTY.fullmatch(line)):
            continue
        name, value = parts[1].upper(), parts[3]
        if name == "BEGIN":
            _open(stack, Component(value.strip().upper(), number))
        elif name == "END":
            _close(stack, value.strip().upper(), properly=True)
        else:
            value = decoded(decodestring(value.encode())) if _QUOTED_PRINTABLE in parts[2] else value
            stack[-1].properties.setdefault(name, []).append(Property(value, parts[2]))
    top = stack[0].children
    loose = Component("VCALENDAR", 1, children=[part for part in top if part.name != "VCALENDAR"])
    return [*(part for part in top if part.name == "VCALENDAR"), loose]


def _open(stack: list[Component], component: Component) -> None:
    _close(stack, component.name, properly=False)
    del stack[_DEEPEST:]
    stack[-1].children.append(component)
    stack.append(component)


def _close(stack: list[Component], name: str, *, properly: bool) -> None:
    if depth := next((depth for depth, component in enumerate(stack) if component.name == name), 0):
        stack[depth].closed = properly
        del stack[depth:]


def _unfolded(text: str) -> Iterator[tuple[int, str]]:
    first, pieces = 1, list[str]()
    for number, line in enumerate(StringIO(text), 1):
        if pieces and pieces[-1].endswith("=") and _QUOTED_PRINTABLE in pieces[0][:200]:
            pieces[-1:] = pieces[-1][:-1], line.removesuffix("\n")
        elif line.startswith((" ", "\t")):
            pieces.append(line[1:].removesuffix("\n"))
        elif line != "\n":
            yield first, "".join(pieces)
            first, pieces = number, [line.removesuffix("\n")]
    yield first, "".join(pieces)
