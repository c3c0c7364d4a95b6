import json

import pytest

from tests.pdfs import NONE, Pdf
from tests.recipes.pages import LATER, SALES, STAFF, page
from tools.environment import ROOT

VERSION_1 = ROOT / "tests/recipes/version_1"
DAY_FIRST = {"columns": {"2": {"dateOrder": "dmy"}}}


def remembered(client, markup, overrides, at=0):
    table = client.open(markup)["tables"][at]["id"]
    return client.ask("unaskedRecipes", table=table, overrides=overrides)["lasting"]


def recalled(client, markup, *recipes, name="page.html"):
    client.open(markup, name)
    return [each["result"] for each in client.ask("recallRecipes", recipes=recipes)]


def test_a_correction_carries_over_to_new_data_in_the_same_table(client):
    recipe = remembered(client, page(("Sales on Monday 3 March", SALES)), DAY_FIRST)
    later = page(("Staff", STAFF), ("Sales on Tuesday 1st April", LATER))

    assert recalled(client, later, recipe) == [
        {"table": "1", "overrides": DAY_FIRST, "notices": []}
    ]


def test_it_reaches_no_other_table(client):
    recipe = remembered(client, page(("Ward 1", SALES)), DAY_FIRST)

    assert recalled(client, page(("Ward 2", LATER), ("Refunds", LATER)), recipe) == []
    assert recalled(client, page(("Ward 1", LATER)), recipe, name="boston.html") == []
    assert recalled(client, page(("Ward 1", STAFF)), recipe) == []


def test_it_holds_none_of_the_pages_text(client):
    overrides = {"headerRows": [0, 1], "roles": {"2": "note"}, "columns": {"1": {"omit": True}}}
    table = client.open(page(("Sales", LATER)))["tables"][0]["id"]
    kept = json.dumps(client.ask("unaskedRecipes", table=table, overrides=overrides)).lower()

    assert not any(word in kept for word in ("sales", "region", "west", "north", "page.html", "/"))


def test_a_correction_to_the_body_lasts_for_the_visit_only(client):
    table = client.open(page(("Sales", SALES)))["tables"][0]["id"]
    kept = client.ask("unaskedRecipes", table=table, overrides={"roles": {"2": "total"}})
    client.open(page(("Sales", LATER)))

    assert kept["lasting"] is None
    result = client.ask("rerunRecipe", table=table, recipe=kept["forVisit"])
    assert result["overrides"] == {"roles": {"3": "total"}}


def test_a_first_row_that_was_set_aside_does_not_cost_other_data_its_own(client):
    recipe = remembered(client, page(("Sales", SALES)), {"roles": {"1": "note"}})

    assert recalled(client, page(("Sales", LATER)), recipe)[0]["overrides"] == {}


@pytest.mark.parametrize(
    ("first", "choice", "later"),
    [
        ("03/04/2031|1", {"dateOrder": "dmy"}, "04/25/2031|1"),
        ("1.204|1", {"decimalMark": ","}, "3.5|1"),
        ("(12)|1", {"type": "number"}, "007|1"),
        ("03/04/2031|05/04/2031", {"dateOrder": "dmy"}, "04/02/2031|04/25/2031"),
    ],
    ids=["its dates", "its numbers", "its codes", "the next column"],
)
def test_data_that_contradicts_a_convention_wins_and_a_notice_says_so(client, first, choice, later):
    def trips(*rows):
        return page(("Trips", ("Ship|Out|Back", *(f"Tern|{row}" for row in rows))))

    recipe = remembered(client, trips(first), {"columns": {"1": choice}, "totals": False})
    [result] = recalled(client, trips(first, later), recipe)

    assert result["overrides"] == {"totals": False}
    assert [notice["key"] for notice in result["notices"]] == ["choiceOverruled"]


def test_a_convention_that_was_chosen_in_spite_of_another_column_holds(client):
    markup = page(("Catch", ("Boat|Kilos|Stars", "Tern|1.204|3.5", "Skua|2.350|4.25")))
    overrides = {"columns": {"1": {"decimalMark": ","}}}

    assert (
        recalled(client, markup, remembered(client, markup, overrides))[0]["overrides"] == overrides
    )


@pytest.mark.parametrize(("name", "at"), [("quarry", 0), ("hives", 1), ("wool", 2)])
def test_a_correction_of_version_1_applies_and_binds_to_its_table(client, name, at):
    corrections = json.loads((VERSION_1 / "headrow-settings.json").read_bytes())["corrections"]
    old = [
        {"version": 1, **{k: one[k] for k in ("shape", "header", "overrides")}}
        for one in corrections
    ]
    markup = (VERSION_1 / f"{name}.html").read_text("utf-8")
    client.open(markup)

    [found] = client.ask("recallRecipes", recipes=old)
    assert (found["index"], found["result"]["overrides"]) == (at, old[at]["overrides"])
    assert recalled(client, markup, found["bound"]) == [found["result"]]
    assert recalled(client, markup.replace("<h1>", "<h1>Other "), found["bound"]) == []


def berths(count, pages_before=0, lines_before=0):
    pdf = Pdf()
    for _ in range(pages_before):
        pdf.prose().page()
    for _ in range(lines_before):
        pdf.prose()
    rows = [["Berth", "Ships", "Fees"], *([f"Quay {n}", str(n), "40"] for n in range(count))]
    return pdf.text("Berths", 14, bold=True).table(rows, style=NONE).prose().data()


def rerun_on_pdf(client, first, pdf, later):
    table = client.open(first, "a.pdf", **pdf)["tables"][0]["id"]
    recipe = client.ask("makeRecipe", table=table, name="Berths", pdf=pdf)
    client.open(later, "b.pdf")
    reading = client.ask("pdfForRecipe", recipe=recipe)
    client.ask("listFile", pdf=reading["options"])
    view = client.ask("view", **client.ask("runRecipe", recipe=recipe))
    return [row["cells"] for row in view["preview"]["first"]], reading["notices"]


@pytest.mark.parametrize(("count", "pages", "lines"), [(3, 0, 0), (9, 1, 2), (2, 0, 1)])
def test_a_drawn_area_follows_its_table_and_keeps_its_dividers(client, count, pages, lines):
    box = {"left": 60, "top": 96, "right": 540, "bottom": 178}
    pdf = {"regions": [{"page": 1, "box": box, "dividers": [220]}]}

    rows, _ = rerun_on_pdf(client, berths(3), pdf, berths(count, pages, lines))
    assert rows == [[f"Quay {n}", f"{n} 40"] for n in range(count)]


def test_chosen_pages_give_way_when_the_table_has_moved(client):
    rows, _ = rerun_on_pdf(client, berths(3), {"pages": [1]}, berths(4, pages_before=1))
    assert len(rows) == 4


def test_a_split_is_made_again_and_doubted_once_the_pages_have_changed(client):
    def quays(pages):
        pdf = Pdf()
        for at in range(pages):
            rows = ([f"Quay {34 * at + n}", str(n)] for n in range(34))
            pdf.table([["Berth", "Ships"], *rows]).page()
        return pdf.data()

    [table] = client.open(quays(2), "a.pdf")["tables"]
    pdf = {"joins": {table["parts"][1]["key"]: False}}
    rows, notices = rerun_on_pdf(client, quays(2), pdf, quays(2))
    assert (len(rows), notices) == (34, [])
    assert rerun_on_pdf(client, quays(2), pdf, quays(3))[1][0]["key"] == "recipeJoinsUnsure"


def mends_of(*rows):
    edited, above, joined = ({"texts": row.split("|")} for row in rows)
    return [{"row": edited, "column": 0, "text": "Nord"}, {"row": joined, "above": above["texts"]}]


def test_every_kind_of_correction_is_saved_and_follows_reordered_columns(client):
    header = "Region|Range|Fares (in millions)|Lap"
    rows = (header, "North|5–10|2.5|2:35", "South|7–9|3.5|3:10", "coast|||", "East|1–2|4.5|1:05")
    overrides = {
        "columns": {
            "1": {"split": True},
            "3": {"type": "duration", "durationFields": "m:ss", "name": "Time"},
        },
        "applyScale": True,
        "mends": mends_of(*rows[1:4]),
    }
    table = client.open(page(("Sales", rows)))["tables"][0]["id"]
    first = client.ask("view", table=table, overrides=overrides)
    part = first["columns"][2]["id"]
    overrides["columns"][part] = {"name": "Most"}
    first = client.ask("view", table=table, overrides=overrides)["preview"]
    recipe = client.ask("makeRecipe", table=table, overrides=overrides, name="")

    client.open(page(("Sales", ["|".join(reversed(row.split("|"))) for row in rows])))
    result = client.ask("runRecipe", recipe=recipe)
    later = client.ask("view", **result)["preview"]
    assert result["notices"] == []
    assert [row["cells"][0] for row in first["first"]] == ["Nord", "South coast", "East"]
    assert later["first"] == first["first"]
    assert [one["name"] for one in later["columns"]] == [one["name"] for one in first["columns"]]
