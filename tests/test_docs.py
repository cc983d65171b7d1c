import re
from pathlib import Path

from docs import write_reference

ROOT = Path(__file__).parents[1]


def test_the_generated_reference_is_current():
    assert write_reference.PAGE.read_text(encoding="utf-8") == write_reference.reference(), "run `make docs`"


def test_every_link_between_pages_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        (page, target) for page in pages for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    ]
    assert [(page.name, target) for page, target in links if not (page.parent / target).exists()] == []
