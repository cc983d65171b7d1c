import re
from importlib import import_module
from pathlib import Path

from docs import write_reference
from trip_designer.tools import registry

ROOT = Path(__file__).parents[1]
ARCHITECTURE = (ROOT / "docs" / "architecture.md").read_text("utf-8")


def test_the_generated_reference_is_current():
    assert write_reference.PAGE.read_text(encoding="utf-8") == write_reference.reference(), "run `make docs`"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_between_pages_leads_to_a_page_and_a_heading():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!http)([^)]+)", page.read_text("utf-8"))]
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_every_file_that_the_architecture_follows_a_message_through_exists():
    section = ARCHITECTURE.partition("## One message")[2].partition("\n## ")[0]
    files = re.findall(r"`([\w/]+\.py)`", section)
    assert files
    assert [file for file in files if not (ROOT / "src" / "trip_designer" / file).exists()] == []


def test_the_example_of_a_new_tool_passes_its_own_test(product, monkeypatch):
    names = {}
    for code in re.findall(r"```python\n(.*?)```", ARCHITECTURE, re.DOTALL):
        exec(code, names)
    monkeypatch.setitem(registry._ALL, "add_tip", names["add_tip"])

    def post_tool(name, arguments):  # Routes are made at import, so a tool that comes later has none of its own.
        calls = [{"name": name, "arguments": arguments}]
        return product.http.post("/api/tool-calls", params={"trip_id": product.trip_id}, json={"calls": calls})

    product.post_tool = post_tool
    names["test_a_tip_counts_as_spent"](product)


def test_the_promised_imports_exist():
    page = (ROOT / "docs" / "developers.md").read_text("utf-8")
    rows = re.findall(r"^\| `([\w.]+)` \| ([^|]+)", page.partition("## The Python library")[2], re.MULTILINE)
    promised = [(module, name) for module, names in rows for name in re.findall(r"\w+", names)]
    assert len(promised) == 9
    assert all(hasattr(import_module(f"trip_designer.{module}"), name) for module, name in promised)
