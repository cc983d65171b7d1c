"""The features of GeoJSON and the places in KML and GPX, as rows of a table."""

import json
from collections.abc import Callable, Iterator, Mapping
from json.decoder import JSONObject  # type: ignore[attr-defined]
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from trip_designer.exchange.markup import plain_text
from trip_designer.exchange.sheets.columns import known_columns
from trip_designer.exchange.sheets.tables import Row, Skipped, tidy_cell
from trip_designer.exchange.unpacking import too_large, unreadable

_MAX_PARTS = 400_000
_NOT_A_POINT = "It is a line or an area; only points are imported."


def geojson_rows(text: str, filename: str) -> Iterator[Row | Skipped]:
    _check_parts(text.count("{"), filename)
    try:
        document = _LocatingDecoder().decode(text)
    except json.JSONDecodeError as error:
        raise unreadable(filename, f"line {error.lineno} is not valid JSON ({error.msg}).") from error
    except (RecursionError, ValueError) as error:
        raise unreadable(filename, "it is nested too deeply, or holds an endless number.") from error
    features = document.get("features", [document]) if isinstance(document, dict) else document
    features = [item for item in features if isinstance(item, _Located)] if isinstance(features, list) else []
    if not any("geometry" in feature for feature in features):
        raise unreadable(filename, "it holds no GeoJSON features. Export the places as a FeatureCollection.")
    line, counted = 1, 0
    for feature in features:
        line, counted = line + text.count("\n", counted, feature.offset), feature.offset
        yield _feature_row(line, feature)


def xml_rows(text: str, filename: str) -> Iterator[Row | Skipped]:
    _check_parts(text.count("<") - text.count("</"), filename)
    markup = text.lstrip()
    lines_above = text.count("\n") - markup.count("\n")
    builder = _LocatingBuilder(lambda: lines_above + parser.parser.CurrentLineNumber)
    parser: Any = DefusedXMLParser(target=builder)
    try:
        parser.feed(markup)
        parser.close()
    except DefusedXmlException as error:
        raise unreadable(filename, "it declares XML entities, which are not allowed.") from error
    except (ParseError, ValueError) as error:
        raise unreadable(filename, f"it is not valid XML ({error}).") from error
    if not builder.placemarks:
        raise unreadable(
            filename, "it holds no KML placemarks or GPX waypoints. Export the places themselves, not a link to a map."
        )
    for number, placemark in builder.placemarks:
        yield _placemark_row(number, placemark) if placemark.tag == "Placemark" else _waypoint_row(number, placemark)


def _check_parts(count: int, filename: str) -> None:
    if count > _MAX_PARTS:
        raise too_large(filename, f"has over {_MAX_PARTS:,} objects or elements")


def _feature_row(line: int, feature: dict[str, Any]) -> Row | Skipped:
    properties = feature.get("properties")
    properties = properties if isinstance(properties, dict) else {}
    if isinstance(nested := properties.get("location"), dict):  # where Google's saved places keep the name
        properties = nested | properties
    fields = {key: str(value) for key, value in properties.items() if isinstance(value, str | int | float)}
    match feature.get("geometry"):
        case {"type": "Point", "coordinates": [lon, lat, *_]} | {"type": "MultiPoint", "coordinates": [[lon, lat, *_]]}:
            return _row(line, fields, str(lat), str(lon))
        case None:
            return _row(line, fields, "", "")
    return Skipped(line, _NOT_A_POINT)


def _placemark_row(line: int, placemark: Element) -> Row | Skipped:
    position = (placemark.findtext("Point/coordinates") or placemark.findtext("*/Point/coordinates") or "").split(",")
    if len(position) < 2 and (placemark.find(".//coordinates") is not None or placemark.find("Track") is not None):
        return Skipped(line, _NOT_A_POINT)
    lon, lat, *_ = *position, "", ""
    fields = {data.get("name", ""): data.findtext("value", "") for data in placemark.iterfind("ExtendedData/Data")}
    fields |= {data.get("name", ""): data.text or "" for data in placemark.iterfind("ExtendedData/*/SimpleData")}
    own = {"name": placemark.findtext("name", ""), "description": plain_text(placemark.findtext("description", ""))}
    return _row(line, fields | {key: value for key, value in own.items() if value}, lat, lon)


def _waypoint_row(line: int, waypoint: Element) -> Row:
    fields = {child.tag: child.text or "" for child in waypoint} | {"comment": waypoint.findtext("cmt", "")}
    return _row(
        line, {tag: text for tag, text in fields.items() if text}, waypoint.get("lat", ""), waypoint.get("lon", "")
    )


def _row(line: int, fields: Mapping[str, str], lat: str, lon: str) -> Row:
    values = list(fields.values())
    cells = {name: values[position] for name, position in known_columns("places").positions(list(fields)).items()}
    cells |= {"lat": lat, "lon": lon, "coordinates": ""}
    # JSON can carry half a surrogate pair, which no database stores.
    return Row(line, {name: tidy_cell(cell.encode(errors="replace").decode()) for name, cell in cells.items()})


class _Located(dict[str, Any]):
    offset = 0


class _LocatingDecoder(json.JSONDecoder):
    """Notes where each object starts, which only the pure-Python scanner can do."""

    def __init__(self) -> None:
        super().__init__(strict=False)
        self.parse_object = self._located
        self.scan_once = py_make_scanner(self)

    @staticmethod
    def _located(text_and_offset: tuple[str, int], *options: Any) -> tuple[_Located, int]:
        members, end = JSONObject(text_and_offset, *options)
        located = _Located(members)
        located.offset = text_and_offset[1]
        return located, end


class _LocatingBuilder(TreeBuilder):
    """Drops namespaces, of which KML has had several, and notes the line of each placemark."""

    def __init__(self, current_line: Callable[[], int]) -> None:
        super().__init__()
        self._current_line = current_line
        self.placemarks: list[tuple[int, Element]] = []

    def start(self, tag: Any, attributes: dict[Any, Any], /) -> Element:
        element: Element = super().start(tag.rpartition("}")[2], attributes)
        if element.tag in ("Placemark", "wpt"):
            self.placemarks.append((self._current_line(), element))
        return element

    def end(self, tag: str, /) -> Element:
        return super().end(tag.rpartition("}")[2])
