"""400 racing writes and 50 kills, on SQLite or, under `.ci/with-postgres`, on PostgreSQL. Takes a few minutes."""

import tempfile

from tests.support import postgres
from tests.support.durability import kill_mid_write, race
from tests.support.server import serving

KILLS = 50


def main() -> None:
    with tempfile.TemporaryDirectory() as home, postgres.empty_schema() as url:
        print("PostgreSQL" if url else "SQLite")
        with serving(home, url) as one, serving(home, url) as other:
            tally, trip = race([one, other], writes=400, fitting=200)
        print(f"400 racing writes: {dict(tally)}; {len(trip['segments'])} segments, {trip['spent']} spent", flush=True)
        print(f"{KILLS} kills, nothing lost or half-changed: {dict(kill_mid_write(home, url, KILLS))}")


if __name__ == "__main__":
    main()
