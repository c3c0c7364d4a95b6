import math
import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from headrow.understand.roles.sequence import PARTS, best_roles

chance = st.floats(0.01, 1)
others = {role: chance for role in PARTS if role != "data"}
rows = st.lists(st.fixed_dictionaries({"data": chance}, optional=others), min_size=1, max_size=5)


def legal_sequences(rows):
    """Each with its weight, by trying them all."""
    return {
        roles: math.prod(row[role] for row, role in zip(rows, roles, strict=True))
        for roles in product(*rows)
        if re.fullmatch("t*(h+|h*[sd]+n*)", "".join(role[0] for role in roles))
    }


def test_a_header_cannot_follow_data():
    rows = [{"data": 0.9, "header": 0.1}, {"data": 0.4, "header": 0.6}, {"data": 1.0}]
    assert [role for role, _ in best_roles(rows)] == ["data", "data", "data"]


@given(rows)
def test_the_sequence_is_legal_and_each_confidence_is_its_share_of_all(rows):
    legal = legal_sequences(rows)
    chosen = best_roles(rows)
    assert tuple(role for role, _ in chosen) in legal
    for at, (role, confidence) in enumerate(chosen):
        agreeing = sum(weight for roles, weight in legal.items() if roles[at] == role)
        assert confidence == pytest.approx(agreeing / sum(legal.values()))
