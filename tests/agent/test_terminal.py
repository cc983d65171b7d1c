from typer.testing import CliRunner

from tests.support.endpoint import calls, says, scripted
from tests.support.product import LISBON
from trip_designer.cli.chat import commands


def test_the_terminal_gives_a_models_sources_and_says_that_it_saved_nothing(product, monkeypatch):
    product.create(LISBON)
    with scripted(calls(("retrieve_safety", {"question": "pickpockets"})), says("Cuidado en el tranvía.")) as endpoint:
        monkeypatch.setenv("OPENAI_BASE_URL", endpoint.settings["openai_base_url"])
        monkeypatch.setenv("TRIP_DESIGNER_MODEL", "scripted")
        monkeypatch.setenv("TRIP_DESIGNER_ENCODER", "off")
        shown = CliRunner().invoke(commands, ["--trip", product.trip_id, "¿Hay carteristas?"]).output
    assert shown.startswith("Cuidado en el tranvía.\nSource: ")
    assert "Nothing was saved." in shown
