"""Requests to undo and redo."""

from trip_designer.agent.reader.grammar import Context, Grammar, Steps, UnsureError, step
from trip_designer.agent.reader.language.words import Parts
from trip_designer.phrases.quantities import read_number

UNDOING = Grammar()

_LAST_CHANGE = (
    "( (that|it|this|(the |my |that )?(last|latest|previous)( (one|change|step|edit|action|thing))?|again"
    "|(the|that) \\w+|what (i|you) (just )?did))?"
)
_MOST_UNDONE = 10


@UNDOING.rule(
    f"(undo|revert|reverse|roll back){_LAST_CHANGE}",
    "(take|put|change|bring|move|add|switch|set) (that|it|them) back( (in|again|(to )?(how|where|as|the way) it was))?",
    "go back( to (how|what) it was( before)?)?|ctrl.z|restore (that|it)|(scratch|scrap) that",
    "undo (the )?last (?P<count><n>)( \\w+)?",
    "undo (?P<twice>twice)",
)
def _undo(parts: Parts, context: Context) -> Steps | None:
    if context.steps:
        raise UnsureError("Ask me to undo in a message of its own. Nothing was changed.")
    if parts["count"] or parts["twice"]:
        count = read_number(parts["count"].said) if parts["count"] else 2
        return [step("undo")] * count if count <= _MOST_UNDONE else None
    was_undone = context.previous and context.previous.tool == "undo" and parts.whole.starts("put|bring")
    return [step("redo" if was_undone else "undo")]


@UNDOING.rule(f"(redo|re-do){_LAST_CHANGE}")
def _redo(parts: Parts, context: Context) -> Steps | None:
    return [step("redo")]
