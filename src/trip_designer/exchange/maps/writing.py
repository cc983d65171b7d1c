"""A trip's places as GeoJSON, KML or GPX, for maps that work offline."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from trip_designer.geo import Point
from trip_designer.text import printable
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.views import SegmentView


class _Pin(NamedTuple):
    group: str
    name: str
    description: str
    point: Point


def _pins(trip: Trip) -> Iterator[_Pin]:
    for day, segments in trip.by_day().items():
        for segment in segments:
            if segment.point:
                lines = filter(None, [wording.when(trip, segment), segment.location, segment.notes])
                yield _Pin(wording.trip_day(trip, day), segment.name, "\n".join(lines), segment.point)
    yield from (_Pin("Ideas", idea.text, idea.notes or "", idea.point) for idea in trip.lists if idea.point)


def write_kml(trip: Trip) -> bytes:
    """A folder for each day, and one for the ideas."""
    kml = Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = _element(kml, "Document", name=trip.title)
    for group, pins in groupby(_pins(trip), key=lambda pin: pin.group):
        folder = _element(document, "Folder", name=group)
        for pin in pins:
            # Map apps show a KML description as HTML.
            description = pin.description.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>")
            placemark = _element(folder, "Placemark", name=pin.name, description=description)
            _element(placemark, "Point", coordinates=f"{pin.point.lon:f},{pin.point.lat:f}")
    return _xml(kml)


def write_gpx(trip: Trip) -> bytes:
    gpx = Element("gpx", version="1.1", creator="Trip Designer", xmlns="http://www.topografix.com/GPX/1/1")
    _element(gpx, "metadata", name=trip.title)
    for pin in _pins(trip):
        waypoint = _element(gpx, "wpt", name=pin.name, desc=pin.description, type=pin.group)
        waypoint.attrib |= {"lat": f"{pin.point.lat:f}", "lon": f"{pin.point.lon:f}"}
    return _xml(gpx)


def _element(parent: Element, tag: str, /, **children: str) -> Element:
    element = SubElement(parent, tag)
    for name, text in children.items():
        if text:
            SubElement(element, name).text = printable(text).translate({0xFFFE: None, 0xFFFF: None})
    return element


def _xml(root: Element) -> bytes:
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def write_geojson(trip: Trip) -> bytes:
    features = [
        _feature(
            segment.id, _geometry(segment), SegmentView.of(trip, segment).model_dump(mode="json", exclude_none=True)
        )
        for segment in trip.segments
    ]
    features += [
        _feature(idea.id, _point(idea.point), {"name": idea.text, "kind": "idea"}) for idea in trip.lists if idea.point
    ]
    collection = {"type": "FeatureCollection", "name": trip.title, "features": features}
    return (json.dumps(collection, ensure_ascii=False) + "\n").encode()


def _feature(name: str, geometry: dict[str, Any] | None, properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "Feature", "id": name, "geometry": geometry, "properties": properties}


def _point(point: Point) -> dict[str, Any]:
    return {"type": "Point", "coordinates": [point.lon, point.lat]}


def _geometry(segment: Segment) -> dict[str, Any] | None:
    """A journey is a line between its towns. A place that is not known has no geometry."""
    if not (segment.area and segment.arrival_area and segment.area != segment.arrival_area):
        return _point(segment.point) if segment.point else None
    start, end = segment.area.point, segment.arrival_area.point
    ends = [[start.lon, start.lat], [end.lon, end.lat]]
    if abs(end.lon - start.lon) <= 180:
        return {"type": "LineString", "coordinates": ends}
    # A line across the antimeridian is cut in two there (RFC 7946, section 3.1.9).
    edge = 180 if start.lon > 0 else -180
    lat = round(start.lat + (end.lat - start.lat) * (edge - start.lon) / (end.lon + 2 * edge - start.lon), 5)
    return {"type": "MultiLineString", "coordinates": [[ends[0], [edge, lat]], [[-edge, lat], ends[1]]]}
