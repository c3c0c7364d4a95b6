from tests.recipes.pages import LATER, SALES, STAFF, page
from tests.records.test_stacking import FEBRUARY, JANUARY


def test_a_failing_file_is_named_and_the_others_are_stacked(command, folder):
    (folder / "jan.html").write_text(JANUARY)
    (folder / "feb.html").write_text(FEBRUARY)
    (folder / "bad.pdf").write_bytes(b"%PDF-1.7 cut short")
    stacking = ("--stack", "--same-column", "Quantity=Qty", "--save-schema", "s.toml", "-f", "csv")
    done = command("jan.html", "bad.pdf", "feb.html", *stacking)
    assert done.status == 1
    assert done.lines[::3] == ["Source,Table,Item,Qty,Price,Tax", "feb.html,February,Rope,3,2,0.4"]
    failure, note = done.errors
    assert failure.startswith("headrow: bad.pdf")
    assert "“Tax”" in note
    assert "jan.html" in note
    again = command("jan.html", "feb.html", "--stack", "--schema", "s.toml", "-f", "csv")
    assert again.lines == done.lines


def test_a_recipes_table_is_stacked_from_each_file(command, folder):
    (folder / "march.html").write_text(page(("Staff", STAFF), ("Sales in March", SALES)))
    (folder / "april.html").write_text(page(("Sales in April", LATER)))
    command("march.html", "-t", "2", "--omit", "Sold", "--save-recipe", "r.json")
    done = command(
        "march.html", "shop.html", "april.html", "--recipe", "r.json", "--stack", "-f", "csv"
    )
    assert done.status == 1
    assert done.lines[0].startswith("Source,Table,Region,")
    assert "Sold" not in done.lines[0]
    assert {line.split(",")[0] for line in done.lines[1:]} == {"march.html", "april.html"}


def test_a_stack_is_listed_and_mistakes_are_named(command):
    assert "Source" in command("shop.html", "--stack").out.decode()
    assert command("shop.html", "--stack", "-f", "cells").status == 2
    assert command("shop.html", "--same-column", "A=B").status == 2
    assert command("shop.html", "--stack", "--same-column", "A").status == 2
