"""The real server on a loopback port, and the system's Chromium."""

import shutil
import socket
import threading
import time
from contextlib import contextmanager

import uvicorn

from tests.support.product import TODAY, app_for
from trip_designer.settings import Settings

_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
"""The first is the same engine with no window around it, and takes a third less processor time."""


def find_chromium():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def serving(home, **settings):
    """Yields the address. Every setting that matters is named, so the environment has no say."""
    fixed = {"today": TODAY, "encoder": "off", "live_sources": False, "model": "builtin", "require_login": False}
    app = app_for(Settings(_env_file=None, home=home, database_url=None, **fixed | settings))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=2))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while not server.started:
            assert thread.is_alive(), "the server did not start"
            time.sleep(0.01)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
