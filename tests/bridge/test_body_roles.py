MARCH = ("#Region|Units", "North|10", "South|20", "East|30")
APRIL = ("#Region|Units", "West|5", "North|12", "South|21", "East|33")


def test_the_role_of_a_body_row_follows_that_row_and_no_other(client):
    roles = client.ask(
        "bodyRoles", table=client.open_table(*MARCH), overrides={"roles": {3: "total"}}
    )

    def placed(rows, **overrides):
        return client.ask(
            "withBodyRoles", table=client.open_table(*rows), overrides=overrides, roles=roles
        )

    assert placed((*MARCH, "West|5"), roles={2: "note"}) == {"roles": {"3": "total"}}
    assert placed(APRIL) == {}
