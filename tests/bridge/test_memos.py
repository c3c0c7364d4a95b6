MARCH = ("#Region|Units", "North|10", "South|20", "East|30")
APRIL = ("#Region|Units", "West|5", "North|12", "South|21", "East|33")


def memo_of(client, rows, overrides):
    return client.ask("view", table=client.open_table(*rows), overrides=overrides)["memo"]


def fits(client, rows, memo):
    return client.ask("recall", table=client.open_table(*rows), memos=[memo]) == 0


def test_a_correction_carries_over_to_new_data_under_the_same_header(client):
    memo = memo_of(client, MARCH, {"columns": {1: {"name": "Sold"}}})

    assert memo["overrides"] == {"columns": {"1": {"name": "Sold"}}}
    assert fits(client, APRIL, memo)


def test_it_does_not_once_the_structure_has_changed(client):
    memo = memo_of(client, MARCH, {"columns": {1: {"name": "Sold"}}})

    assert not fits(client, ("#Units|Region", "10|North", "20|South"), memo)
    assert not fits(client, ("#Region|Units|Price", "North|10|3", "South|20|4"), memo)


def test_the_role_of_a_body_row_is_not_remembered(client):
    assert memo_of(client, MARCH, {"roles": {3: "total"}}) is None
    memo = memo_of(client, MARCH, {"roles": {3: "total"}, "totals": False})
    assert memo["overrides"] == {"totals": False}


def test_a_row_that_was_made_the_header_must_read_the_same(client):
    memo = memo_of(client, MARCH, {"headerRows": [1]})

    assert fits(client, (*MARCH, "West|40"), memo)
    assert not fits(client, APRIL, memo)


def test_a_first_row_that_was_set_aside_does_not_cost_other_data_its_own(client):
    memo = memo_of(client, MARCH, {"roles": {1: "note"}})

    assert not fits(client, APRIL, memo)


def test_a_memo_for_rows_that_the_table_lacks_does_not_fit(client):
    assert not fits(client, MARCH[:3], memo_of(client, MARCH, {"headerRows": [3]}))


def test_a_memo_holds_none_of_the_tables_text(client):
    memo = str(memo_of(client, MARCH, {"headerRows": [0, 1]}))

    assert not any(word in memo for word in ("Region", "North", "South"))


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
