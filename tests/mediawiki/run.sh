#!/bin/sh
# Runs the Wikivoyage client against a real MediaWiki, made in a temporary folder and served on loopback.
# Needs: apt-get install --no-install-recommends mediawiki php-cli php-sqlite3
set -eu
cd "$(dirname "$0")/../.."
export MEDIAWIKI_DIR="${MEDIAWIKI_DIR:-/usr/share/mediawiki}"
if [ ! -f "$MEDIAWIKI_DIR/api.php" ] || ! command -v php >/dev/null; then
    echo "MediaWiki is missing: apt-get install --no-install-recommends mediawiki php-cli php-sqlite3" >&2
    exit 1
fi
exec "${PYTHON:-.venv/bin/python}" -m pytest tests/mediawiki "$@"
