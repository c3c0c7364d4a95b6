from tests.recipes.pages import LATER, SALES, STAFF, page


def test_a_recipe_runs_on_each_file_and_one_without_its_table_fails(command, folder):
    (folder / "march.html").write_text(page(("Staff", STAFF), ("Sales in March", SALES)))
    (folder / "april.html").write_text(page(("Sales in April", LATER)))
    saving = ("-t", "2", "--omit", "Sold", "--long", "--save-recipe", "sales.json")
    assert command("march.html", *saving) == (0, b"", [])

    done = command("shop.html", "april.html", "--recipe", "sales.json", "-f", "csv")
    assert done.status == 1
    assert done.errors == ["headrow: shop.html: The recipe's table “Sales in March” is not here."]
    assert done.lines[:2] == ["Region,Column,Value", "West,Units,5"]
    assert command("april.html", "--recipe", "sales.json", "-f", "json").status == 0


def test_mistakes_about_recipes_are_named(command, folder):
    assert "one table, not 2" in command("shop.html", "--save-recipe", "r.json").errors[0]
    assert command("shop.html", "--recipe", "r.json", "-t", "1").status == 2
    assert command("shop.html", "-t", "1", "--save-recipe", "shop.html").status == 2
    assert "r.json" in command("shop.html", "--recipe", "r.json").errors[0]
