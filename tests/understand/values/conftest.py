import pytest

from headrow.model import ColumnOverrides, Context
from headrow.understand.values import ColumnText, type_columns


@pytest.fixture(scope="session")
def typed():
    """Type one column, written as "a|b|c", beside `others`, which map headers to columns."""

    def run(
        cells,
        header="",
        language="en",
        *,
        others=None,
        labels="",
        wording="",
        page=(),
        marks=None,
        totals=(),
        mixed=False,
        overrides=None,
    ):
        path = (header,) if header else ()
        chosen = overrides or ColumnOverrides()
        columns = [ColumnText(path, cells.split("|"), marks or {}, totals, chosen)]
        columns += [ColumnText((name,), text.split("|")) for name, text in (others or {}).items()]
        context = Context(language=language, page_sample=page)
        row_labels = labels.split("|") if labels else ()
        return type_columns(columns, context, wording, row_labels=row_labels, mixed=mixed)[0]

    return run
