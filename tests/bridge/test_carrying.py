MARCH = ("#Region|Units", "North|10", "South|20", "East|30")
APRIL = ("#Region|Units", "West|5", "North|12", "South|21", "East|33")


def test_the_role_of_a_body_row_follows_that_row_and_no_other(client):
    carried = client.ask(
        "carried", table=client.open_table(*MARCH), overrides={"roles": {3: "total"}}
    )

    def placed(rows, **overrides):
        return client.ask(
            "withCarried", table=client.open_table(*rows), overrides=overrides, carried=carried
        )

    assert placed((*MARCH, "West|5"), roles={2: "note"}) == {"roles": {"3": "total"}}
    assert placed(APRIL) == {}


def test_an_edit_goes_to_the_table_that_holds_its_row(client):
    table = client.open_table(*MARCH)
    edit = client.ask("cell", table=table, slot={"row": 1, "column": 1})["edit"] | {"text": "29"}
    carried = client.ask("carried", table=table, overrides={"mends": [edit]})

    longer = client.open_table(*MARCH[:1], "West|5", *MARCH[1:])
    assert client.ask("withCarried", table=longer, carried=carried) == {"mends": [edit]}
    assert client.ask("withCarried", table=client.open_table(*APRIL), carried=carried) == {}
