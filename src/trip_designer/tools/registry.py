"""Every tool. Schemas, HTTP routes, MCP entries and the reference all come from here."""

from importlib import import_module
from pkgutil import iter_modules

from trip_designer import tools
from trip_designer.errors import UserError
from trip_designer.tools.tool import Effect, Tool

_RUN_TOOLS = ("draft", "executor", "importing", "registry")
"""The modules that run tools, and so import this one. Any other may declare some."""


def _declared() -> list[Tool]:
    names = [module.name for module in iter_modules(tools.__path__) if module.name not in _RUN_TOOLS]
    values = (value for name in names for value in vars(import_module(f"{tools.__name__}.{name}")).values())
    found = [value for value in values if isinstance(value, Tool)]
    return sorted(found, key=lambda tool: (Effect.CREATES_TRIP not in tool.effects, not tool.writes, tool.name))


_ALL = {tool.name: tool for tool in _declared()}
TOOLS = {name: tool for name, tool in _ALL.items() if not tool.hidden}


def find_tool(name: str) -> Tool:
    if name not in _ALL:
        raise UserError("tool_not_found", f"There is no tool {name[:40]!r}. The tools are: {', '.join(TOOLS)}.")
    return _ALL[name]
