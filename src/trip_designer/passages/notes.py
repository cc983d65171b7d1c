"""The bundled notes and the traveller's own, each tied to the places that it is about."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from trip_designer.errors import UserError
from trip_designer.passages.note_file import NoteFile, read_note
from trip_designer.passages.passage import Passage, PassageKind
from trip_designer.passages.search import CandidatePassage
from trip_designer.places.countries import countries
from trip_designer.places.gazetteer import Gazetteer, well_known
from trip_designer.places.location import Location
from trip_designer.places.starter import OUR_LICENCE
from trip_designer.resources import document
from trip_designer.text import fold

_SUFFIXES = (".md", ".markdown", ".txt")
_NOT_A_PLACE = document("place_words.yaml")["town_names"]["in_file_names"]
_NOTES_IN_MEMORY = 10_000


@dataclass(frozen=True)
class _Note:
    places: list[Location]
    passages: list[Passage]
    fault: str | None = None


class Notes:
    """Looks at the folders on every call, and reads again only the files that have changed."""

    def __init__(self, bundled: Path, own: Path, gazetteer: Gazetteer) -> None:
        self._folders: dict[PassageKind, Path] = {"note": bundled, "own": own}
        self._gazetteer = gazetteer
        self._note = lru_cache(_NOTES_IN_MEMORY)(self._read)

    def about(self, location: Location) -> tuple[list[CandidatePassage], list[str]]:
        """The passages for that place, its region and its country; and a warning about files that are unusable."""
        notes = [self._note(kind, *file) for kind, folder in self._folders.items() for file in _files(folder)]
        candidates = [
            CandidatePassage(passage, local=place.kind != "country")
            for note in notes
            for place in note.places
            if _covers(place, location)
            for passage in note.passages
        ]
        faults = [note.fault for note in notes if note.fault]
        return candidates, faults if len(faults) <= 3 else [*faults[:2], f"{len(faults) - 2} more notes were skipped."]

    def _read(self, kind: PassageKind, path: Path, _version: object) -> _Note:
        name = path.relative_to(self._folders[kind])
        try:
            file = read_note(path)
            return _Note(self._places(file, name), _passages(file, name, kind))
        except (UserError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            return _Note([], [], f"The note {name} was skipped: {cause}.")

    def _places(self, file: NoteFile, name: Path) -> list[Location]:
        country = file.field("country") or ""
        if coded := countries().get(country.upper()):
            country = coded.name
        if places := file.fields.get("place") or file.fields.get("destination") or file.fields.get("city"):
            return [self._stated(place, country) for place in places]
        named = None
        for label in (country, *name.with_suffix("").parts):
            named = self._named_by(label, within=named) or named
        if named is None:
            raise UserError("note_unplaced", "it names no single place. Name the file or its folder after one")
        return [named]

    def _stated(self, place: str, country: str) -> Location:
        match self._gazetteer.destinations(f"{place}, {country}" if country else place):
            case [location]:
                return location
        raise UserError("note_unplaced", f"“{place}” is not one known place. Add its region or country")

    def _named_by(self, label: str, within: Location | None) -> Location | None:
        """The place in a name like `my lisbon tips 2026`. A near miss does not count: most names are not places."""
        words = [word for word in fold(label).split() if word not in _NOT_A_PLACE and not word.isdigit()]
        for length in range(len(words), 0, -1):
            name = " ".join(words[:length])
            if (known := well_known(name)) and (within is None or known.country_code == within.country_code):
                return known
            found = self._gazetteer.destinations(f"{name}, {within.country}" if within else name)
            if length == len(words) and len(found) == 1 and name.startswith(fold(found[0].name)):
                return found[0]
            if known:
                return known
        return None


def _files(folder: Path) -> Iterator[tuple[Path, object]]:
    """Each note, with a value that changes when it is edited."""
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith((".", "~")) for part in path.relative_to(folder).parts)
        if hidden or path.suffix.casefold() not in _SUFFIXES:
            continue
        try:
            if path.is_file():
                status = path.stat()
                yield path, (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        except OSError:
            yield path, None


def _covers(place: Location, location: Location) -> bool:
    if place.country_code != location.country_code:
        return False
    if place.kind == "country" or (place.kind == "region" and place.name == location.region):
        return True
    same_region = not (place.region and location.region) or place.region == location.region
    return place.name == location.name and same_region


def _passages(file: NoteFile, name: Path, kind: PassageKind) -> list[Passage]:
    own = kind == "own"
    return [
        Passage(
            text=text,
            source=file.field("source") or (f"Your note {name.as_posix()}" if own else "Trip Designer notes"),
            url=url if (url := file.field("url") or "").startswith(("https://", "http://")) else None,
            date=file.field("date") or file.edited.isoformat(),
            licence=file.field("licence") or ("Your own" if own else OUR_LICENCE),
            heading=headings[-1] if headings else "",
            kind=kind,
        )
        for headings, text in file.blocks
    ]
