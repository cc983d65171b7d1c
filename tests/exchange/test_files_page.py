import re
from pathlib import Path

import pytest

from tests.support.files import imported

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("files.md", "confirmations.md"))


@pytest.mark.parametrize(
    ("language", "spent"), [("csv", "108.40"), ("json", "90.00"), ("markdown", "220.00"), ("text", "540.00")]
)
def test_the_example_files_can_be_imported(product, language, spent):
    [content] = re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)
    result = imported(product, content)
    assert (result["trip"]["destination"], result["trip"]["spent"], result["skipped"]) == ("Lisbon", spent, [])
