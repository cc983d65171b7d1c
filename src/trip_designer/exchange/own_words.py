"""Tells the line that a traveller types before or after a paste from the paste itself."""

import re

from trip_designer.exchange.confirmations.reading import addresses_a_customer, gives_a_reference

_LONGEST_REMARK = 500
_MOST_CHATTY_WORDS = 15
_OF_A_MAIL = re.compile(r"(?i)\b(?:your|thanks?|confirm\w*|reference|number)\b")


def own_words_and_paste(message: str) -> tuple[str, str]:
    """It goes by layout and capitals, and so holds in any language. A mail's own first line may pass for a remark."""
    lines, own = message.split("\n"), []
    lead, colon, rest = lines[0].partition(": ")
    is_a_line_of_its_own = len(lines) > 1 and not lines[1].strip()
    if colon and _is_chatty(lead) and not is_a_line_of_its_own:
        own, lines[0] = [lead], rest
    elif len(lines) > 1 and _is_a_remark(first := lines[0].strip()):
        stands_apart = not lines[1].strip() or first.endswith((":", "：", "?", "？"))
        if stands_apart or first[0].islower() or _is_chatty(first):
            own.append(lines.pop(0))
    if len(lines) > 2 and _is_a_remark(last := lines[-1].strip()):
        stands_apart = not lines[-2].strip()
        if stands_apart and (last[0].islower() or last.endswith(("?", "？"))):
            own.append(lines.pop())
    return "\n".join(own), "\n".join(lines).strip()


def _is_chatty(text: str) -> bool:
    """A few plain words, such as `Tom got these`, that are not a business's to its customer."""
    _, *words = text.split() or [""]
    is_plain = 1 < len(words) < _MOST_CHATTY_WORDS and all(word.islower() for word in words)
    return is_plain and not (any(map(str.isdigit, text)) or addresses_a_customer(text) or _OF_A_MAIL.search(text))


def _is_a_remark(line: str) -> bool:
    """Not a heading, a greeting or a labelled value."""
    words = [word for word in line.split() if word[0].isalpha()]
    is_a_heading = len(words) > 1 and all(word[0].isupper() for word in words)
    is_a_field = ": " in line and len(line.partition(": ")[0].split()) == 1
    is_part_of_a_mail = line.endswith(",") or line.startswith("#") or is_a_field or gives_a_reference(line)
    return bool(words) and len(line) <= _LONGEST_REMARK and not (is_a_heading or is_part_of_a_mail)
