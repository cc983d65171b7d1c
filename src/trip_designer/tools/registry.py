"""Every tool. Schemas, HTTP routes, MCP entries and the reference all come from here."""

from importlib import import_module
from pathlib import Path

from trip_designer.errors import UserError
from trip_designer.tools.tool import Tool


def _declared() -> list[Tool]:
    """Only the files that declare a tool are imported, because some of the others import this one."""
    files = [file for file in sorted(Path(__file__).parent.glob("*.py")) if b"\n@tool(" in file.read_bytes()]
    modules = [import_module(f"{__package__}.{file.stem}") for file in files]
    tools = [value for module in modules for value in vars(module).values() if isinstance(value, Tool)]
    return sorted(tools, key=lambda tool: (not tool.creates_trip, not tool.writes, tool.name))


_ALL = {tool.name: tool for tool in _declared()}
TOOLS = {name: tool for name, tool in _ALL.items() if not tool.hidden}


def find_tool(name: str) -> Tool:
    if name not in _ALL:
        raise UserError("tool_not_found", f"There is no tool {name[:40]!r}. The tools are: {', '.join(TOOLS)}.")
    return _ALL[name]
