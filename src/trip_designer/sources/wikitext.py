"""Wikitext as templates, sections and plain text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import mwparserfromhell
from babel.core import get_global
from mwparserfromhell.nodes import ExternalLink, HTMLEntity, Node, Template, Text, Wikilink
from mwparserfromhell.wikicode import Wikicode

_DEEPEST_NESTING = 8
_HIDDEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<(ref|gallery|maplink|mapframe)\b[^<>]*(?<!/)>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE
)
_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,300}>")
_WEB_LINK = re.compile(r"\[(?:https?:)?//[^\s\[\]]*+ ?([^\[\]\n]*)\]")
_TABLE = re.compile(r"^\{\|.*?(?:^\|\}|\Z)", re.DOTALL | re.MULTILINE)
_BRACKET = re.compile(r"(\{\{|\}\}|\[\[|\]\]|[{}\[\]<])")
_OPENERS = {"}}": "{{", "]]": "[["}
_LONE_BRACKET = {"[": "&#91;", "]": "&#93;", "<": "&lt;"}
_HEADING = re.compile(r"^(={2,6})([^=\n]{1,200})=+[ \t]*$", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f\u200b\u200e\u200f\ud800-\udfff]")
_UNITS = {"km": "km", "m": "m", "mi": "mi", "ft": "ft", "mm": "mm", "kg": "kg", "ha": "ha", "acre": "acres"}
_UNITS |= {"c": "°C", "f": "°F", "km2": "km²", "m2": "m²", "kilometer": "km", "meter": "m", "mile": "mi"}
_FIRST_ARGUMENT = {"phone", "nowrap", "station", "iata", "email", "small", "cautionbox", "warningbox"}
_SYMBOLS = {"eur": "€", "gbp": "£", "jpy": "¥", "inr": "₹"}
LISTING_TEMPLATES = {"see", "do", "eat", "sleep", "drink", "buy", "go", "listing", "marker"}


class Subsection(NamedTuple):
    """The wikitext under one heading, up to the next of any level."""

    section: str
    subheading: str
    wikitext: str


def subsections(wikitext: str) -> Iterator[Subsection]:
    lead, *rest = _HEADING.split(_HIDDEN.sub("", wikitext))
    section = ""
    yield Subsection("", "", lead)
    for marks, heading, body in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        title = line(parse(heading))
        section, subheading = (title, "") if marks == "==" else (section, title)
        yield Subsection(section, subheading, body)


def parse(wikitext: str) -> Wikicode:
    """Parses templates and links only. The parser backtracks for minutes on unclosed markup, so it is given none."""
    text = _WEB_LINK.sub(r"\1", _TAG.sub(_space_for_break, _CONTROL.sub("", wikitext)))
    text = re.sub(r"'{2,}|__[A-Z]+__", "", re.sub(r"^\{\||^\|\}(?!\})", "", text, flags=re.MULTILINE))
    return mwparserfromhell.parse(_balanced(re.sub(r"^=+", "", text, flags=re.MULTILINE)), skip_style_tags=True)


def name_of(template: Template) -> str:
    return str(template.name).strip().lower().replace("_", " ").removeprefix("template:")


def argument(template: Template, name: str) -> str:
    return line(template.get(name).value) if template.has(name) else ""


def line(code: Wikicode) -> str:
    """What a reader would see, on one line."""
    text = " ".join(_CONTROL.sub("", "".join(map(_shown, code.nodes))).split())
    return re.sub(r" (?=[,.;](?: |$))", "", re.sub(r" ?\( ?\)", "", text))


def paragraphs(wikitext: str) -> list[str]:
    """Running text, with each list item as a paragraph of its own and tables left out."""
    blocks = re.split(r"\n\s*\n|\n(?=[*#:;])", _TABLE.sub("", wikitext))
    texts = (line(parse(block)) for block in _rejoined(blocks))
    return [text for text in texts if text]


def _rejoined(blocks: list[str]) -> Iterator[str]:
    """Blocks, with those that one template spans put back together."""
    held: list[str] = []
    depth = 0
    for block in blocks:
        held.append(block.lstrip("*#:; \n"))
        depth += block.count("{{") - block.count("}}")
        if depth <= 0:
            yield " ".join(held)
            held, depth = [], 0
    yield from held


def _space_for_break(tag: re.Match[str]) -> str:
    return " " if re.match(r"</?(br|p|li|div)\b", tag[0], re.IGNORECASE) else ""


def _balanced(text: str) -> str:
    """The text without the brackets that have no partner or nest absurdly."""
    pieces = _BRACKET.split(text)
    opened: list[tuple[int, str]] = []
    for index in range(1, len(pieces), 2):
        bracket, pieces[index] = pieces[index], _LONE_BRACKET.get(pieces[index], "")
        if bracket in _OPENERS.values():
            opened.append((index, bracket))
        while bracket == "}}" and opened and opened[-1][1] == "[[":
            opened.pop()
        if opened and opened[-1][1] == _OPENERS.get(bracket):
            start, opener = opened.pop()
            if len(opened) < _DEEPEST_NESTING:
                pieces[start], pieces[index] = opener, bracket
    return "".join(pieces)


def _shown(node: Node) -> str:
    match node:
        case Text():
            return re.sub(r"[{}\[\]]", "", str(node.value))
        case HTMLEntity():
            return str(node.normalize())
        case Wikilink():
            target = line(node.title)
            if re.match(r"(file|image|category):", target, re.IGNORECASE):
                return ""
            return line(node.text) if node.text else target
        case ExternalLink():
            return line(node.url)
        case Template():
            return _expanded(node)
    return ""


def _expanded(template: Template) -> str:
    """The words of the templates that carry some; the rest are icons, maps and boxes."""
    name = name_of(template)
    if name in LISTING_TEMPLATES:
        return " ".join(filter(None, (argument(template, part) for part in ("name", "phone", "content"))))
    if not (first := argument(template, "1")):
        return {"ndash": "–", "mdash": "—", "nbsp": " "}.get(name, "")
    if name in _UNITS:
        return f"{first} {_UNITS[name]}"
    if name == "convert":
        return f"{first} {argument(template, '2')}"
    if name == "lang":
        return argument(template, "2")
    if name in _FIRST_ARGUMENT:
        return first
    if first[0].isdigit() and name.upper() in get_global("all_currencies"):
        return _SYMBOLS.get(name, f"{name.upper()} ") + first
    return ""
