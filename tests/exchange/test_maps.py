import json

import pytest

from tests.support.files import exported, imported
from tests.support.product import LISBON

LISTS = {
    "takeout": "Title,Note,URL\nBelém Tower,go early,https://www.google.com/maps/place/x/data=!4m2\nAunt's flat,,\n",
    "kml": '<kml xmlns="http://www.opengis.net/kml/2.2"><Document><Placemark><name>Belém Tower</name>'
    "<description>go early</description><Point><coordinates>-9.216,38.6916,0</coordinates></Point></Placemark>"
    "<Placemark><name>Aunt's flat</name></Placemark></Document></kml>",
    "gpx": '<?xml version="1.0"?><gpx version="1.1"><wpt lat="38.6916" lon="-9.216"><name>Belém Tower</name>'
    '<desc>go early</desc></wpt><wpt lat="0" lon="0"><name>Aunt\'s flat</name></wpt></gpx>',
    "saved places": json.dumps(
        {
            "type": "FeatureCollection",
            "features": [
                {
                    "geometry": {"type": "Point", "coordinates": at},
                    "properties": {"location": {"name": name}, "Comment": note},
                }
                for name, note, at in (("Belém Tower", "go early", [-9.216, 38.6916]), ("Aunt's flat", "", [0, 0]))
            ],
        }
    ),
}


@pytest.mark.parametrize("content", LISTS.values(), ids=LISTS)
def test_a_list_of_places_gives_ideas_pinned_where_known(product, content):
    product.create(LISBON)
    tower, flat = imported(product, content)["trip"]["lists"]
    assert (tower["list"], tower["text"], round(tower["lat"], 2), flat["lat"]) == ("ideas", "Belém Tower", 38.69, None)
    assert tower["notes"].startswith("go early")
    assert imported(product, content)["imported"] == 0


@pytest.mark.parametrize("format_name", ["kml", "gpx"])
def test_a_map_for_offline_apps_holds_the_pinned_places_and_reads_back(product, format_name):
    product.create(LISBON)
    imported(
        product,
        "Date,Time,Name,Lat,Lon\n9 Jan,10:00,Tom & <Ana>,38.7,-9.1\n9 Jan,12:00,Nap,,\n,,Ideas,,\n,,Zoo,38.74,-9.17",
    )
    content, product.trip_id = exported(product, format_name), None
    trip = imported(product, content)["trip"]
    assert [(item["text"], item["lon"]) for item in trip["lists"]] == [("Tom & <Ana>", -9.1), ("Zoo", -9.17)]
    assert (trip["destination"], trip["provisional"]) == ("Lisbon", True)


def test_a_line_across_the_antimeridian_is_cut_in_two(product):
    imported(product, "Date,Time,From,To,Duration\n2027-01-08,20:00,AKL,LAX,12\n")
    [feature] = json.loads(exported(product, "geojson"))["features"]
    (_, leaves), (enters, _) = feature["geometry"]["coordinates"]
    assert (leaves[0], enters[0], leaves[1] == enters[1], -37 < leaves[1] < -30) == (180, -180, True, True)
