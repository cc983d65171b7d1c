import json
from contextlib import suppress
from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trip_designer.errors import UserError
from trip_designer.exchange.maps.places import read_places
from trip_designer.exchange.sheets.columns import synonyms

KML = """<?xml version="1.0"?>
<kml xmlns="http://earth.google.com/kml/2.1"><Folder>
<Placemark><name>Fado Museum</name><description>&lt;p>Songs&lt;/p>&lt;p>&amp;amp; guitars&lt;/p></description>
<Point><coordinates> -9.125,38.75,0 </coordinates></Point></Placemark>
<Placemark><name>A walk</name><LineString/></Placemark>
</Folder></kml>"""
FEATURE = {"properties": {"Title": "Fado Museum"}, "geometry": {"type": "Point", "coordinates": [-9.125, 38.75]}}


def read(data):
    return read_places(data.encode() if isinstance(data, str) else data, "mine", date(2026, 12, 1))


def kmz():
    with ZipFile(packed := BytesIO(), "w") as archive:
        archive.writestr("doc.kml", KML)
    return packed.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "Name;Longitude;Latitude\nFado Museum;−9,125;38,75",
        "name;lat;lon\nFado Museum;38°45'N;9° 7′ 30″ W",
        'name,coordinates\nFado Museum,"38.75, -9.125"',
        "```csv\nname,lat,lon\n\x1b[32mFado Museum\x1b[0m\0,３８.７５,(9.125)\nTotal,38.75,-9.125\n```",
        "WKT,name\nPOINT (-9.125 38.75),Fado Museum",
        'Title,URL\nFado Museum,"https://maps.example/?q=38.75,-9.125"',
        json.dumps(FEATURE),
        json.dumps({"features": [FEATURE]}),
        KML,
        pytest.param(kmz(), id="kmz"),
    ],
)
def test_a_place_has_the_same_id_in_every_format(data):
    (place,) = read(data).places
    assert (place.name, place.point, place.category) == ("Fado Museum", (38.75, -9.125), "museum")
    assert place.id == read("name,lat,lon\nFado Museum,38.75,-9.125").places[0].id


def test_bad_rows_are_reported_by_line_and_good_rows_kept():
    found = read("name,lat,lon\nA,1,2\n,1,2\nB,135,35\nC,nan,2\nD,north,2\nE,0,0\nA,1,2\nF,3,4")
    assert [place.name for place in found.places] == ["A", "F"]
    causes = ["no name", "swapped", "no latitude", "not a number", "0, 0", "repeats line 2"]
    assert [skipped.line for skipped in found.skipped] == [3, 4, 5, 6, 7, 8]
    assert all(cause in skipped.reason for cause, skipped in zip(causes, found.skipped, strict=True))


def test_details_are_read():
    (place,) = read("name,lat,lon,type,price,duration,hours,closed\nA,1,2,Cafe,€12.50,2 hours,10-18,Sun-Mon").places
    assert (place.kind, place.price, place.cost_level, place.minutes) == ("eat", "12.50 EUR", "medium", 120)
    assert place.hours.week == ((), *[((600, 1080),)] * 5, ())


def test_an_unreadable_detail_stays_unknown_with_a_warning():
    found = read("name,lat,lon,price,closed,url\nA,1,2,12,sometimes,javascript:go()")
    assert (found.places[0].price, found.places[0].hours, found.places[0].url) == (None, None, None)
    assert [warning.split()[:3] for warning in found.warnings] == [
        ["Line", "2:", c] for c in ("price", "closed", "url")
    ]


def test_features_and_placemarks_are_reported_by_line():
    assert read(f'{{"features": [\n{json.dumps(FEATURE)},\n\n{{"geometry": null}}]}}').skipped[0].line == 4
    assert read(KML).skipped[0].line == 5
    assert read(KML).places[0].description == "Songs & guitars"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("name,town\nA,B", "no coordinates"),
        ('{"features": [\n{', "line 2"),
        ('{"a": 1}', "no GeoJSON"),
        pytest.param('{"a":' * 5000, "nested", id="deep"),
        ("<kml><Placemark>", "not valid XML"),
        ('<!DOCTYPE kml [<!ENTITY a "b">]><kml>&a;</kml>', "entities"),
        ("<html/>", "no KML"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(UserError, match=cause):
        read(data)


def test_real_kml_files_give_their_points(outside_data):
    counts = {path.stem: len(read(path.read_bytes()).places) for path in (outside_data / "kml").glob("*.kml")}
    assert counts == {"addresses": 0, "extended_data": 1, "simpledata": 2, "styles": 1}


@given(
    st.dictionaries(
        st.sampled_from(list(synonyms("places"))), st.none() | st.floats() | st.text() | st.lists(st.integers())
    )
)
def test_a_feature_with_any_properties_is_kept_or_reported(properties):
    found = read(json.dumps(FEATURE | {"properties": {"name": "A"} | properties}))
    assert len(found.places) + len(found.skipped) == 1


@given(st.integers(0, len(KML)), st.binary(max_size=6))
def test_damaged_kml_is_read_or_refused(position, noise):
    with suppress(UserError):
        assert len(read(KML.encode()[:position] + noise + KML.encode()[position + 3 :]).places) <= 1
