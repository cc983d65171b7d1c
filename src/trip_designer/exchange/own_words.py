"""Tells the line that a traveller types before or after a paste from the paste itself."""

from trip_designer.exchange.confirmations.reading import gives_a_reference

_LONGEST_REMARK = 500


def own_words_and_paste(message: str) -> tuple[str, str]:
    """It goes by layout and capitals, and so holds in any language. A mail's own first line may pass for a remark."""
    lines, own = message.split("\n"), []
    if len(lines) > 2:
        first, stands_apart = lines[0].strip(), not lines[1].strip()
        if _is_a_remark(first) and (stands_apart or first[0].islower() or first.endswith((":", "：", "?", "？"))):
            own.append(lines.pop(0))
        last, stands_apart = lines[-1].strip(), not lines[-2].strip()
        if _is_a_remark(last) and stands_apart and (last[0].islower() or last.endswith(("?", "？"))):
            own.append(lines.pop())
    return "\n".join(own), "\n".join(lines).strip()


def _is_a_remark(line: str) -> bool:
    """Not a heading, a greeting or a labelled value."""
    words = [word for word in line.split() if word[0].isalpha()]
    is_a_heading = len(words) > 1 and all(word[0].isupper() for word in words)
    is_a_field = ": " in line and len(line.partition(": ")[0].split()) == 1
    is_part_of_a_mail = line.endswith(",") or line.startswith("#") or is_a_field or gives_a_reference(line)
    return bool(words) and len(line) <= _LONGEST_REMARK and not (is_a_heading or is_part_of_a_mail)
