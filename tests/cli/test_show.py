from typer.testing import CliRunner

from tests.support import japan
from trip_designer.cli.main import app


def test_show_prints_the_route_the_brief_lists_and_who_owes_whom(product):
    japan.build(product)
    product.call("add_to_list", list="packing", items=["[red]Hat"])
    product.call("add_expense", name="Insurance", cost=60, paid_by="Tom")
    shown = CliRunner().invoke(app, ["show", product.trip_id]).output
    for line in ("Kyoto: 10-14 Apr, 4 nights", "Diet: vegetarian", "[red]Hat", "Traveller 2 owes Tom £15"):
        assert line in shown
