import pytest

from tests.pdfs import NONE, Pdf, tables_in

WIDTHS = [70, 190, 70, 60, 70]
FIRST = [
    ["Date", "Details", "Debit", "Credit", "Balance"],
    ["01.03.2025", "Standing order to the harbour office", "120.00", "", "880.00"],
    ["02.03.2025", "Mooring fees collected in February", "", "300.00", "1,180.00"],
    ["03.03.2025", "Diesel for the pilot boat and the tug", "75.50", "", "1,104.50"],
]
LATER = [
    ["04.03.2025", "Refund Chandler", "", "20.00", "1,124.50"],
    ["05.03.2025", "Grant Council", "", "500.00", "1,624.50"],
    ["06.03.2025", "Fees Ferry", "", "41.00", "1,665.50"],
]


@pytest.mark.parametrize("left", [72, 30, 112])
@pytest.mark.parametrize("has_gap", [False, True])
def test_credits_stay_credits_on_a_page_without_debits(left, has_gap):
    pdf = Pdf().table(FIRST, WIDTHS, NONE).page()
    if has_gap:
        rows = [[day, *details.split(), *rest] for day, details, *rest in LATER]
        pdf.table(rows, [70, 55, 135, *WIDTHS[2:]], NONE, header=0, left=left)
    else:
        pdf.table(LATER, WIDTHS, NONE, header=0, left=left)
    assert tables_in(pdf) == [FIRST + LATER]
