"""The Wikivoyage client against MediaWiki itself. Run by run.sh."""

import os
import secrets
import socket
import subprocess
import time
from xml.sax.saxutils import escape

import pytest

from tests.support.wiki import EDITED, centre_of, outside_pages
from trip_designer.settings import Settings
from trip_designer.sources.http import Fetcher
from trip_designer.sources.mediawiki import MediaWiki
from trip_designer.sources.wikivoyage import Wikivoyage

MEDIAWIKI = os.environ.get("MEDIAWIKI_DIR")
SMALL_REPLIES = "$wgAPIMaxResultSize = 300000;\n$wgJobRunRate = 0;\n"

pytestmark = pytest.mark.skipif(not MEDIAWIKI, reason="needs Debian's mediawiki package: run tests/mediawiki/run.sh")


@pytest.fixture(scope="module")
def pages(outside_data):
    # The outside redirects all lead to pages that are not in the set.
    return outside_pages(outside_data) | {"Évora (Portugal)": "#REDIRECT[[Évora]]"}


@pytest.fixture(scope="module")
def api(pages, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mediawiki")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = os.environ | {"MW_CONFIG_FILE": str(folder / "LocalSettings.php")}
    install(folder, port, pages, environment)
    command = ["php", "-q", "-S", f"127.0.0.1:{port}", "-t", MEDIAWIKI]
    with subprocess.Popen(command, env=environment) as server:
        try:
            wait_for(port)
            yield f"http://127.0.0.1:{port}/api.php"
        finally:
            server.terminate()


def install(folder, port, pages, environment):
    def maintain(script, *arguments):
        subprocess.run(["php", f"{MEDIAWIKI}/maintenance/{script}.php", *arguments], env=environment, check=True)

    options = {"dbtype": "sqlite", "dbpath": folder, "confpath": folder, "server": f"http://127.0.0.1:{port}"}
    options |= {"scriptpath": "/", "pass": secrets.token_hex()}
    maintain("install", *(f"--{name}={value}" for name, value in options.items()), "Guide", "Admin")
    with (folder / "LocalSettings.php").open("a") as configuration:
        configuration.write(f"{SMALL_REPLIES}$wgCacheDirectory = '{folder}/cache';\n")
    dump = "".join(
        f"<page><title>{escape(title)}</title><revision><timestamp>{EDITED}</timestamp>"
        f"<contributor><username>Admin</username></contributor><text>{escape(text)}</text></revision></page>"
        for title, text in pages.items()
    )
    (folder / "pages.xml").write_text(f"<mediawiki>{dump}</mediawiki>", encoding="utf-8")
    maintain("importDump", "--no-updates", str(folder / "pages.xml"))


def wait_for(port):
    for _ in range(100):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    pytest.fail("php -S did not start")


class CountingFetcher(Fetcher):
    def __init__(self):
        super().__init__("tests", deadline=30)
        self.continuations = 0

    def json(self, url, params=None, *, service):
        self.continuations += "rvcontinue" in params
        return super().json(url, params, service=service)


def test_a_batch_too_large_for_one_reply_is_continued(api, pages):
    titles = ["Japan", "Thailand", "Bangkok", "Chiang Mai", "Lisbon/Belém", "Trou d'Eau Douce"]
    fetcher = CountingFetcher()
    found = MediaWiki(api, fetcher, "Wiki").pages(titles)
    assert fetcher.continuations >= 2
    assert {title: page.wikitext.strip() for title, page in found.items()} == {t: pages[t].strip() for t in titles}
    assert all(page.revision and page.edited.isoformat() == EDITED[:10] for page in found.values())


def test_titles_are_normalised_and_redirected_and_missing_ones_left_out(api):
    titles = ["port_Louis", "Évora (Portugal)", "Tetouan", "Mahébourg", "Atlantis", "Special:Random", "Bad%20title"]
    found = MediaWiki(api, CountingFetcher(), "Wiki").pages(titles)
    assert {title: page.title for title, page in found.items()} == {
        "port_Louis": "Port Louis",
        "Évora (Portugal)": "Évora",
    }


def test_a_wiki_without_geosearch_has_no_neighbours(api, pages):
    assert MediaWiki(api, CountingFetcher(), "Wiki").titles_near(centre_of(pages["Tunis"])) == []


def test_a_city_gets_its_districts_listings_and_its_countrys_advice(api, pages, database):
    # This wiki has no Wikibase, so it also stands for a Wikidata that refuses.
    settings = Settings(live_sources=True, wikivoyage_url=api, wikidata_url=api)
    wikivoyage = Wikivoyage(settings, CountingFetcher(), database)
    lisbon = ("Lisbon", "Portugal", centre_of(pages["Lisbon"]))

    guide = wikivoyage.guide(*lisbon, refresh=True)
    sections, warnings = wikivoyage.advice(*lisbon)

    assert "Lisbon/Belém" in {listing.page.title for listing in guide.listings}
    assert [warning.partition(" (")[0] for warning in guide.warnings] == ["Wikidata refused the request"]
    assert ({section.page for section in sections}, warnings) == ({"Lisbon", "Portugal"}, [])
