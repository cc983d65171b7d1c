import os
from contextlib import ExitStack, closing, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.endpoint import scripted
from tests.web.serving import find_chromium, serving
from tests.web.traveller import PHONE, Traveller
from trip_designer.store.database import Database
from trip_designer.store.users import Users
from trip_designer.wiring import DATABASE_FILE

PATIENCE_MILLISECONDS = 30_000
USUAL_PROFILE = {
    "viewport": {"width": 1440, "height": 900},
    "timezone_id": "Pacific/Honolulu",  # Far from the trips' zones.
    "reduced_motion": "reduce",
    "service_workers": "block",  # It would fetch every file a second time. The offline tests allow it.
}


@pytest.fixture(scope="package")
def browser():
    """Closed after this folder, because Playwright keeps an event loop running in the thread that started it."""
    if (program := find_chromium()) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the web tests need Chromium or Chrome on the PATH")
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture(scope="package")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("web")


@pytest.fixture(scope="package")
def server(browser, home):
    with serving(home) as address:
        yield address


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@contextmanager
def new_traveller(browser, address, **options):
    with browser.new_context(base_url=address, **USUAL_PROFILE | options) as context:
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        traveller = Traveller(context.new_page(), address)
        with closing(traveller.http):
            yield traveller


@pytest.fixture
def visit(browser, server, cleanup):
    """Opens a fresh browser profile. A script error or a blocked load fails the test."""
    travellers = []

    def open_tab(address=server, **options):
        travellers.append(cleanup.enter_context(new_traveller(browser, address, **options)))
        return travellers[-1]

    yield open_tab
    assert [fault for traveller in travellers for fault in traveller.faults] == []


@pytest.fixture(scope="package")
def usual_tab(browser, server):
    with new_traveller(browser, server) as traveller:
        yield traveller


@pytest.fixture
def traveller(usual_tab):
    """One tab serves test after test, as a new profile costs more than most tests do. Each test has its own trip."""
    yield usual_tab
    usual_tab.page.unroute_all()
    faults, usual_tab.faults[:] = usual_tab.faults[:], []
    assert faults == []


@pytest.fixture
def phone(visit):
    return visit(**PHONE)


@pytest.fixture(scope="package")
def live_server(browser, home):
    """It has no fixed date, so the browser's clock says what today is."""
    with serving(home, today=None) as address:
        yield address


@pytest.fixture(scope="package")
def login_server(browser, home):
    with serving(home, require_login=True) as address:
        yield address


@pytest.fixture
def users(home, server):
    database = Database(home / DATABASE_FILE)
    yield Users(database)
    database.close()


@pytest.fixture
def with_model(visit, cleanup, home):
    """A traveller on a server of its own, whose model takes these steps."""

    def start(*steps):
        endpoint = cleanup.enter_context(scripted(*steps))
        return visit(cleanup.enter_context(serving(home, **endpoint.settings)))

    return start
