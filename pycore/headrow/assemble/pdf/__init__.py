"""Joins the fragments of a PDF's tables across pages."""

from collections.abc import Mapping, Sequence

from ...model import Assembled, Fragment


def assemble_pdf(fragments: Sequence[Fragment], joins: Mapping[str, bool] = {}) -> list[Assembled]:
    return [Assembled(fragment.grid, (fragment,)) for fragment in fragments]
