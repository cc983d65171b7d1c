"""The words of a description that was saved as HTML."""

import html
import re

import nh3

_LONGEST_MARKUP = 20_000
_TAG = re.compile(r"</(?:a|b|i|u|p|div|span|li|td|html)>|<br ?/?>", re.IGNORECASE)
_BREAK = re.compile(r"<(?=br|/?(?:p|div|li|td|h\d)\b)", re.IGNORECASE)
_LINK = re.compile(r'<a [^<>]{0,200}?href="(https?://[^"]+)"[^<>]*>([^<]*)</a>', re.IGNORECASE)


def is_markup(text: str) -> bool:
    return bool(_TAG.search(text))


def plain_text(markup: str) -> str:
    """A line for each block, and a link's address after its words."""
    linked = _LINK.sub(lambda a: a[1] if a[1] == a[2] else f"{a[2]} ({a[1]})", markup[:_LONGEST_MARKUP])
    text = html.unescape(nh3.clean(_BREAK.sub("\n<", linked), tags=set()))
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))
