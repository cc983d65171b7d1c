from contextlib import closing

import pytest

from trip_designer.evaluation.targets import InProcess
from trip_designer.settings import Settings


@pytest.fixture(scope="session")
def eval_home(tmp_path_factory):
    """Shared, so that the gazetteer's index is built once."""
    return tmp_path_factory.mktemp("eval-home")


@pytest.fixture(autouse=True)
def offline_and_warm(isolated_environment, monkeypatch, eval_home):
    monkeypatch.setenv("TRIP_DESIGNER_HOME", str(eval_home))
    monkeypatch.setenv("TRIP_DESIGNER_ENCODER", "off")


@pytest.fixture
def idle():
    with closing(InProcess(Settings(), "idle")) as subject:
        yield subject
